#include "subjects/chess/book/book.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "base/decimal.hpp"
#include "base/text.hpp"

namespace chess {
namespace {

class BookReader {
public:
    /// What is wrong with a row, or nothing.
    std::string read(Cells cells) {
        const auto kind = cells.front();
        if (cells.size() < 3) return "The row is too short.";
        if (kind == "engine") return read_engine(cells);
        if (kind == "pool") return read_pool(cells);
        if (kind == "position") return read_position(cells);
        if (kind != "gambit") return read_reply(cells);
        const auto gambit = read_gambit(cells.subspan(1));
        if (gambit) book.gambits.push_back(*gambit);
        return gambit.error_or("");
    }

    Book book;

private:
    std::string read_engine(Cells cells) {
        const double depth = base::from_plain(cells[2]).value_or(0);
        if (depth < 1 || depth > 1000) return "The engine's depth should be a number of plies.";
        book.engine = cells[1];
        book.engine_depth = static_cast<int>(depth);
        return "";
    }

    std::string read_pool(Cells cells) {
        if (entry_ != nullptr || cells.size() < 4)
            return "A pool needs a name, a source and bands, and comes before the positions.";
        book.pools.push_back(
            {std::string(cells[1]), std::string(cells[2]), {cells.begin() + 3, cells.end()}});
        return "";
    }

    std::string read_position(Cells cells) {
        const auto line = parse_line(cells[1]);
        if (!line) return line.error();
        position_ = line->after();
        const auto evaluation = Evaluation::parse(cells[2]);
        const auto best = parse_move(position_, cells.back());
        if (!evaluation || !best) return "A position needs an evaluation and the engine's move.";
        entry_ = &book.entry_for(*line);
        entry_->evaluation = *evaluation;
        entry_->engine_move = *best;
        return "";
    }

    std::string read_reply(Cells cells) {
        if (entry_ == nullptr) return "A reply should follow its position.";
        const auto move = parse_move(position_, cells[0]);
        if (!move) return move.error();
        const auto evaluation = Evaluation::parse(cells[1]);
        if (!evaluation || cells.size() != 2 + book.pools.size())
            return "A reply needs an evaluation, and a cell for each pool.";
        auto& reply = book.reply_for(*entry_, *move);
        reply.evaluation = *evaluation;
        for (std::size_t pool = 0; pool < book.pools.size(); ++pool) {
            if (cells[2 + pool] == "-") continue;
            const auto bands = base::split(cells[2 + pool], ',');
            if (bands.size() != reply.tallies[pool].size()) return "Each band needs its counts.";
            for (std::size_t band = 0; band < bands.size(); ++band) {
                const auto tally = read_tally(base::split(bands[band], ' '));
                if (!tally) return tally.error();
                reply.tallies[pool][band] = *tally;
            }
        }
        return "";
    }

    Entry* entry_ = nullptr;
    Position position_;
};

std::string tallies_text(const std::vector<Tally>& bands) {
    if (std::ranges::all_of(bands, [](const Tally& tally) { return tally.games() == 0; }))
        return "-";
    std::string text;
    for (const auto& [white, draws, black] : bands) {
        text += (text.empty() ? "" : ",") + std::to_string(white) + ' ' + std::to_string(draws) +
                ' ' + std::to_string(black);
    }
    return text;
}

}  // namespace

std::string Evaluation::text() const {
    if (mate) return centipawns > 0 ? "+M" : "-M";
    return std::to_string(centipawns);
}

std::optional<Evaluation> Evaluation::parse(std::string_view text) {
    constexpr double largest = 1e6;
    if (text == "+M" || text == "-M") return Evaluation{text == "+M" ? 1 : -1, true};
    const auto number = base::from_plain(text);
    if (!number || std::abs(*number) > largest || *number != std::floor(*number))
        return std::nullopt;
    return Evaluation{static_cast<int>(*number)};
}

const Entry* Book::find(const Position& position) const {
    const auto found = places_.find(position.key());
    return found == places_.end() ? nullptr : &entries_[found->second];
}

const Gambit* Book::find_gambit(std::string_view id) const {
    const auto found = std::ranges::find(gambits, id, &Gambit::id);
    return found == gambits.end() ? nullptr : &*found;
}

std::optional<std::size_t> Book::find_pool(std::string_view name) const {
    const std::size_t place = std::ranges::find(pools, name, &Pool::name) - pools.begin();
    return place < pools.size() ? std::optional(place) : std::nullopt;
}

std::optional<std::size_t> Pool::find_band(std::string_view band) const {
    const std::size_t place = std::ranges::find(bands, band) - bands.begin();
    return place < bands.size() ? std::optional(place) : std::nullopt;
}

Entry& Book::entry_for(const Line& line) {
    const auto [place, is_new] = places_.emplace(line.after().key(), entries_.size());
    if (is_new) entries_.push_back({.line = line});
    return entries_[place->second];
}

Reply& Book::reply_for(Entry& entry, Move move) const {
    const auto found = std::ranges::find(entry.replies, move, &Reply::move);
    if (found != entry.replies.end()) return *found;
    auto& reply = entry.replies.emplace_back(Reply{.move = move});
    for (const auto& pool : pools) reply.tallies.emplace_back(pool.bands.size());
    return reply;
}

std::expected<Book, Fault> read_book(std::string_view table) {
    BookReader reader;
    if (const auto fault = for_each_row(table, [&](Cells cells) { return reader.read(cells); }))
        return std::unexpected(*fault);
    if (reader.book.gambits.empty() || reader.book.pools.empty())
        return std::unexpected(Fault{1, "The book needs a gambit and a pool of games."});
    return std::move(reader.book);
}

std::string write_book(const Book& book) {
    std::string table =
        "# Written by `guide book`. Evaluations are centipawns for White. Counts are White's "
        "wins,\n"
        "# draws and Black's wins, for each band of each pool.\n"
        "engine\t" +
        book.engine + '\t' + std::to_string(book.engine_depth) + '\n';
    for (const auto& pool : book.pools) {
        table += "pool\t" + pool.name + '\t' + pool.source;
        for (const auto& band : pool.bands) table += '\t' + band;
        table += '\n';
    }
    for (const auto& [name, side, offer, acceptance] : book.gambits) {
        table += "gambit\t" + name + '\t' + side_name(side) + '\t' + offer.plain() + '\t' +
                 acceptance.plain() + '\n';
    }
    for (const auto& entry : book.entries()) {
        const auto position = entry.line.after();
        table += "position\t" + entry.line.plain() + '\t' + entry.evaluation.text() + '\t' +
                 to_san(position, entry.engine_move) + '\n';
        for (const auto& reply : entry.replies) {
            table += to_san(position, reply.move) + '\t' + reply.evaluation.text();
            for (const auto& bands : reply.tallies) table += '\t' + tallies_text(bands);
            table += '\n';
        }
    }
    return table;
}

}  // namespace chess
