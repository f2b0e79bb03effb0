#include <catch2/catch_test_macros.hpp>

#include "subjects/decisions/trees.hpp"
#include "support/headless.hpp"

namespace test {

TEST_CASE("the tree lab's presets give the examples' values, and must-win flips example 4") {
    Headless guide("#/lab/tree");
    CHECK(guide.output("Expected value") == "0.528");
    guide.pick("Example 4");
    CHECK(guide.output("Expected value") == "0.55");
    CHECK_THAT(guide.output("Verdict"), ContainsSubstring("choose “Quiet line”"));
    guide.press(guide.find(ui::Role::checkbox));
    CHECK(guide.output("Expected value") == "0.40");
    CHECK_THAT(guide.output("Verdict"), ContainsSubstring("choose “Gambit”"));
    guide.press(guide.find(ui::Role::checkbox));
    guide.pick("Business");
    CHECK(guide.output("Expected value") == "145");
    CHECK(guide.output("Worst outcome") == "−150");
}

TEST_CASE("the sensitivity plot is there before any node is selected") {
    const Headless guide("#/lab/tree");
    // Never declined, the gambit is worth 0.4 × 0.78 + 0.6 × 0.38. Always declined, it is worth
    // 0.5.
    CHECK(guide.has(
        ui::Role::figure,
        "Sensitivity. Quiet line goes from 0.50 to 0.50. Gambit goes from 0.54 to 0.50. "));
}

TEST_CASE("a simulation with only one outcome promises no margin of error") {
    const Headless guide(tree_link("0,d,1,0,Start\n1,o,1,0.25,Only\n"));
    CHECK_THAT(guide.page_text(), ContainsSubstring("every run gives 0.2500."));
}

TEST_CASE("a tree rolls back one explained step at a time") {
    Headless guide("#/lab/tree");
    guide.press("Step by step");
    CHECK_THAT(guide.find(ui::Role::figure).name, !ContainsSubstring("0.54"));
    CHECK(guide.output("Expected value") == "?");
    guide.press("Next step");
    CHECK_THAT(guide.output("Rollback step"), ContainsSubstring("0.4 × 0.78 + 0.6 × 0.38 = 0.54."));
    guide.press("Next step");
    guide.press("Next step");
    CHECK_THAT(guide.output("Rollback step"),
               ContainsSubstring("best branch: “Gambit”, worth 0.528"));
}

TEST_CASE("adding, renaming and removing can each be undone, and the tree survives a reload") {
    Headless guide("#/lab/tree");
    guide.press("Add branch");
    guide.press("Branch 3");
    for (const char* typed : {"R", "Resign, or 100% & more"})
        guide.type(guide.find(ui::Role::field, "Name"), typed);
    guide.enter("Its payoff", "0,9");
    CHECK_THAT(guide.output("Verdict"), ContainsSubstring("choose “Resign, or 100% & more”"));
    guide.press("Remove “Resign, or 100% & more”");
    CHECK(guide.output("Expected value") == "0.528");
    guide.press("Undo");
    CHECK(guide.output("Expected value") == "0.90");
    guide.press("Undo");
    guide.press("Undo");
    CHECK(guide.find(ui::Role::field, "Name").value == "Branch 3");
    guide.press("Redo");
    guide.press("Redo");
    guide.go("#/lab/tree");
    guide.reload();
    CHECK_THAT(guide.output("Verdict"), ContainsSubstring("choose “Resign, or 100% & more”"));
    guide.press("Reset");
    guide.press("Undo");
    CHECK(guide.output("Expected value") == "0.90");
}

TEST_CASE("chances that are negative or do not sum to 1 are flagged at their node") {
    Headless guide(tree_link("0,c,1,0,Roll\n1,o,0.7,1,A\n1,o,0.2,2,B\n1,o,0.1,3,C\n"));
    CHECK(guide.output("Expected value") == "1.40");
    guide.press("C");
    guide.enter("Its chance", "20%");
    CHECK(guide.output("Verdict") ==
          "Mend the tree first. The chances under “Roll” sum to 1.1, not 1.");
    CHECK_THAT(guide.find(ui::Role::figure).name,
               ContainsSubstring("Roll is a chance node with a fault"));
    guide.go(tree_link("0,c,1,0,Roll\n1,o,1.2,1,A\n1,o,-0.2,2,B\n"));
    CHECK_THAT(guide.output("Verdict"), ContainsSubstring("is negative"));
    guide.go(tree_link("0,c,1,0,Roll\n1,o,0,3,A\n1,o,0,3,B\n1,o,0,3,C\n"));
    for (const char* name : {"A", "B", "C"}) {
        guide.press(name);
        guide.enter("Its chance", "1/3");
        guide.press("Up to Roll");
    }
    CHECK(guide.output("Expected value") == "3");
}

TEST_CASE("trees of hundreds of nodes, wide or deep, travel in a link and simulate") {
    std::string wide = "0,d,1,0,Start\n";
    for (int option = 1; option <= 100; ++option) {
        wide += "1,c,1,0,Option " + std::to_string(option) + "\n2,o,0.5,0,Low\n2,o,0.5," +
                std::to_string(option) + ",High\n";
    }
    std::string deep;
    for (int depth = 0; depth < 220; ++depth) deep += std::to_string(depth) + ",c,1,0,Link\n";
    Headless guide(tree_link(wide));
    CHECK(guide.output("Expected value") == "50");
    guide.go(tree_link(deep + "220,o,1,7,End\n") + "&trials=100");
    for (int depth = 0; depth < 8; ++depth) guide.press("Link");
    guide.press("Simulate");
    guide.workers.finish_all();
    guide.update();
    CHECK(guide.output("Simulated score") == "7.0000");
}

TEST_CASE("tied choices are both named, and a new chance node splits evenly") {
    Headless guide(tree_link("0,d,1,0,Start\n1,o,1,0.0004,A\n1,o,1,0.0004,B\n"));
    CHECK_THAT(guide.output("Verdict"), ContainsSubstring("choose “A” or equally “B”"));
    CHECK(guide.output("Expected value") == "0.0004");
    guide.press("A");
    guide.pick("Chance");
    CHECK_THAT(guide.find(ui::Role::figure).name, ContainsSubstring("Branch 2, 50%"));
}

TEST_CASE("a saved tree can be had back after a link's tree was changed") {
    Headless guide("#/lab/tree");
    guide.pick("Business");
    guide.go(tree_link("0,o,1,7,Gift\n"));
    guide.enter("Its payoff", "8");
    guide.press("Go back to mine");
    guide.go("#/lab/tree");
    CHECK(guide.output("Expected value") == "145");
}

}  // namespace test
