// What the labs say at the edges of their inputs, and of fields that cannot be used.
#include <catch2/catch_test_macros.hpp>

#include "base/decimal.hpp"
#include "subjects/chess/labs/survey_verdict.hpp"
#include "subjects/chess/models/clock.hpp"
#include "support/headless.hpp"
#include "ui/widgets/slider.hpp"

namespace test {
namespace {

/// The words that a screen reader says with a field.
std::string description_of(const Headless& guide, const ui::Node& field) {
    const auto id = field.get("aria-describedby");
    const auto found = std::ranges::find_if(
        guide.surface.nodes, [&](const ui::Node& node) { return id && node.get("id") == id; });
    return found == guide.surface.nodes.end() ? "" : guide.text(*found);
}

std::string verdict_at(Headless& guide, const std::string& lab) {
    guide.go("#/lab/" + lab);
    return guide.output("Verdict");
}

}  // namespace

TEST_CASE("only a think that no saving could pay for loses on time") {
    for (const double start : {0, 60, 900}) {
        for (const double increment : {0, 10, 30}) {
            for (const int move : {1, 2, 39, 40}) {
                CAPTURE(start, increment, move);
                const chess::TimeControl control{start, increment, 40};
                const double most = start + increment * (move - 1);
                CHECK(chess::play_out(control, {most + 1, move}).lost_on_time);
                for (const double think : {0.0, most / 2, most}) {
                    const auto game = chess::play_out(control, {think, move});
                    CHECK((!game.lost_on_time && game.before_think >= think - 1e-6));
                }
            }
        }
    }
}

TEST_CASE("the clock lab tells a think that fits from one to save up for and one that loses") {
    Headless guide("#/lab/clock");
    // 1290 s come before move 40. Less the think, that is 1260 ÷ 39 for each earlier move.
    CHECK_THAT(verdict_at(guide, "clock?think=0.5&move=40"),
               StartsWith("This think costs the other moves nothing.") &&
                   ContainsSubstring("only 32.3 s, not 32.6 s."));
    CHECK_THAT(verdict_at(guide, "clock?think=6&move=99"), StartsWith("The think costs every"));
    CHECK_THAT(guide.page_text(), ContainsSubstring("falls on its last move"));
    // 300 + 14 × 10 − 360 leaves 80 s for 14 moves, where the pool gives 340 ÷ 39 each.
    CHECK_THAT(verdict_at(guide, "clock?minutes=5&think=6&move=15"),
               StartsWith("You must save up") && ContainsSubstring("only 5.7 s, not 8.7 s."));
    CHECK_THAT(verdict_at(guide, "clock?minutes=5&think=6&move=2"),
               StartsWith("You lose on time.") && ContainsSubstring("only 301.3 s") &&
                   ContainsSubstring("only 310 s"));
    CHECK_THAT(verdict_at(guide, "clock?think=22"), ContainsSubstring("than the whole budget"));
    CHECK_THAT(verdict_at(guide, "clock?increment=0&think=15"),
               StartsWith("The think takes the whole budget."));
    CHECK_THAT(verdict_at(guide, "clock?moves=1&think=15"), StartsWith("The think fits."));
    CHECK_THAT(verdict_at(guide, "clock?moves=1&think=15.1"), StartsWith("You lose on time."));
}

TEST_CASE("a verdict agrees with the figures that it gives") {
    Headless guide("#/lab/clock");
    CHECK_THAT(verdict_at(guide, "gambit?p=0.3001"),
               ContainsSubstring("even a tenth of a percentage point lower"));
    // Twelve boards, each 400 points behind: under 0.0005 however many are drawn.
    CHECK_THAT(verdict_at(guide, "risk?boards=12&lead=-400"),
               StartsWith("Draws make no difference") && ContainsSubstring("0.000 with no draws"));
    CHECK_THAT(
        verdict_at(guide, "tree?tree=0,c,1,0,A%0A1,o,1,1,Sure%0A1,d,0,0,Never%0A2,o,1,5,Choice"),
        StartsWith("There is nothing to decide."));
}

TEST_CASE("a backup that goes far past the real score is not said to explain it") {
    const chess::Survey survey{.record = {600, 0, 400}, .engine_value = 0.5};
    const auto words = [&](double practical) {
        return chess::survey_verdict(survey, chess::Side::white, "games", practical).rest;
    };
    CHECK_THAT(words(0.6), ContainsSubstring("explains all"));
    CHECK_THAT(words(0.8), ContainsSubstring("overshoots"));
}

TEST_CASE("where first place changes hands, the ranking says that two are level") {
    Headless guide("#/lab/ranking?pool=online");
    double risk = 1;
    for (double step = 0.5; guide.output("Lead over the second") != "0.000"; step /= 2) {
        REQUIRE(step > 1e-5);
        guide.enter("Dislike of risk, a, typed", base::to_plain(risk));
        risk += guide.output("Verdict").starts_with("The Boden") ? step : -step;
    }
    CHECK_THAT(guide.output("Verdict"), ContainsSubstring("comes first, level with the"));
}

TEST_CASE("the team lab says which order it shows and which it simulates") {
    Headless guide("#/lab/team?ours=2000,1500&theirs=2500,2000&draws=0");
    guide.workers.finish_all();
    guide.update();
    CHECK_THAT(guide.page_text(),
               ContainsSubstring("for our team in the order entered") &&
                   ContainsSubstring("simulates the order as entered, not the best order."));
}

TEST_CASE("thirds sum to 1, whether typed and left or read from a link with six decimals") {
    Headless guide("#/lab/tree?tree=0,c,1,0,Roll%0A1,o,0,3e8,A%0A1,o,0,6e8,B%0A1,o,0,9e8,C");
    for (const char* name : {"A", "B", "C"}) {
        guide.press(name);
        guide.enter("Its chance", "1/3");
        guide.act(guide.find(ui::Role::field, "Its chance"), ui::ActionKind::commit);
        guide.press("Up to Roll");
    }
    CHECK(guide.output("Expected value") == "600,000,000");
    CHECK_THAT(guide.address, ContainsSubstring("0.333333333333"));

    const auto with_chance = [&](const std::string& chance) {
        return verdict_at(guide, "tree?tree=0,d,1,0,Start%0A1,o,1,6e8,Sure%0A1,c,1,0,Roll%0A2,o," +
                                     chance + ",3e8,A%0A2,o," + chance + ",6e8,B%0A2,o," + chance +
                                     ",9e8,C");
    };
    CHECK_THAT(with_chance("0.333333"), ContainsSubstring("“Sure” or equally “Roll”"));
    CHECK_THAT(with_chance("0.333333333333"), ContainsSubstring("“Sure” or equally “Roll”"));
    CHECK_THAT(with_chance("0.33"), ContainsSubstring("sum to 0.99, not 1."));
}

TEST_CASE("a field that cannot be used is marked, and described by its message") {
    Headless guide("#/lab/team");
    const auto fault_of = [&](ui::Role role, const char* name) {
        const auto& field = guide.find(role, name);
        return field.get("aria-invalid") == "true" ? description_of(guide, field) : "None";
    };
    guide.enter("Draw rate, typed", "150");
    CHECK(fault_of(ui::Role::field, "Draw rate, typed") == "Type a number from 0% to 100%.");
    guide.type(guide.find(ui::Role::text_area, "Our team"), "Dee\nAnn 1850");
    CHECK_THAT(fault_of(ui::Role::text_area, "Our team"), StartsWith("Line 1: “Dee”"));
    guide.type(guide.find(ui::Role::text_area, "Our team"), "Ann 1,850\nBen 950\nAverage 1400");
    CHECK(fault_of(ui::Role::text_area, "Our team") == "None");
    CHECK(
        description_of(guide, guide.find(ui::Role::text_area, "Our team")) ==
        "Read as 2 players: Ann 1850; Ben 950.\nLine 3, “Average 1400”, is left out as a summary.");

    guide.go("#/lab/tree?tree=0,c,1,0,Roll%0A1,o,0.5,1,A%0A1,o,0.5,2,B");
    guide.press("A");
    guide.enter("Its chance", "0.6");
    CHECK(fault_of(ui::Role::field, "Its chance") == "The chances under “Roll” sum to 1.1, not 1.");
    guide.enter("Its payoff", "lots");
    CHECK_THAT(fault_of(ui::Role::field, "Its payoff"), ContainsSubstring("lots"));
}

TEST_CASE("a typed value whose brackets can be read in two allowed ways is asked about") {
    const ui::Quantity payoff{.range = {-5000, 5000}};
    CHECK_THAT(payoff.read("1.5(200)").error_or(""), ContainsSubstring("could be 1.52002 or 300,"));
    CHECK_THAT(payoff.read("(15)").error_or(""), ContainsSubstring("could be −15 or 15,"));
    for (const auto& [entry, value] :
         std::initializer_list<std::pair<const char*, double>>{{"1,300", 1300},
                                                               {"2*(1,300)", 2600},
                                                               {"3(200)", 600},
                                                               {"(10+5)", 15},
                                                               {"0.(6)", 2.0 / 3},
                                                               {"0.56 (56%)", 0.56}}) {
        CAPTURE(entry);
        CHECK_THAT(payoff.read(entry).value_or(0), near(value));
    }
    const ui::Quantity rating{.range = {100, 4000}};
    CHECK(rating.read("1.5(200)") == 300);
    CHECK(rating.read("(150)") == 150);
}

}  // namespace test
