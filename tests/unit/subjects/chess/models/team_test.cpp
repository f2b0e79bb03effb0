#include <algorithm>
#include <catch2/catch_test_macros.hpp>
#include <cmath>
#include <limits>

#include "sim/random.hpp"
#include "subjects/chess/models/board_order.hpp"
#include "subjects/chess/models/season.hpp"
#include "support/support.hpp"

namespace test {
namespace {

constexpr double any_order = std::numeric_limits<double>::infinity();

chess::Fixture fixture_of(std::vector<double> ours, std::vector<double> theirs, double draws,
                          double white = 0) {
    const auto boards = ours.size();
    return {std::move(ours), std::move(theirs), std::vector(boards, draws), white};
}

double fixture_score(const chess::Fixture& fixture) { return chess::match_score(fixture.games()); }

/// To the four decimals of the reference figures.
auto rounds_to(double figure) { return near(figure, 0.00005); }

chess::Fixture random_fixture(sim::Random& random, std::size_t boards) {
    chess::Fixture fixture{.white_advantage = static_cast<double>(random.below(60))};
    for (std::size_t board = 0; board < boards; ++board) {
        fixture.ours.push_back(1500 + static_cast<double>(random.below(900)));
        fixture.theirs.push_back(1500 + static_cast<double>(random.below(900)));
        fixture.draw_rates.push_back(static_cast<double>(random.below(101)) / 100);
    }
    return fixture;
}

/// The match score by listing all 3^n results, with none of the model's code.
double enumerated_score(const chess::Fixture& fixture, std::size_t board = 0, double points = 0) {
    const auto boards = static_cast<double>(fixture.ours.size());
    if (board == fixture.ours.size()) {
        if (2 * points == boards) return 0.5;
        return 2 * points > boards ? 1 : 0;
    }
    const double lead = fixture.ours[board] - fixture.theirs[board] +
                        (board % 2 == 0 ? 1 : -1) * fixture.white_advantage;
    const double expected = 1 / (1 + std::pow(10, -lead / 400));
    const double draw = std::min({fixture.draw_rates[board], 2 * expected, 2 - 2 * expected});
    return (expected - draw / 2) * enumerated_score(fixture, board + 1, points + 1) +
           draw * enumerated_score(fixture, board + 1, points + 0.5) +
           (1 - expected - draw / 2) * enumerated_score(fixture, board + 1, points);
}

double best_enumerated_score(chess::Fixture fixture, double margin) {
    double best = 0;
    std::ranges::sort(fixture.ours);
    do {
        bool allowed = true;
        for (std::size_t lower = 0; lower < fixture.ours.size(); ++lower) {
            for (std::size_t upper = 0; upper < lower; ++upper)
                allowed = allowed && fixture.ours[lower] - fixture.ours[upper] <= margin;
        }
        if (allowed) best = std::max(best, enumerated_score(fixture));
    } while (std::ranges::next_permutation(fixture.ours).found);
    return best;
}

}  // namespace

TEST_CASE("chapter 4's four examples give their reference figures") {
    const auto game = chess::game_chances(0.64, 0.3);
    CHECK_THAT(game.win, near(0.49));
    CHECK_THAT(game.draw, near(0.30));
    CHECK_THAT(game.loss, near(0.21));

    const auto match =
        chess::match_chances(chess::board_points(std::vector(2, chess::game_chances(0.4, 0.2))));
    CHECK_THAT(match.win, near(0.21));
    CHECK_THAT(match.draw, near(0.34));
    CHECK_THAT(match.score(), near(0.38));
    CHECK_THAT(chess::match_score(std::vector(2, chess::game_chances(0.4, 0))), near(0.40));

    CHECK_THAT(fixture_score(fixture_of({2000, 1500}, {2500, 2000}, 0)), rounds_to(0.0532));
    CHECK_THAT(fixture_score(fixture_of({1500, 2000}, {2500, 2000}, 0)), rounds_to(0.2516));

    const chess::Chances safe{0.2, 0.6, 0.2};
    const chess::Chances sharp{0.35, 0.1, 0.55};
    CHECK_THAT(safe.score(), near(0.5));
    CHECK_THAT(sharp.score(), near(0.4));
    CHECK_THAT(chess::match_score({&safe, 1}, -1), near(0.10));
    CHECK_THAT(chess::match_score({&sharp, 1}, -1), near(0.175));
}

TEST_CASE("underdogs want few draws, and more boards help the favourite") {
    const std::array draws{0.0, 0.2, 0.4, 0.6};
    const std::array on_four{0.2954, 0.2623, 0.2292, 0.1792};
    const std::array on_eight{0.2165, 0.1819, 0.1445, 0.0886};
    for (std::size_t index = 0; index < draws.size(); ++index) {
        CHECK_THAT(fixture_score(chess::ladder_fixture(4, -100, 50, draws.at(index), false)),
                   rounds_to(on_four.at(index)));
        CHECK_THAT(fixture_score(chess::ladder_fixture(8, -100, 50, draws.at(index), false)),
                   rounds_to(on_eight.at(index)));
    }
    const double gain =
        chess::Season{-100, 0, 0}.expected_points() - chess::Season{-100, 0, 0.4}.expected_points();
    CHECK_THAT(gain, near(1.19, 0.005));
    CHECK_THAT(gain / 2, near(0.60, 0.005));
    CHECK_THAT(gain / 18, near(0.066, 0.0005));
}

TEST_CASE("the weakest player on board 1 gives the reference figures") {
    const std::vector<double> theirs{2600, 2550, 2500, 2450};
    for (const auto& [draws, figure] : {std::pair{0.0, 0.5055}, {0.2, 0.5070}, {0.4, 0.5086}}) {
        CHECK_THAT(fixture_score(fixture_of({2450, 2600, 2550, 2500}, theirs, draws)),
                   rounds_to(figure));
        CHECK_THAT(fixture_score(chess::ladder_fixture(4, 0, 50, draws, true)), rounds_to(figure));
        CHECK_THAT(fixture_score(fixture_of({2450, 2500, 2550, 2600}, theirs, draws)), near(0.5));
    }
    const auto underdogs = fixture_of({2500, 2450, 2400, 2350}, theirs, 0.2);
    CHECK_THAT(fixture_score(underdogs), rounds_to(0.2623));
    CHECK_THAT(fixture_score(chess::reordered(underdogs, {3, 0, 1, 2})), rounds_to(0.2741));
    const auto best = chess::reordered(underdogs, chess::best_order(underdogs, any_order));
    CHECK(best.ours == std::vector<double>{2350, 2400, 2500, 2450});
    CHECK_THAT(fixture_score(best), rounds_to(0.2749));
}

TEST_CASE(
    "as the gap grows the normal order falls to 0, and the swapped one stays above a quarter") {
    for (const double gap : {100, 400, 1000, 3000})
        CHECK(fixture_score(fixture_of({-gap, 0}, {gap, 0}, 0)) >= 0.25);
    CHECK_THAT(fixture_score(fixture_of({0, -3000}, {3000, 0}, 0)), near(0, 1e-6));
}

TEST_CASE("White's 35 points cancel on an even number of boards but not on five") {
    CHECK_THAT(fixture_of({2000}, {2000}, 0, 35).expected(0, 0), near(0.55, 0.0005));
    CHECK_THAT(fixture_score(fixture_of(std::vector(4, 2000.0), std::vector(4, 2000.0), 0.3, 35)),
               near(0.5));
    CHECK_THAT(fixture_score(fixture_of(std::vector(5, 2000.0), std::vector(5, 2000.0), 0.3, 35)),
               rounds_to(0.5214));
}

TEST_CASE("the chapter's text shows the reference figures") {
    std::string text;
    const auto* chapter = course::find_by_id(real_course().chapters, "teams");
    REQUIRE(chapter != nullptr);
    for (const auto& section : chapter->sections) text += document::plain_text(section.blocks);
    for (const char* figure :
         {"0.49",   "0.21",   "0.34",   "0.38",   "0.0532", "0.2516", "0.175",  "0.2954", "0.2623",
          "0.2292", "0.1792", "0.066",  "0.60",   "1.19",   "0.2165", "0.1819", "0.1445", "0.0886",
          "0.5055", "0.5070", "0.5086", "0.2741", "0.2749", "0.5214", "1.05",   "0.96"}) {
        CHECK_THAT(text, ContainsSubstring(figure));
    }
}

TEST_CASE("the exact model agrees with listing every result, on random teams") {
    sim::Random random(4);
    for (int round = 0; round < 120; ++round) {
        const auto fixture = random_fixture(random, 1 + round % 8);
        CHECK_THAT(fixture_score(fixture), near(enumerated_score(fixture), 1e-12));
    }
    const auto full = random_fixture(random, 12);
    CHECK_THAT(fixture_score(full), near(enumerated_score(full), 1e-12));
}

TEST_CASE(
    "the best order is the best of all that the rule allows, and the search finds it on small "
    "teams") {
    sim::Random random(5);
    for (int round = 0; round < 18; ++round) {
        const auto fixture = random_fixture(random, 3 + round / 6);
        const double margin = std::array{0.0, 200.0, any_order}.at(round % 3);
        const double best = best_enumerated_score(fixture, margin);
        CHECK_THAT(enumerated_score(chess::reordered(fixture, chess::best_order(fixture, margin))),
                   near(best));
        CHECK_THAT(
            enumerated_score(chess::reordered(fixture, chess::searched_order(fixture, margin))),
            near(best));
    }
}

TEST_CASE("a margin applies between any two players, not only neighbours") {
    CHECK(chess::is_allowed(std::vector<double>{2000, 2100, 2100}, 100));
    CHECK(!chess::is_allowed(std::vector<double>{2000, 2080, 2160}, 100));
}

}  // namespace test
