// `guide count`: the table of replies and results after each gambit's offer.

#include "base/decimal.hpp"
#include "base/text.hpp"
#include "subjects/chess/commands/contents.hpp"
#include "subjects/chess/commands/counter.hpp"
#include "subjects/chess/commands/game_batches.hpp"
#include "subjects/chess/commands/game_file.hpp"
#include "subjects/chess/commands/table_files.hpp"

namespace chess {
namespace {

struct GameTotals {
    double counted = 0;
    double unfinished = 0;
    double skipped = 0;
};

std::expected<std::vector<int>, std::string> read_band_edges(std::string_view text) {
    // Below this it is a piece of a rating, such as the 1 of 1,200.
    constexpr int lowest_edge = 100;
    std::vector<int> edges;
    if (text.empty() || text == "all") return edges;
    for (const auto part : base::split(text, ',')) {
        const double edge = base::from_plain(part).value_or(0);
        if (edge < (edges.empty() ? lowest_edge : edges.back() + 1) || edge > 9999 ||
            part.contains('.')) {
            return std::unexpected(
                "--bands takes the rising ratings at which bands start, such as 1200,1500,1800.");
        }
        edges.push_back(static_cast<int>(edge));
    }
    return edges;
}

/// Why a game cannot be put in a band.
std::optional<Fault> rating_fault(const Game& game) {
    for (const auto side : {Side::white, Side::black}) {
        if (const auto rating = rating_of(game, side); !rating)
            return Fault{game.first_line, side_name(side) + "Elo: " + rating.error()};
    }
    return std::nullopt;
}

std::expected<void, std::string> count_file(const std::string& path, bool in_bands,
                                            Counter& counter, GameTotals& totals,
                                            std::ostream& progress) {
    constexpr std::int64_t games_between_reports = 50'000;
    auto file = GameFile::open(path);
    if (!file) return std::unexpected(file.error());
    std::int64_t read = 0;
    const auto count_one = [&](const ReadGame& game) {
        if (++read % games_between_reports == 0)
            progress << base::count(static_cast<double>(read)) << " games read\n";
        if (const auto fault = game && in_bands ? rating_fault(*game) : std::nullopt) {
            progress << located(path, *fault) << " The game is skipped.\n";
            ++totals.skipped;
        } else if (game) {
            counter.add(*game);
            ++(game->result == Result::unfinished ? totals.unfinished : totals.counted);
        } else if (game.error().in_game) {
            progress << located(path, game.error()) << " The game is skipped.\n";
            ++totals.skipped;
        } else {
            progress << located(path, game.error())
                     << " The text up to the next game is ignored.\n";
        }
    };
    for_each_game([&](std::span<char> buffer) { return file->read(buffer); }, count_one);
    return file->finish();
}

cli::Outcome count_games(const cli::Call& call) {
    auto& progress = call.errors;
    const auto edges = read_band_edges(call.texts.at("--bands"));
    if (!edges) return std::unexpected(edges.error());
    const auto gambits = read_gambit_list(call.texts.at(gambits_option.name));
    if (!gambits) return std::unexpected(gambits.error());

    Counter counter(*gambits, {call.numbers.at("--depth"), call.numbers.at("--min-games"), *edges});
    GameTotals totals;
    const bool in_bands = !edges->empty();
    for (const auto& path : call.operands) {
        if (const auto done = count_file(path, in_bands, counter, totals, progress); !done)
            return std::unexpected(done.error());
    }
    progress << "Games counted: " << base::count(totals.counted)
             << ". Unfinished: " << base::count(totals.unfinished)
             << ". Skipped: " << base::count(totals.skipped) << ".\n";
    if (totals.counted == 0) return std::unexpected("There is no finished game in PGN to count.");
    for (const auto& gambit : *gambits) {
        const auto games = counter.games_from(gambit.offer.after());
        progress << "  " << gambit.name << ": " << base::count(static_cast<double>(games)) << '\n';
    }
    call.out << write_counts(counter.counts());
    return 0;
}

constexpr auto count_options = std::to_array<cli::Option>({
    gambits_option,
    {"--depth", "N", "How many plies past the offer to count", {{CountOptions().depth, 0, 40}}},
    {"--min-games",
     "N",
     "The fewest games for a position to be listed",
     {{CountOptions().fewest_games, 1, 1'000'000'000}}},
    {"--bands", "RATINGS", "Where bands of rating start, such as 1200,1500,1800"},
});

}  // namespace

const cli::Command count_command{
    .name = "count",
    .help = "Print the replies and results after each offer (- reads standard input)",
    .operand = "PGN",
    .takes_several = true,
    .options = count_options,
    .run = count_games};

}  // namespace chess
