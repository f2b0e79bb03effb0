#include "subjects/chess/commands/count_command.hpp"

#include "base/decimal.hpp"
#include "base/text.hpp"
#include "cli/options.hpp"
#include "subjects/chess/book/counter.hpp"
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
    if (text == "all") return edges;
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

std::expected<CountOptions, std::string> read_count_options(const cli::Options& options) {
    const CountOptions usual;
    const auto depth = options.whole("--depth", usual.depth, 0, 40);
    if (!depth) return std::unexpected(depth.error());
    const auto fewest = options.whole("--min-games", usual.fewest_games, 1, 1'000'000'000);
    if (!fewest) return std::unexpected(fewest.error());
    return read_band_edges(options.text("--bands", "all")).transform([&](std::vector<int> edges) {
        return CountOptions{*depth, *fewest, std::move(edges)};
    });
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

}  // namespace

std::expected<std::string, std::string> count_games(std::span<const std::string_view> arguments,
                                                    std::ostream& progress) {
    const auto options =
        cli::read_options(arguments, {"--gambits", "--depth", "--min-games", "--bands"});
    if (!options) return std::unexpected(options.error());
    if (options->operands.empty())
        return std::unexpected("Name a PGN file of games, or - for standard input.");
    const auto settings = read_count_options(*options);
    if (!settings) return std::unexpected(settings.error());
    const auto gambits = gambits_option(*options);
    if (!gambits) return std::unexpected(gambits.error());

    Counter counter(*gambits, *settings);
    GameTotals totals;
    const bool in_bands = !settings->band_edges.empty();
    for (const auto& path : options->operands) {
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
    return write_counts(counter.counts());
}

}  // namespace chess
