#include <algorithm>
#include <array>
#include <catch2/catch_test_macros.hpp>
#include <cmath>

#include "sim/random.hpp"
#include "sim/run.hpp"
#include "subjects/decisions/kernels/tree_walk.hpp"
#include "support/support.hpp"

namespace test {
namespace {

sim::RunPlan gambit_plan(std::uint64_t trials, std::uint32_t seed = 1, int workers = 1) {
    return {.experiment = decisions::draw_experiment({0.4, 0.6}),
            .payoffs = {0.8, 0.4},
            .trials = trials,
            .seed = seed,
            .workers = workers};
}

std::shared_ptr<sim::Run> played_out(const sim::RunPlan& plan) {
    static QueuedWorkers workers;
    auto run = sim::Run::start(plan, workers);
    workers.finish_all();
    return run;
}

}  // namespace

TEST_CASE("mix gives SplitMix64's known outputs for the seed 1234567") {
    std::uint64_t state = 1234567;
    for (const std::uint64_t known :
         {6457827717110365317ULL, 3203168211198807973ULL, 9817491932198370423ULL}) {
        CHECK(sim::mix(state) == known);
        state += 0x9E3779B97F4A7C15;
    }
}

TEST_CASE("the generator gives xoshiro128++'s known outputs from the state 1, 2, 3, 4") {
    auto random = std::bit_cast<sim::Random>(std::array<std::uint32_t, 4>{1, 2, 3, 4});
    for (const std::uint32_t known :
         {641U, 1573767U, 3222811527U, 3517856514U, 836907274U, 4247214768U}) {
        CHECK(random.next() == known);
    }
}

TEST_CASE("shuffling gives every order equally often") {
    sim::Random random(5);
    std::map<std::array<int, 3>, int> orders;
    for (int round = 0; round < 6000; ++round) {
        std::array items{1, 2, 3};
        random.shuffle(std::span<int>(items));
        ++orders[items];
    }
    CHECK(orders.size() == 6);
    for (const auto& [order, count] : orders) CHECK_THAT(count, near(1000, 100));
}

TEST_CASE("certain outcomes always happen and impossible ones never do") {
    const auto play = [](const std::vector<double>& chances) {
        return test::play_chunk(
            sim::encode_chunk(decisions::draw_experiment(chances), {1, 0, 1000}));
    };
    CHECK(play({1, 0}) == sim::Words{1000, 0});
    CHECK(play({0, 1}) == sim::Words{0, 1000});
    CHECK(play({0, 1, 0}) == sim::Words{0, 1000, 0});
}

TEST_CASE("a run does not depend on how many workers play or which finishes first") {
    const auto alone = played_out(gambit_plan(20'000));
    CHECK(alone->counts()[0] + alone->counts()[1] == 20'000);
    CHECK(played_out(gambit_plan(20'000, 2))->counts() != alone->counts());
    for (const int count : {2, 7, 64}) {
        QueuedWorkers workers;
        sim::Random order(count);
        const auto run = sim::Run::start(gambit_plan(20'000, 1, count), workers);
        CHECK(std::ssize(workers.jobs) >= count);
        while (!workers.jobs.empty()) workers.finish(order.below(workers.jobs.size()));
        CHECK(run->state() == sim::Run::State::done);
        CHECK(run->counts() == alone->counts());
        CHECK(std::ranges::equal(run->history(), alone->history(), {}, &sim::Checkpoint::average,
                                 &sim::Checkpoint::average));
    }
}

TEST_CASE("the average ends inside the 95% band for about 95 seeds in 100") {
    const double margin = 1.96 * 0.4 * std::sqrt(0.4 * 0.6 / 1000);
    int inside = 0;
    for (std::uint32_t seed = 0; seed < 500; ++seed) {
        const double average = played_out(gambit_plan(1000, seed))->history().back().average;
        if (std::abs(average - 0.56) <= margin) ++inside;
    }
    // Three standard deviations of a binomial count either side of 475.
    CHECK_THAT(inside, near(475, 15));
}

TEST_CASE("a run that ends early asks for no more work") {
    QueuedWorkers workers;
    auto run = sim::Run::start(gambit_plan(10'000'000'000, 1, 2), workers);
    workers.finish();

    SECTION("when stopped, and keeps what it had") {
        run->stop();
        workers.finish();
        CHECK(run->state() == sim::Run::State::stopped);
        CHECK(run->history().size() == 1);
    }
    SECTION("when destroyed") {
        run.reset();
        workers.finish();
    }
    SECTION("when a worker fails, and says why") {
        workers.take().done(std::unexpected("No memory."));
        run->stop();
        CHECK(run->state() == sim::Run::State::failed);
        CHECK(run->failure() == "No memory.");
    }
    SECTION("when a worker's answer has the wrong shape") {
        workers.take().done(sim::Words{});
        CHECK(run->state() == sim::Run::State::failed);
    }
    const auto waiting = workers.jobs.size();
    workers.finish();
    CHECK(workers.jobs.size() == waiting - 1);
}

TEST_CASE("a run of no trials is done at once, and one given no workers uses one") {
    CHECK(played_out(gambit_plan(0))->state() == sim::Run::State::done);
    CHECK(played_out(gambit_plan(10, 1, 0))->state() == sim::Run::State::done);
}

}  // namespace test
