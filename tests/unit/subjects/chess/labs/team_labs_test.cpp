#include <catch2/catch_test_macros.hpp>

#include "support/headless.hpp"

namespace test {

TEST_CASE("with Black on board 1, White's advantage counts against us") {
    const Headless guide("#/lab/team?ours=2000&theirs=2000&white=400&black-first=1");
    CHECK(guide.output("Expected match score") == "0.0909");
    CHECK_THAT(guide.page_text(), ContainsSubstring("1 Black"));
}

TEST_CASE(
    "the team lab gives the match score at once, and the best order when its worker answers") {
    Headless guide("#/lab/team?ours=2000,1500&theirs=2500,2000&draws=0");
    CHECK(guide.output("Expected match score") == "0.0532");
    CHECK(guide.output("Best order score") == "…");
    guide.workers.finish_all();
    guide.update();
    CHECK(guide.output("Best order score") == "0.2516");
    guide.press("Use this order");
    CHECK(guide.find(ui::Role::text_area, "Our team").value == "1500,2000");
    CHECK(guide.output("Expected match score") == "0.2516");
    CHECK(guide.output("Best order score") == "…");
}

TEST_CASE("the best order stays listed while a slider moves, but not for another team") {
    Headless guide("#/lab/team?ours=2000,1500&theirs=2500,2000&draws=0");
    guide.workers.finish_all();
    guide.update();
    guide.type(guide.find(ui::Role::slider, "Draw rate"), "0.1");
    CHECK(guide.output("Best order score") == "…");
    CHECK(guide.has(ui::Role::button, "Use this order"));
    guide.type(guide.find(ui::Role::text_area, "Our team"), "2100,1500");
    CHECK_FALSE(guide.has(ui::Role::button, "Use this order"));
}

TEST_CASE("the team lab shows a capped draw rate, a broken rule and a search as such") {
    const auto settled = [](Headless& guide, std::string_view address) {
        guide.go(address);
        for (int request = 0; request < 2; ++request) {
            guide.workers.finish_all();
            guide.update();
        }
    };
    Headless guide;
    settled(guide, "#/lab/team?draws=0.8");
    CHECK_THAT(guide.page_text(), ContainsSubstring("capped at 72.0%"));
    settled(guide, "#/lab/team?ours=2350,2500,2450,2400&rule=1");
    CHECK_THAT(guide.output("Verdict"), StartsWith("This order breaks"));
    CHECK(guide.output("Best order score") == "0.2623");
    settled(guide,
            "#/lab/"
            "team?rule=1&ours=900,800,700,600,500,400,300,200,100&theirs=900,800,700,600,500,400,"
            "300,200,100");
    CHECK_THAT(guide.output("Verdict"), ContainsSubstring("from a search"));
}

TEST_CASE("a half-typed team is kept through a reload, and a bad one in a link gives the default") {
    Headless guide("#/read/teams");
    guide.type(guide.find(ui::Role::text_area, "Our team"), "Ann 2500\nBen");
    guide.reload();
    CHECK(guide.find(ui::Role::text_area, "Our team").value == "Ann 2500\nBen");
    guide.go("#/lab/team?ours=abc&trials=10000000001");
    CHECK_THAT(guide.page_text(), ContainsSubstring("“ours” cannot be used") &&
                                      ContainsSubstring("from 1 to 10000000000"));
    CHECK(guide.output("Expected match score") == "0.2623");
}

TEST_CASE("changing an input removes a simulation's result, and its late chunks are ignored") {
    Headless guide("#/lab/team?trials=1000");
    guide.press("Simulate");
    guide.enter("Draw rate, typed", "40%");
    guide.workers.finish_all();
    guide.update();
    CHECK(guide.output("Simulated score") == "–");
    CHECK_THAT(guide.output("Simulation status"), StartsWith("Ready"));
}

TEST_CASE("the risk lab opens on the Hard example, and advises safety when ahead") {
    Headless guide("#/lab/risk");
    CHECK(guide.output("Expected match score") == "0.2623");
    CHECK(guide.output("Gain from inverting") == "+0.0118");
    CHECK(guide.output("Advice") == "Play sharp. It is worth 0.075 more in match score.");
    guide.go("#/lab/risk?ahead=1&lead=100");
    CHECK_THAT(guide.output("Advice"), StartsWith("Play safe. It is worth 0.175"));
    CHECK_THAT(guide.output("Verdict"), StartsWith("Welcome draws."));
}

TEST_CASE("the season lab gives the reference gain against a level field") {
    const Headless guide("#/lab/season?spread=0");
    CHECK(guide.output("Gain from sharp play") == "+1.19");
}

TEST_CASE("the season lab plots final places only once it has some") {
    Headless guide("#/lab/season?trials=100");
    CHECK(guide.find_all(ui::Role::figure).size() == 1);
    guide.press("Simulate");
    guide.workers.finish_all();
    guide.update();
    CHECK(guide.find_all(ui::Role::figure).size() == 2);
}

}  // namespace test
