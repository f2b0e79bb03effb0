#include <array>
#include <catch2/catch_test_macros.hpp>
#include <cmath>

#include "subjects/chess/models/clock.hpp"
#include "subjects/chess/models/elo.hpp"
#include "subjects/chess/models/gambit.hpp"
#include "subjects/chess/models/record.hpp"
#include "support/support.hpp"

namespace test {
namespace {

constexpr chess::TimeControl rapid{.start = 900, .increment = 10, .moves = 40};

}  // namespace

TEST_CASE("the first gambit scores 0.56 and breaks even at 0.30") {
    const auto result = chess::compare({0.4, 0.8, 0.4}, 0.52);
    CHECK_THAT(result.expected, near(0.56));
    CHECK_THAT(result.edge, near(0.04));
    CHECK_THAT(result.break_even.value_or(-1), near(0.30));
    CHECK(result.best == chess::BetterLine::gambit);
    CHECK(result.dependence == chess::Dependence::above_break_even);
}

TEST_CASE("at the break-even chance neither line is better, despite binary noise") {
    CHECK(chess::compare({0.3, 0.8, 0.4}, 0.52).best == chess::BetterLine::either);
    CHECK(chess::compare({0.29, 0.8, 0.4}, 0.52).best == chess::BetterLine::quiet);
}

TEST_CASE("a gambit that scores more when it fails is best below its break-even chance") {
    const auto result = chess::compare({0.4, 0.4, 0.8}, 0.52);
    CHECK(result.dependence == chess::Dependence::below_break_even);
    CHECK_THAT(result.break_even.value_or(-1), near(0.70));
}

TEST_CASE("there is no break-even chance where the lines never cross") {
    using enum chess::Dependence;
    for (const auto& [good, bad, dependence] : {std::tuple{0.8, 0.6, always},
                                                {0.4, 0.2, never},
                                                {0.6, 0.6, always},
                                                {0.4, 0.4, never},
                                                {0.5, 0.5, level}}) {
        CAPTURE(good, bad);
        const auto result = chess::compare({0.4, good, bad}, 0.5);
        CHECK(!result.break_even);
        CHECK(result.dependence == dependence);
    }
    CHECK_THAT(chess::break_even_chance(0.5, 0.8, 0.6), near(-0.5));
    CHECK(chess::compare({0.4, 0.8, 0.5}, 0.5).break_even == 0);
    CHECK(chess::compare({0.4, 0.5, 0.2}, 0.5).break_even == 1);
}

TEST_CASE("a draw counts half a win") {
    CHECK_THAT(chess::game_score(0.30, 0.50), near(0.55));
    CHECK_THAT(chess::game_score(0.40, 0.05), near(0.425));
}

TEST_CASE("a fair coin has deviation one half, and a margin of 0.098 over 100 throws") {
    CHECK_THAT(chess::score_deviation({0.5, 0, 1}), near(0.5));
    CHECK_THAT(sim::margin_95(0.5, 100), near(0.098, 1e-5));
}

TEST_CASE("only the rating gap decides the expected score") {
    for (const auto& [gap, score] :
         {std::pair{0, 0.500}, {100, 0.640}, {200, 0.760}, {400, 0.909}, {800, 0.990}}) {
        CHECK_THAT(chess::expected_score(1450 + gap, 1450), near(score, 0.0005));
        CHECK_THAT(chess::expected_score(2000, 2000 + gap), near(1 - score, 0.0005));
    }
    CHECK_THAT(20 * chess::expected_score(1650, 1450), near(15.2, 0.05));
    CHECK_THAT(chess::rating_gap(0.75), near(190.8, 0.05));
    CHECK_THAT(chess::rating_gap(1.0 / 11), near(-400));
}

TEST_CASE("an upset moves both ratings by 15.19") {
    CHECK_THAT(chess::expected_score(1500, 1700), near(0.2403, 0.00005));
    CHECK_THAT(1500 + chess::rating_change(1500, 1700, 20, 1), near(1515.19, 0.005));
    CHECK_THAT(1700 + chess::rating_change(1700, 1500, 20, 0), near(1684.81, 0.005));
}

TEST_CASE("15 + 10 over 40 moves gives 1300 seconds, and a long think cuts the average") {
    CHECK(chess::time_budget(rapid) == 1300);
    CHECK(chess::average_per_move(rapid) == 32.5);
    CHECK_THAT(chess::average_after_think(rapid, 360).value_or(-1), near(940.0 / 39));
    CHECK(chess::average_after_think(rapid, 1300) == 0);
    CHECK(!chess::average_after_think(rapid, 1301));
    CHECK(!chess::average_after_think({.start = 60, .moves = 1}, 10));
}

TEST_CASE("a real clock trails the pool by the increments still to come") {
    const auto game = chess::play_out(rapid, {.length = 360, .move = 10});
    REQUIRE(game.real.size() == 41);
    CHECK(!game.lost_on_time);
    CHECK_THAT(game.before_think, near(900 + 9 * (10 - 940.0 / 39)));
    for (int move = 0; move < 40; ++move) {
        CHECK_THAT(game.pool[move] - game.real[move], near(10 * (40 - move), 1e-6));
    }
    CHECK_THAT(game.pool.back(), near(0, 1e-6));
    // The last increment arrives too late to be spent.
    CHECK_THAT(game.real.back(), near(10));
}

TEST_CASE("a think that the pool allows can lose on a real clock") {
    const auto game = chess::play_out(rapid, {.length = 960, .move = 1});
    CHECK(game.lost_on_time);
    CHECK(game.real == std::vector<double>{900, 0});
    CHECK(game.pool.at(1) == 340);
    CHECK(!chess::play_out(rapid, {.length = 900, .move = 1}).lost_on_time);
}

}  // namespace test
