// `guide book`: evaluates the positions of counts files, and writes the course's table.

#include <algorithm>
#include <fstream>

#include "base/text.hpp"
#include "subjects/chess/book/book.hpp"
#include "subjects/chess/commands/analyses.hpp"
#include "subjects/chess/commands/contents.hpp"
#include "subjects/chess/commands/table_files.hpp"

namespace chess {
namespace {

using Done = std::expected<void, std::string>;
using Counts = std::vector<Count>;

constexpr int shallowest_search = 18;
/// A position costs about 80 bytes gzipped, so that this many stay within 60 KB.
constexpr int usual_positions = 600;

/// Debian keeps Stockfish in a folder that is not on every user's PATH.
std::string usual_engine() {
    const std::string debians = "/usr/games/stockfish";
    std::error_code ignored;
    return std::filesystem::exists(debians, ignored) ? debians : "stockfish";
}

/// Adds the file's pool to the book: counts-online.tsv is the pool "online".
std::expected<Counts, std::string> read_pool(const std::filesystem::path& file, Book& book) {
    const auto table = read_table(file.string(), "reply");
    if (!table) return std::unexpected(table.error());
    const auto counts = read_counts(*table);
    if (!counts) return std::unexpected(located(file.string(), counts.error()));
    if (counts->empty()) return std::unexpected(file.string() + " counts no games.");

    Pool pool{.name = file.stem().string(), .source = read_credit(*table)};
    if (pool.name.starts_with("counts-")) pool.name.erase(0, pool.name.find('-') + 1);
    if (std::ranges::contains(book.pools, pool.name, &Pool::name))
        return std::unexpected("Two counts files are both called " + base::quote(pool.name) + ".");
    if (pool.source.empty()) pool.source = file.filename().string();
    for (const auto& count : *counts) {
        if (!std::ranges::contains(pool.bands, count.band)) pool.bands.push_back(count.band);
    }
    // By the rating at which a band starts: "<1200" and "unrated" start at none.
    std::ranges::stable_sort(pool.bands, {}, [](std::string_view band) {
        const auto digits = base::take_while(band, base::is_digit);
        return std::pair(digits.size(), std::string(digits));
    });
    book.pools.push_back(pool);
    return *counts;
}

/// Drops whole positions, those with the fewest games first, but never an offer.
void prune(std::vector<Counts>& pools, const Book& book, std::size_t most_positions,
           std::ostream& progress) {
    std::map<Position::Key, std::int64_t> games;
    for (const auto& counts : pools) {
        for (const auto& count : counts) games[count.line.after().key()] += count.tally.games();
    }
    for (const auto& gambit : book.gambits) games[gambit.offer.after().key()] = INT64_MAX;
    std::vector<std::pair<Position::Key, std::int64_t>> ranked(games.begin(), games.end());
    std::ranges::stable_sort(ranked, std::greater{}, [](const auto& each) { return each.second; });
    ranked.resize(std::clamp(most_positions, book.gambits.size(), ranked.size()));
    if (ranked.size() < games.size()) {
        progress << "Positions kept: " << ranked.size() << " of " << games.size()
                 << ". --positions keeps more.\n";
    }
    games = {ranked.begin(), ranked.end()};
    for (auto& counts : pools) {
        std::erase_if(
            counts, [&](const Count& count) { return !games.contains(count.line.after().key()); });
    }
}

void enter_counts(const std::vector<Counts>& pools, Book& book) {
    for (const auto& gambit : book.gambits) book.entry_for(gambit.offer);
    for (std::size_t pool = 0; pool < pools.size(); ++pool) {
        const auto& bands = book.pools[pool].bands;
        for (const auto& [line, reply, band, tally] : pools[pool]) {
            auto& tallies = book.reply_for(book.entry_for(line), reply).tallies[pool];
            tallies[std::ranges::find(bands, band) - bands.begin()] += tally;
        }
    }
}

Done evaluate_entry(Entry& entry, const Book& book, Analyses& analyses) {
    const auto position = entry.line.after();
    const auto own = analyses.of(position);
    if (!own) return std::unexpected(own.error());
    const auto best = own->best;
    if (!best) return std::unexpected("The game is over after " + entry.line.numbered() + ".");
    entry.evaluation = own->evaluation;
    entry.engine_move = *best;
    book.reply_for(entry, entry.engine_move);
    for (auto& reply : entry.replies) {
        const auto after = analyses.of(play(position, reply.move));
        if (!after) return std::unexpected(after.error());
        reply.evaluation = after->evaluation;
    }
    return {};
}

Done evaluate_book(Book& book, Analyses& analyses, std::ostream& progress) {
    const auto total = book.entries().size();
    for (std::size_t index = 0; index < total; ++index) {
        auto& entry = book.entry_for(book.entries()[index].line);
        progress << "Position " << index + 1 << " of " << total << ": " << entry.line.numbered()
                 << '\n';
        if (auto done = evaluate_entry(entry, book, analyses); !done) return done;
    }
    return {};
}

/// The old file stays whole until the new one is.
Done replace_file(const std::string& path, const std::string& contents) {
    const auto draft = path + ".new";
    std::ofstream file(draft, std::ios::binary);
    file << contents;
    file.close();
    std::error_code error;
    if (file) std::filesystem::rename(draft, path, error);
    if (!file || error) return std::unexpected(path + " could not be written.");
    return {};
}

cli::Outcome make_book(const cli::Call& call) {
    auto& progress = call.errors;
    const auto text_or = [&](std::string_view option, const std::string& usual) {
        return call.texts.at(option).empty() ? usual : call.texts.at(option);
    };
    const auto& out = call.texts.at("--out");
    const int depth = call.numbers.at("--depth");
    const auto gambits = read_gambit_list(call.texts.at(gambits_option.name));
    if (!gambits) return std::unexpected(gambits.error());

    Book book;
    book.gambits = *gambits;
    std::vector<Counts> pools;
    for (const auto& file : call.operands) {
        auto counts = read_pool(file, book);
        if (!counts) return std::unexpected(counts.error());
        pools.push_back(std::move(*counts));
    }
    prune(pools, book, call.numbers.at("--positions"), progress);
    enter_counts(pools, book);

    auto engine = Engine::start(text_or("--engine", usual_engine()));
    if (!engine) return std::unexpected(engine.error());
    book.engine = engine->name();
    book.engine_depth = depth;
    Analyses analyses(std::move(*engine), depth, text_or("--resume", out + ".analyses"));
    return evaluate_book(book, analyses, progress)
        .and_then([&] { return replace_file(out, write_book(book)); })
        .transform([&] {
            progress << "Wrote " << out << ".\n";
            return 0;
        });
}

constexpr auto book_options = std::to_array<cli::Option>({
    gambits_option,
    {.name = "--out", .value = "FILE", .help = "The table to write", .required = true},
    {"--engine", "PROGRAM", "A UCI engine, if not Stockfish"},
    {"--depth", "N", "How deep it searches", {{shallowest_search, shallowest_search, 99}}},
    {"--positions", "N", "The most positions to keep", {{usual_positions, 1, 100'000}}},
    {"--resume", "FILE", "Where analyses are kept, if not beside the table"},
});

}  // namespace

const cli::Command book_command{.name = "book",
                                .help = "Evaluate counted positions with a UCI engine",
                                .operand = "COUNTS",
                                .takes_several = true,
                                .options = book_options,
                                .run = make_book};

}  // namespace chess
