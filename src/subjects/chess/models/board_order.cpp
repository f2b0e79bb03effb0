#include "subjects/chess/models/board_order.hpp"

#include <algorithm>
#include <random>
#include <utility>

namespace chess {
namespace {

/// Smaller gains are the noise of adding the same numbers in another order.
constexpr double least_gain = 1e-12;

/// Scores orders from a table of every player's chances at every board, and keeps the best.
class Contest {
public:
    Contest(const Fixture& fixture, double margin)
        : fixture_(fixture), margin_(margin), boards_(fixture.ours.size()) {
        for (std::size_t player = 0; player < boards_; ++player) {
            for (std::size_t board = 0; board < boards_; ++board)
                table_.push_back(fixture.game(player, board));
        }
        enter(given_order());
        enter(rating_order());
    }

    [[nodiscard]] Order given_order() const {
        Order order(boards_);
        for (std::size_t board = 0; board < boards_; ++board) order[board] = board;
        return order;
    }

    [[nodiscard]] Order rating_order() const {
        auto order = given_order();
        std::ranges::stable_sort(order, std::greater(),
                                 [&](std::size_t player) { return fixture_.ours[player]; });
        return order;
    }

    [[nodiscard]] bool allows(const Order& order) const {
        std::vector<double> ratings;
        ratings.reserve(boards_);
        for (const auto player : order) ratings.push_back(fixture_.ours[player]);
        return is_allowed(ratings, margin_);
    }

    /// The order's score, or −1 if it is not allowed.
    double enter(const Order& order) {
        if (!allows(order)) return -1;
        std::vector<Chances> games;
        games.reserve(boards_);
        for (std::size_t board = 0; board < boards_; ++board)
            games.push_back(table_[order[board] * boards_ + board]);
        const double score = match_score(games);
        if (score > best_score_ + least_gain) {
            best_score_ = score;
            best_ = order;
        }
        return score;
    }

    [[nodiscard]] const Order& best() const { return best_; }

private:
    const Fixture& fixture_;
    double margin_;
    std::size_t boards_;
    std::vector<Chances> table_;
    Order best_;
    double best_score_ = -1;
};

/// The order with two players swapped, and with either moved to the other's board.
std::vector<Order> neighbours(const Order& order, std::ptrdiff_t upper, std::ptrdiff_t lower) {
    std::vector<Order> near(3, order);
    std::swap(near[0][upper], near[0][lower]);
    std::rotate(near[1].begin() + upper, near[1].begin() + upper + 1, near[1].begin() + lower + 1);
    std::rotate(near[2].begin() + upper, near[2].begin() + lower, near[2].begin() + lower + 1);
    return near;
}

void climb(Contest& contest, Order order) {
    double score = contest.enter(order);
    for (bool improved = true; std::exchange(improved, false);) {
        for (std::ptrdiff_t lower = 1; lower < std::ssize(order); ++lower) {
            for (std::ptrdiff_t upper = 0; upper < lower; ++upper) {
                for (const auto& candidate : neighbours(order, upper, lower)) {
                    const double candidate_score = contest.enter(candidate);
                    if (candidate_score <= score + least_gain) continue;
                    score = candidate_score;
                    order = candidate;
                    improved = true;
                }
            }
        }
    }
}

}  // namespace

bool is_allowed(std::span<const double> ratings, double margin) {
    double weakest_above = ratings.empty() ? 0 : ratings.front();
    for (const double rating : ratings) {
        if (rating - weakest_above > margin) return false;
        weakest_above = std::min(weakest_above, rating);
    }
    return true;
}

Fixture reordered(Fixture fixture, const Order& order) {
    const auto ratings = fixture.ours;
    for (std::size_t board = 0; board < order.size(); ++board)
        fixture.ours[board] = ratings[order[board]];
    return fixture;
}

Order best_order(const Fixture& fixture, double margin) {
    if (fixture.ours.size() > most_boards_tried_in_full) return searched_order(fixture, margin);
    Contest contest(fixture, margin);
    for (auto order = contest.given_order(); std::ranges::next_permutation(order).found;)
        contest.enter(order);
    return contest.best();
}

Order searched_order(const Fixture& fixture, double margin) {
    constexpr int restarts = 24;
    Contest contest(fixture, margin);
    auto start = contest.rating_order();
    // The standard fixes this generator's output, so every machine makes the same search.
    std::minstd_rand random;
    for (int restart = 0; restart < restarts; ++restart) {
        climb(contest, start);
        for (std::size_t swap = 0; swap < 2 * start.size(); ++swap) {
            auto shaken = start;
            const auto first = random() % start.size();
            std::swap(shaken[first], shaken[random() % start.size()]);
            if (contest.allows(shaken)) start = shaken;
        }
    }
    return contest.best();
}

}  // namespace chess
