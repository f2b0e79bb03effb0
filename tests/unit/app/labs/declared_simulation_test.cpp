#include <catch2/catch_test_macros.hpp>
#include <cmath>
#include <numbers>

#include "app/shell/catalogue.hpp"
#include "base/text.hpp"
#include "course/labs/lab_state.hpp"
#include "sim/histogram.hpp"
#include "sim/program_kernel.hpp"
#include "sim/run.hpp"
#include "support/headless.hpp"
#include "support/layout_faults.hpp"
#include "support/notes.hpp"

namespace test {
namespace {

course::Files simulating(const std::string& lines) {
    std::string body = "## S\n\n> [!LAB] L {#l}\n> ```lab\n> simulate x: X\n";
    for (const auto line : base::split(lines, '\n')) body += "> " + std::string(line) + "\n";
    return notes_with(body + "> ```");
}

std::shared_ptr<sim::Run> played(const std::string& lines, double trials, int workers = 1) {
    const auto loaded = test::load(simulating(lines));
    const auto& lab =
        *course::find_lab_block(*loaded.labs().at(0).block)->holding<course::LabDeclaration>();
    const auto program = course::work_out_lab(lab, {}, nullptr).program.value();
    QueuedWorkers queue;
    auto run = sim::Run::start(
        {sim::experiment_of(program), {}, static_cast<std::uint64_t>(trials), 5, workers}, queue);
    while (!queue.jobs.empty()) queue.finish(workers > 1 ? queue.jobs.size() - 1 : 0);
    return run;
}

}  // namespace

TEST_CASE("each random quantity has the mean, spread and percentile of its distribution") {
    struct Case {
        const char* formula;
        double mean;
        double deviation;
        double upper_quartile;
    };
    const double e = std::numbers::e;
    const std::vector<Case> cases{
        {"normal(1000, 2)", 1000, 2, 1001.349},
        {"lognormal(0, 1)", std::sqrt(e), std::sqrt(e * (e - 1)), 1.963},
        {"uniform(2, 8)", 5, std::numbers::sqrt3, 6.5},
        {"whole(1, 6)", 3.5, std::sqrt(35.0 / 12), 5},
        {"triangular(0, 0, 6)", 2, std::numbers::sqrt2, 3},
        {"triangular(0, 6, 6)", 4, std::numbers::sqrt2, 5.196},
        {"exponential(0.5)", 2, 2, 2.773},
        {"bernoulli(0.2)", 0.2, 0.4, 0},
        {"binomial(10, 0.5)", 5, std::sqrt(2.5), 6},
        {"poisson(900) + 0 * poisson(3)", 900, 30, 920},
        {"discrete(-10, 0.5, 0, 0.3, 50, 0.2)", 5, std::sqrt(525), 0},
        {"if(bernoulli(0.5), uniform(1, 2), uniform(0, 1))", 1, std::sqrt(1.0 / 3), 1.5}};
    constexpr double trials = 40'000;
    for (const auto& [formula, mean, deviation, upper_quartile] : cases) {
        CAPTURE(formula);
        const auto run = played(std::string("x ~ ") + formula, trials);
        const auto& sample = run->sample();
        CHECK_THAT(sample.mean(), near(mean, 4 * deviation / std::sqrt(trials)));
        CHECK_THAT(sample.error_of_mean() * std::sqrt(trials), near(deviation, 0.08 * deviation));
        CHECK_THAT(sample.percentile(0.75), near(upper_quartile, 0.04 * deviation));
    }
}

TEST_CASE("a formula gives a random quantity what it gives the same number") {
    for (const std::string formula :
         {"-a^2 + a^3 / 7 - √abs(a) + 5%", "round(a) + round(a / 7, 2) + ceil(a) + floor(a)",
          "min(a, 1, 0) * max(a, -9) + exp(a) + ln(-a) + log(-a)",
          "(a < -2.5) + 2(a <= -2.5) + 4(a > -3) + 8(a >= 0)",
          "(a == -2.5) + 2(a != -2.5) + if(a, 4, 8) + if(0, 1, a)",
          "mean(a, 1) + npv(0.1, a, 2, a)", "present_value(a, 0.1, 2) + future_value(1, -a, 2)"}) {
        CAPTURE(formula);
        const auto expected = expr::evaluate(formula, {{{"a", -2.5}}, &catalogue().functions});
        CHECK_THAT(played("a ~ normal(-2.5, 0)\nx = " + formula, 3)->sample().mean(),
                   near(expected.value()));
    }
}

TEST_CASE("a cap or a floor leaves the percentiles right") {
    const auto floored = played("x = 1000 * max(130, normal(100, 20)) - 2500", 20'000);
    CHECK(floored->sample().percentile(0.75) == 127'500);
    CHECK(played("x = min(normal(0, 1), 1.2)", 20'000)->sample().percentile(0.9) == 1.2);
    // e to the power 8 − 1.645.
    const auto excess = played("loss ~ lognormal(8, 1)\nx = loss - max(loss - 999.9, 0)", 40'000);
    CHECK_THAT(excess->sample().percentile(0.05), near(575.4, 20));
}

TEST_CASE("a draw whose random values are impossible fails the run") {
    for (const std::string draw :
         {"exponential(normal(1, 1))", "normal(0, uniform(-1, 1))", "whole(1, uniform(1, 2))",
          "bernoulli(uniform(0, 2))", "triangular(0, uniform(0, 2), 1)",
          "uniform(1, uniform(0, 2))"}) {
        CAPTURE(draw);
        CHECK(played("x ~ " + draw, 100)->state() == sim::Run::State::failed);
    }
    CHECK(played("x ~ whole(1, whole(1, 6)) + bernoulli(uniform(0, 1))", 100)->state() ==
          sim::Run::State::done);
}

TEST_CASE("a seed gives the same sample on any number of workers") {
    const auto one = played("x ~ normal(0, 1)", 5000, 1);
    const auto three = played("x ~ normal(0, 1)", 5000, 3);
    CHECK(one->sample().mean() == three->sample().mean());
    CHECK(one->sample().percentile(0.95) == three->sample().percentile(0.95));
    CHECK(played("x = min(1, ln(normal(0, 1))) > 0", 100)->state() == sim::Run::State::failed);
}

TEST_CASE("a histogram has a bar for each of a few results, and even bars for many") {
    const auto die = sim::histogram_of(played("x ~ whole(1, 6)", 6000)->sample());
    CHECK(die.bars.size() == 6);
    CHECK(die.bars.at(5).value == 6);
    for (const auto* formula : {"x ~ uniform(0, 100)", "x = 1.5 * whole(1, 100)"}) {
        const auto [bars, width, left_out] = sim::histogram_of(played(formula, 100'000)->sample());
        REQUIRE(bars.size() >= 15);
        CHECK(left_out <= 0.002);
        for (const auto& bar : std::span(bars).subspan(1, bars.size() - 2))
            CHECK_THAT(bar.chance, near(bars[5].chance, 0.1 * bars[5].chance));
    }
}

TEST_CASE("a faulty choice, chart or simulation is one problem on its line") {
    const std::vector<std::pair<std::string, std::string>> cases{
        {"x ~ normal(0, -1)", "standard deviation of at least 0"},
        {"x ~ discrete(1, 0.5, 2, 0.4)", "sum to 1"},
        {"x ~ poisson(uniform(1, 2))", "Draw once for each case"},
        {"x = irr(-1, normal(2, 0))", "cannot take a random quantity"},
        {"x ~ gamma(1)", "not a known name"},
        {"output: O\nshow: {x}\nx ~ uniform(0, 1)", "only “simulate” can show it"},
        {"y = 1", "no formula “x”"},
        {"switch seed: S\nx = 1", "for its links"},
        {"choice c: C\noption: A\nx = 1", "2 to 12 options"},
        {"choice c: C\noption: A = 1\noption: B\nx = 1", "a value of its own"},
        {"choice c: C\noption: A\noption: B\nstart: D\nx = 1", "one of the options"},
        {"bar: B\nvalue: 1\nx = 1", "needs a “chart: …”"}};
    for (const auto& [lines, cause] : cases) {
        const auto report = check_report(simulating(lines));
        CHECK_THAT(report, ContainsSubstring(cause));
        CHECK(std::ranges::count(report, '\n') == 1);
    }
}

TEST_CASE("the starter's shop follows its choice and switch, and simulates by its seed") {
    const auto starter = test::load(starter_files());
    Headless guide(starter,
                   "#/lab/croissants?stock=20&demand_mean=55&passed_on=1&seed=7&trials=1000", 320);
    CHECK(guide.output("Chance of turning someone away") == "100%");
    guide.press("Simulate");
    guide.workers.finish_all();
    guide.update();
    CHECK(guide.output("Simulation status") == "Done: 1,000 trials, with seed 7.");
    // All 20 are sold, at a gain of €1.50 each.
    CHECK(guide.output("Simulated mean") == "€30.00");
    CHECK(guide.output("5th percentile") == "€30.00");
    CHECK_THAT(layout_faults(guide), Equals(""));

    guide.press(guide.find(ui::Role::checkbox));
    guide.press(guide.find(ui::Role::radio));
    CHECK_THAT(guide.address, ContainsSubstring("demand_mean=30&passed_on=0"));
    CHECK(guide.output("Simulated mean") == "–");
    // P(X ≤ 30) is 0.548 and P(X ≤ 31) is 0.619 for a Poisson mean of 30, and 0.6 is needed.
    CHECK(guide.output("Best number to buy") == "31");
    guide.go("#/lab/croissants?demand_mean=31");
    CHECK_THAT(guide.page_text(), ContainsSubstring("it must be 30, 40 or 55"));
}

}  // namespace test
