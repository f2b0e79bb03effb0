#include <catch2/catch_test_macros.hpp>
#include "course/search.hpp"
#include "support/headless.hpp"

namespace test {

TEST_CASE("the home page and the sidebar lead to a page with every lab") {
    Headless guide;
    const auto links_to = [&](const std::string& address) {
        return std::ranges::count_if(guide.find_all(ui::Role::link), [&](const auto* link) {
            return link->get("href") == address;
        });
    };
    CHECK(links_to("#/labs") == 2);
    guide.go("#/labs");
    REQUIRE(real_course().labs().size() > 20);
    for (const auto& place : real_course().labs()) CHECK(links_to("#/lab/" + place.block->id) == 1);
}

TEST_CASE("a link from a search opens the details that hide its words, which can be closed again") {
    const auto loaded =
        load({{"notes.md",
               "# Seeds\n\n## Sowing\n\nSoil.\n\n<details><summary>More</summary>\n\nA mouldy "
               "sack.\n\n</details>\n"}});
    Headless guide(loaded, "#/search?q=sack%20mould");
    guide.go(std::string(guide.find_all(ui::Role::link).back()->get("href").value_or("")));
    CHECK(guide.requests.select == "mouldy");
    CHECK(guide.requests.focus == guide.find(ui::Role::paragraph, "A mouldy sack.").id);
    guide.press("More");
    CHECK(!guide.page_text().contains("mouldy"));
}

TEST_CASE("search finds the guide's own screens, of those that the course has") {
    const auto found = [](Headless& guide, const std::string& words) {
        guide.go("#/search?q=" + words);
        const auto links = guide.find_all(ui::Role::link);
        return std::string(links.back()->get("href").value_or(""));
    };
    Headless guide;
    CHECK(found(guide, "dark%20mode") == "#/settings");
    CHECK(found(guide, "homework%20link") == "#/assign");

    const auto notes = load({{"notes.md", "# Seeds\n\nSoil.\n"}});
    Headless without_questions(notes, "#/search?q=homework%20link");
    CHECK(without_questions.output("Search results").starts_with("Nothing found"));
}

TEST_CASE("without the whole phrase, sections that dwell on its longest word come first") {
    const auto notes = load({{"notes.md",
                              "# Seeds\n\n## Passing\n\nGermination: a sack, a sack, a sack.\n\n"
                              "## Dwelling\n\nGermination is slow. Germination needs no sack.\n"}});
    const auto hits = course::SearchIndex(notes).find("sack germination");
    REQUIRE(hits.size() == 2);
    CHECK(hits[0].title == "Dwelling");
    CHECK(hits[0].snippet[1].text == "Germination");
}

TEST_CASE("a screen with no row in the menu marks the one that leads to it") {
    for (const auto& [address, row] :
         {std::pair{"#/assign", "#/teach"}, {"#/class", "#/teach"}, {"#/lab/gambit", "#/labs"}}) {
        const Headless guide(address);
        std::string marked;
        for (const auto* link : guide.find_all(ui::Role::link)) {
            if (link->get("aria-current")) marked += link->get("href").value_or("");
        }
        CHECK(marked == row);
    }
}

TEST_CASE("a phone has the whole names of the ranked gambits, broken after their dashes") {
    const Headless guide("#/lab/ranking", 390);
    CHECK_THAT(guide.page_text(), ContainsSubstring("Boden–Kieseritzky–Morphy"));
    CHECK(!guide.page_text().contains("Swipe sideways"));
}

TEST_CASE("a written question's hint stays open until it is closed") {
    Headless guide("#/written?chapter=clock");
    guide.press("Hint");
    guide.type(guide.find(ui::Role::text_area), "Time");
    guide.go("#/read/clock");
    guide.go("#/written?chapter=clock");
    guide.reload();
    CHECK(guide.find_all(ui::Role::note, "Hint").size() == 1);
    guide.press("Hide hint");
    CHECK(!guide.has(ui::Role::note, "Hint"));
}

}  // namespace test
