#include <catch2/catch_test_macros.hpp>
#include <cmath>
#include <nlohmann/json.hpp>
#include <numbers>
#include <numeric>

#include "sim/random.hpp"
#include "sim/run.hpp"
#include "subjects/chess/kernels/careers.hpp"
#include "subjects/chess/kernels/matches.hpp"
#include "subjects/chess/kernels/ordering.hpp"
#include "subjects/chess/kernels/seasons.hpp"
#include "support/chunks.hpp"
#include "support/support.hpp"

namespace test {
namespace {

std::vector<std::uint64_t> counts_of(const sim::Experiment& experiment, std::uint64_t trials,
                                     std::uint32_t seed, int workers = 1,
                                     std::size_t partition = 0) {
    QueuedWorkers queue;
    const auto run = sim::Run::start(
        {experiment, std::vector<double>(partition == 0 ? experiment.counts : partition), trials,
         seed, workers},
        queue);
    while (!queue.jobs.empty()) queue.finish(workers > 1 ? queue.jobs.size() - 1 : 0);
    REQUIRE(run->state() == sim::Run::State::done);
    return run->counts();
}

}  // namespace

TEST_CASE("the simulation's signature is the same on one worker and on five") {
    const auto signature =
        nlohmann::json::parse(project_file("tests/fixtures/simulation-signature.json"));
    const chess::Fixture fixture{signature["ours"], signature["theirs"],
                                 std::vector<double>(signature["ours"].size(), signature["draws"]),
                                 signature["white"]};
    for (const int workers : {1, 5}) {
        CHECK(counts_of(chess::match_experiment(fixture.games()), signature["trials"],
                        signature["seed"],
                        workers) == signature["counts"].get<std::vector<std::uint64_t>>());
    }
}

TEST_CASE("simulated board points follow the exact distribution, on 1 to 12 boards") {
    sim::Random random(8);
    for (std::size_t boards = 1; boards <= chess::most_boards; ++boards) {
        std::vector<chess::Chances> games;
        while (games.size() < boards)
            games.push_back(chess::game_chances(static_cast<double>(random.below(101)) / 100,
                                                static_cast<double>(random.below(101)) / 100));
        CAPTURE(boards);
        check_counts(one_chunk(chess::match_experiment(games), 300'001), chess::board_points(games),
                     300'001);
    }
}

TEST_CASE("certain results always happen, and part-filled blocks count only their own matches") {
    const std::vector<chess::Chances> certain{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}, {1, 0, 0}};
    for (const std::uint32_t trials : {1, 63, 64, 65, 127, 128, 129, 8192, 8193}) {
        CHECK(one_chunk(chess::match_experiment(certain), trials) ==
              sim::Words{0, 0, 0, 0, 0, trials, 0, 0, 0});
    }
    CHECK(one_chunk(chess::match_experiment(std::vector<chess::Chances>{{0.5, 0, 0.5}}),
                    100'000)[1] == 0);
}

TEST_CASE("a chance far below the first digits compared is still resolved") {
    const double rare = std::pow(2, -17);
    const auto counts = one_chunk(
        chess::match_experiment(std::vector<chess::Chances>{{rare, 0, 1 - rare}}), 1U << 23);
    CHECK_THAT(counts[2], near(64, 28));
    const auto words_for = [](double win) {
        return chess::match_experiment(std::vector<chess::Chances>{{win, 0.2, 0.8 - win}}).words;
    };
    CHECK(words_for(0.3) != words_for(0.3 + std::pow(2, -30)));
}

TEST_CASE("the 95% interval of a match score covers the exact value about 95% of the time") {
    const auto experiment =
        chess::match_experiment(chess::ladder_fixture(4, -100, 50, 0.2, false).games());
    constexpr std::uint32_t trials = 4000;
    int covered = 0;
    for (std::uint32_t seed = 0; seed < 1000; ++seed) {
        const auto counts = one_chunk(experiment, trials, seed);
        const double wins = std::accumulate(counts.begin() + 5, counts.end(), 0.0) / trials;
        const double draws = counts[4] / double{trials};
        const double mean = wins + draws / 2;
        if (std::abs(mean - 0.2623) <= 1.96 * std::sqrt((wins + draws / 4 - mean * mean) / trials))
            ++covered;
    }
    // Three standard deviations of a binomial count either side of 950.
    CHECK_THAT(covered, near(950, 21));
}

TEST_CASE(
    "a season's match points follow the exact distribution, and equal teams share the places") {
    constexpr std::uint32_t seasons = 9000;
    const chess::Season uneven{-60, 150, 0.4};
    check_counts(
        std::span<const std::uint32_t>(one_chunk(chess::season_experiment(uneven), seasons))
            .first(19),
        uneven.match_points(), seasons);
    const auto level =
        one_chunk(chess::season_experiment({0, 0, chess::Season::rivals_draw_rate}), seasons);
    check_counts(std::span(level).subspan(19), std::vector(10, 0.1), seasons);
    CHECK(one_chunk(chess::season_experiment({4000, 100, 0}), 100)[19] == 100);
}

TEST_CASE("a worker returns the best order") {
    const chess::Fixture fixture{
        {2500, 2450, 2400, 2350}, {2600, 2550, 2500, 2450}, std::vector(4, 0.2)};
    CHECK(test::play_chunk(chess::encode_ordering(fixture, 1000)) == sim::Words{3, 2, 0, 1});
    CHECK(test::play_chunk(chess::encode_ordering(fixture, 0)) == sim::Words{0, 1, 2, 3});
}

TEST_CASE("a rating's noise and speed follow the linear approximation to the Elo update") {
    // Near a gap of 0, each game takes back a share K × ln 10 / 1600 of the rating's error.
    for (const double k : {10, 40}) {
        const double keeps = 1 - k * std::numbers::ln10 / 1600;
        const double variance = k * k * 0.175 * (1 - std::pow(keeps, 120)) / (1 - keeps * keeps);
        const auto careers = chess::play_careers({k, 200, 3});
        CHECK_THAT(careers.by_game[60].deviation,
                   near(std::sqrt(variance), 0.13 * std::sqrt(variance)));
        const double half_life = std::log(0.5) / std::log(keeps);
        CHECK_THAT(careers.games_to_close_half.value_or(0),
                   near(1.07 * half_life, 0.2 * half_life));
    }
}

}  // namespace test
