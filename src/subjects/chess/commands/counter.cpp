#include "subjects/chess/commands/counter.hpp"

#include <algorithm>
#include <deque>
#include <set>
#include <tuple>

namespace chess {
namespace {

std::vector<std::string> name_bands(const std::vector<int>& edges) {
    if (edges.empty()) return {"all"};
    std::vector names{'<' + std::to_string(edges.front())};
    for (std::size_t index = 0; index < edges.size(); ++index) {
        const bool is_last = index + 1 == edges.size();
        names.push_back(std::to_string(edges[index]) +
                        (is_last ? "+" : '-' + std::to_string(edges[index + 1] - 1)));
    }
    names.emplace_back("unrated");
    return names;
}

/// Where a side's pawns stand, and all the squares straight ahead of them.
Squares ahead_of_pawns(const Position& position, Side side) {
    Squares ahead = position.of(Piece{side, Kind::pawn});
    for (const int shift : {8, 16, 32})
        ahead |= side == Side::white ? ahead << shift : ahead >> shift;
    return ahead;
}

/// False only if `position` cannot be reached within `depth` plies of `offer`. Without this, a
/// month of online games would fill the memory with openings that have nothing to do with any
/// gambit.
bool may_follow(const Position& position, const Position& offer, int depth) {
    if ((unmoved_pawns(position) & ~unmoved_pawns(offer)) != 0) return false;
    Squares changed = position.of(Side::white) ^ offer.of(Side::white);
    for (const auto kind : all_kinds) changed |= position.of(kind) ^ offer.of(kind);
    return std::ranges::all_of(std::array{Side::white, Side::black}, [&](Side side) {
        const int captures =
            std::popcount(offer.of(other(side))) - std::popcount(position.of(other(side)));
        // Only a capture takes a pawn off its file.
        const Squares strayed = position.of(Piece{side, Kind::pawn}) & ~ahead_of_pawns(offer, side);
        if (std::popcount(strayed) > captures) return false;
        const Squares arrived = changed & position.of(side);
        // Castling brings two pieces to new squares in one move.
        const int castled = (arrived & position.of(Kind::king)) != 0 ? 1 : 0;
        const int moves = (depth + (side == offer.to_move ? 1 : 0)) / 2;
        return std::popcount(arrived) - castled <= moves;
    });
}

}  // namespace

std::size_t Counter::KeyHash::operator()(const Position::Key& key) const noexcept {
    constexpr Squares golden_ratio = 0x9E3779B97F4A7C15;
    Squares hash = 0;
    for (const auto squares : key) hash = std::rotl((hash ^ squares) * golden_ratio, 29);
    return static_cast<std::size_t>(hash);
}

Counter::Counter(std::vector<Gambit> gambits, CountOptions options)
    : gambits_(std::move(gambits)),
      options_(std::move(options)),
      band_names_(name_bands(options_.band_edges)) {
    for (const auto& gambit : gambits_) {
        offers_.push_back(gambit.offer.after());
        plies_counted_ = std::max(plies_counted_, offers_.back().ply + options_.depth + 1);
    }
}

std::size_t Counter::band_of(const Game& game, Side mover) const {
    const auto& edges = options_.band_edges;
    if (edges.empty()) return 0;
    const double rating = rating_of(game, mover).value_or(0);
    if (rating <= 0) return band_names_.size() - 1;
    return std::ranges::count_if(edges, [&](int edge) { return edge <= rating; });
}

Tally& Counter::tally_of(std::vector<Played>& replies, Move move, std::size_t band) {
    const auto found = std::ranges::find_if(
        replies, [&](const Played& played) { return played.move == move && played.band == band; });
    return found == replies.end() ? replies.emplace_back(move, band).tally : found->tally;
}

void Counter::add(const Game& game) {
    if (game.result == Result::unfinished) return;
    const Tally result{game.result == Result::white_wins ? 1 : 0,
                       game.result == Result::draw ? 1 : 0,
                       game.result == Result::black_wins ? 1 : 0};
    visited_.clear();
    auto position = game.line.start;
    for (const auto move : game.line.moves) {
        if (position.ply >= plies_counted_) break;
        const bool matters = std::ranges::any_of(offers_, [&](const Position& offer) {
            return may_follow(position, offer, options_.depth);
        });
        if (matters) {
            auto& replies = replies_[position.key()];
            if (!std::ranges::contains(visited_, &replies)) {
                visited_.push_back(&replies);
                tally_of(replies, move, band_of(game, position.to_move)) += result;
            }
        }
        make_move(position, move);
    }
}

std::vector<Counter::Played> Counter::commonest_first(const Position& position) const {
    const auto found = replies_.find(position.key());
    if (found == replies_.end()) return {};
    auto replies = found->second;
    std::ranges::sort(replies, {}, [&](const Played& played) {
        std::int64_t games = 0;
        for (const auto& each : found->second)
            games += each.move == played.move ? each.tally.games() : 0;
        const auto& [from, to, promotion] = played.move;
        return std::tuple(-games, from, to, promotion, played.band);
    });
    return replies;
}

std::int64_t Counter::games_from(const Position& position) const {
    const auto found = replies_.find(position.key());
    if (found == replies_.end()) return 0;
    std::int64_t total = 0;
    for (const auto& played : found->second) total += played.tally.games();
    return total;
}

std::vector<Count> Counter::counts() const {
    // All gambits advance together, so a position goes under the offer that is nearest to it.
    std::deque<std::pair<std::size_t, Line>> waiting;
    std::set<Position::Key> listed;
    for (std::size_t gambit = 0; gambit < gambits_.size(); ++gambit) {
        waiting.emplace_back(gambit, gambits_[gambit].offer);
        listed.insert(offers_[gambit].key());
    }
    std::vector<std::vector<Count>> by_gambit(gambits_.size());
    for (; !waiting.empty(); waiting.pop_front()) {
        const auto [gambit, line] = waiting.front();
        const auto position = line.after();
        for (const auto& [move, band, tally] : commonest_first(position)) {
            by_gambit[gambit].push_back({line, move, band_names_[band], tally});
            const auto next = play(position, move);
            if (next.ply - offers_[gambit].ply <= options_.depth &&
                games_from(next) >= options_.fewest_games && listed.insert(next.key()).second)
                waiting.emplace_back(gambit, line).second.moves.push_back(move);
        }
    }
    std::vector<Count> all;
    for (const auto& counts : by_gambit) all.insert(all.end(), counts.begin(), counts.end());
    return all;
}

}  // namespace chess
