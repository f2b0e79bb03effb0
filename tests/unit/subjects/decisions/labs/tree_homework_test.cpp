#include <catch2/catch_test_macros.hpp>
#include "subjects/decisions/trees.hpp"
#include "support/headless.hpp"
#include "support/layout_faults.hpp"

namespace test {
namespace {

void name_node(Headless& guide, const std::string& name) {
    guide.type(guide.find(ui::Role::field, "Name"), name);
}

void paste_outline(Headless& guide, const std::string& outline) {
    if (!guide.has(ui::Role::text_area, "Paste a tree")) guide.press("Save or open");
    guide.type(guide.find(ui::Role::text_area, "Paste a tree"), outline);
    guide.press("Open this text");
}

std::size_t count_in(std::string_view text, std::string_view part) {
    std::size_t count = 0;
    for (auto at = text.find(part); at != std::string_view::npos; at = text.find(part, at + 1))
        ++count;
    return count;
}

}  // namespace

TEST_CASE("the oil well and its survey are built from blank, and give the textbook's figures") {
    Headless guide("#/lab/tree");
    guide.pick("Blank");
    guide.press("Branch 1");
    name_node(guide, "Walk away");
    guide.press("Next branch");
    name_node(guide, "Drill");
    guide.enter("Its payoff", "−£70");
    guide.pick("Chance");
    guide.press("Add branch");
    guide.press("Branch 1");
    for (const auto& [name, chance, payoff] :
         {std::tuple{"Dry", "0.5", "0"}, {"Wet", "30%", "120"}, {"Soaking", "1/5", "270"}}) {
        name_node(guide, name);
        guide.enter("Its chance", chance);
        guide.enter("Its payoff", payoff);
        guide.press("Next branch");
    }
    CHECK(guide.output("Expected value") == "20");
    CHECK(guide.output("Value of perfect information") == "35");
    CHECK_THAT(guide.output("Break-even"),
               ContainsSubstring("Above 61.1%, choose “Walk away” in place of “Drill”"));

    guide.press("Add a report on Drill");
    guide.enter("Name of the report", "Survey");
    guide.enter("Its cost", "10");
    guide.press("Add to the tree");
    CHECK_THAT(guide.page_text(), ContainsSubstring("The chances under “Dry” sum to 0, not 1."));
    const std::array<std::string, 3> truths{"Dry", "Wet", "Soaking"};
    const std::array table{"0.6", "0.3", "0.1", "0.3", "0.4", "0.3", "0.1", "0.4", "0.5"};
    for (std::size_t cell = 0; cell < table.size(); ++cell)
        guide.enter(
            "Chance of Reading " + std::to_string(cell % 3 + 1) + " if " + truths.at(cell / 3),
            table.at(cell));
    CHECK_THAT(
        guide.output("Value of the report"),
        ContainsSubstring(
            "is worth 12.50 and costs 10. Perfect information in its place would be worth 35."));
    guide.press("Add to the tree");
    guide.reload();
    CHECK(guide.output("Expected value") == "22.50");
    CHECK(guide.output("Break-even").starts_with("Chance of “Dry” is now 50%."));
    CHECK_THAT(guide.output("Verdict"),
               ContainsSubstring("choose “Survey”. At “Reading 1”, choose “Walk away”."));
    CHECK(std::ranges::any_of(guide.find_all(ui::Role::figure), [](const auto* figure) {
        return figure->name.contains("The flipped tree") &&
               figure->name.contains("Reading 1, 41%") && figure->name.contains("Reading 3, 24%") &&
               figure->name.contains("Dry, 73.2%");
    }));

    // The report follows its event through a new name, and its copies follow a new cost.
    guide.press("Drill");
    name_node(guide, "Bore");
    guide.enter("Its payoff", "-80");
    CHECK(guide.output("Expected value") == "16.60");
    guide.press("Turn it into branches");
    CHECK(guide.output("Expected value") == "16.60");
    CHECK(!guide.has(ui::Role::button, "Edit the report"));
}

TEST_CASE("a link carries costs, the event to know and a risk tolerance") {
    const std::string drill =
        "0,c,1,-70,Well\n1,o,0.5,0,Dry\n1,o,0.3,120,Wet\n1,o,0.2,270,Soaking\n";
    Headless guide(tree_link(drill) + "&risk-tolerance=100");
    CHECK(guide.output("Expected value") == "20");
    CHECK(guide.output("Certainty equivalent") == "−19.55");
    guide.go(tree_link("money: £\ngoal: "
                       "minimise\n0,d,1,0,Cover\n1,o,1,300,Insure\n1,c,1,0,Fire\n2,o,0.01,20000,"
                       "Yes\n2,o,0.99,0,No\n") +
             "&know=fire");
    CHECK(guide.output("Expected value") == "£200");
    CHECK(guide.output("Worst outcome") == "£20,000");
    CHECK(guide.output("Value of perfect information") == "£197");
    guide.go(tree_link(drill) + "&know=Weather");
    CHECK_THAT(guide.page_text(), ContainsSubstring("The tree has no event of that name."));
}

TEST_CASE("passing over Payoff with an arrow key removes nothing") {
    Headless guide("#/lab/tree");
    guide.press("Gambit");
    guide.pick("Payoff");
    CHECK(guide.output("Expected value") == "0.528");
    guide.pick("Decision");
    guide.pick("Payoff");
    guide.pick("Chance");
    CHECK(guide.output("Expected value") == "0.528");
    guide.pick("Payoff");
    guide.press("Remove its branches");
    CHECK(guide.output("Expected value") == "0.50");
}

TEST_CASE("a quantity is used in several places, renamed, varied and removed") {
    Headless guide("#/lab/tree");
    guide.pick("Oil well");
    guide.press("Quantities");
    guide.press("Add a quantity");
    guide.enter("Value of x", "30");
    guide.press("Drill");
    guide.press("Wet");
    guide.enter("Its payoff", "=4x");
    guide.press("Next branch");
    guide.enter("Its payoff", "9 * X");
    guide.enter("Name of quantity 1", "oil price");
    CHECK(guide.find(ui::Role::field, "Name of quantity 1").get("aria-invalid") == "true");
    guide.enter("Name of quantity 1", "price");
    guide.enter("Value of price", "40");
    CHECK(guide.output("Expected value") == "50");
    guide.pick("price");
    CHECK_THAT(guide.output("Break-even"), ContainsSubstring("Below 23.33, choose “Walk away”"));
    guide.press("Remove price");
    CHECK(guide.output("Expected value") == "50");
    CHECK(guide.find(ui::Role::field, "Its payoff").value == "360");
}

TEST_CASE("a pasted subtree is the same event, whose chances can be brought back into line") {
    Headless guide("#/lab/tree");
    guide.pick("Oil well");
    guide.press("Drill");
    guide.press("Copy “Drill”");
    guide.press("Up to Oil well");
    guide.press("Walk away");
    guide.press("Paste");
    CHECK_THAT(guide.output("Verdict"), ContainsSubstring("“Walk away” or equally “Drill”"));
    guide.press("Dry");
    guide.enter("Its chance", "0.4");
    guide.press("Next branch");
    guide.enter("Its chance", "0.4");
    CHECK_THAT(guide.output("Verdict"),
               ContainsSubstring("“Dry” has 40% in one place and 50% in another"));
    CHECK(guide.output("Value of perfect information") == "None");
    guide.press("Up to Walk away");
    guide.press("Use these chances everywhere");
    CHECK(guide.output("Verdict").contains(
        "That is the whole of the best policy. The expected value is"));
    CHECK(guide.output("Expected value") == "32");
}

TEST_CASE("pasted text opens beside the learner's tree, and bad text loses nothing") {
    Headless guide("#/lab/tree");
    name_node(guide, "Mine");
    paste_outline(guide, "A\n  B = lots");
    CHECK(guide.find(ui::Role::text_area).get("aria-invalid") == "true");
    CHECK(guide.output("Expected value") == "0.528");
    paste_outline(guide, std::string("risk tolerance: 500\n") + well_outline);
    CHECK(guide.output("Certainty equivalent") == "9.769");
    CHECK(guide.has(ui::Role::button, "Saved trees (2)"));
    const auto saved = guide.download("Save as text");
    guide.press("Go back to mine");
    CHECK(guide.output("Expected value") == "0.528");
    guide.choose("Open a text file", {{.name = saved.name, .bytes = saved.bytes}});
    CHECK(guide.output("Certainty equivalent") == "9.769");
}

TEST_CASE("names stay text in the saved picture and table") {
    Headless guide(tree_link("0,d,1,0,Plan\n1,o,1,-2.5,=1+1\n1,o,1,3,<script>&\n"));
    guide.press("Save or open");
    const auto svg = guide.download("Save as SVG");
    CHECK(svg.name == "Plan.svg");
    CHECK_THAT(svg.bytes, ContainsSubstring(">&#60;script&#62;&#38;</text>"));
    CHECK_THAT(guide.download("Save as CSV: the tree").bytes,
               ContainsSubstring("\"'=1+1\",\"Plan\",\"Payoff\",1,,-2.5,-2.5,\"No\"\r\n"));
}

TEST_CASE("a large tree is folded on screen, but whole on paper and in its picture") {
    std::string deep;
    for (int depth = 0; depth < 30; ++depth)
        deep +=
            std::to_string(depth) + ",d,1,0,Go on\n" + std::to_string(depth + 1) + ",o,1,1,High\n";
    Headless guide;
    for (const auto& [text, tips] : {std::pair{wide_tree(), 166U}, {deep, 30U}}) {
        guide.go(tree_link(text));
        CHECK(count_in(guide.find(ui::Role::figure).name, "High") < 10);
        CHECK(!guide.has(ui::Role::scroller, ""));
        CHECK(count_in(guide.app->print(), "},\"High") >= tips);
        guide.press("Save or open");
        CHECK(count_in(guide.download("Save as SVG").bytes, ">High") == tips);
        guide.press("Show all");
        CHECK(count_in(guide.find(ui::Role::figure).name, "High") == tips);
    }
    guide.press("Zoom in");
    CHECK(guide.has(ui::Role::scroller, ""));
    guide.press("Fit");
    CHECK(!guide.has(ui::Role::scroller, ""));
}

TEST_CASE("every panel of the tree lab fits every screen", "[layout]") {
    Headless guide("#/lab/tree");
    paste_outline(
        guide,
        std::string("money: CHF\nrisk tolerance: 900\nlet a_long_name_for_a_price = 1234567\n") +
            survey_outline + well_outline);
    for (const char* panel :
         {"Tornado chart", "Money and goal", "Strategies", "Quantities", "Edit the report"}) {
        guide.press(panel);
        for (const float width : {320.0F, 820.0F, 1280.0F}) {
            CAPTURE(panel, width);
            guide.surface.viewport.coarse_pointer = width < 1000;
            guide.resize(width);
            CHECK_THAT(layout_faults(guide), Equals(""));
            CHECK_THAT(figure_faults(guide), Equals(""));
        }
    }
}

}  // namespace test
