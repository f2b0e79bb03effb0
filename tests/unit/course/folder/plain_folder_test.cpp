#include <catch2/catch_test_macros.hpp>
#include <set>

#include "app/shell/catalogue.hpp"
#include "cli/files.hpp"
#include "cli/text_command.hpp"
#include "course/folder/pack.hpp"
#include "course/likeness.hpp"
#include "course/search.hpp"
#include "document/ids.hpp"
#include "document/svg.hpp"
#include "support/headless.hpp"
#include "support/layout_faults.hpp"
#include "support/notes.hpp"

namespace test {
namespace {

course::Files sample_notes() {
    return cli::read_course_folder("tests/fixtures/notes", catalogue().vocabulary()).value();
}

std::string addresses_of(const course::Course& loaded) {
    std::string all;
    for (const auto& chapter : loaded.chapters) all += chapter.address + " ";
    return all;
}

}  // namespace

TEST_CASE("a plain folder is a course, with only its unknown commands as problems") {
    const auto loaded = test::load(sample_notes());
    CHECK(loaded.home.title() == "Notes");
    CHECK(addresses_of(loaded) == "#/read/testing-seed #/read/sowing ");
    CHECK(loaded.chapters[0].sections.at(1).id() == "readings-1");
    CHECK(problems_in(loaded) ==
          "Week 12.md:15: \\sow is not a known command.\nWeek 12.md:15: \\reap is not a known "
          "command.\n");
    CHECK_THAT(cli::course_text(loaded), ContainsSubstring("5. Test half all") &&
                                             ContainsSubstring("[1] Of two hectares.") &&
                                             !ContainsSubstring("17"));
    for (const float width : {320.0F, 1280.0F}) {
        for (const auto* page : loaded.pages())
            CHECK_THAT(layout_faults(Headless(loaded, page->address, width)), Equals(""));
    }
}

TEST_CASE("what is handed out has the linked files, and neither other files nor comments") {
    auto files = sample_notes();
    CHECK(!files.contains("files/marks.csv"));
    files["files/marks.csv"] = "A,17";
    files["Week 1.md"] = "---\nanswer: A,17\ntitle: \"Ann's\"\n---\n[//]: # (A,17)\n";
    const auto pack = course::without_unused_files(course::pack(course::views_of(files)),
                                                   catalogue().vocabulary());
    CHECK_THAT(pack, ContainsSubstring("1,clear") && ContainsSubstring("<svg") &&
                         !ContainsSubstring("A,17") && !ContainsSubstring("exam question"));
    const auto unpacked = course::unpack(pack).value_or(course::FileViews());
    const auto handed_out = test::load({unpacked.begin(), unpacked.end()});
    CHECK(handed_out.id() == test::load(files).id());
    CHECK(cli::course_text(handed_out) == cli::course_text(test::load(files)));
}

TEST_CASE("a link lands on a small heading or a footnote, and details open") {
    const auto loaded = test::load(sample_notes());
    Headless guide(loaded, "#/read/sowing/in-code", 390);
    CHECK(guide.requests.focus == guide.find(ui::Role::heading, "In code").id);
    guide.go("#/read/testing-seed/footnote-1");
    CHECK(guide.requests.focus == guide.find_all(ui::Role::item).back()->id);
    CHECK_THAT(guide.page_text(), !ContainsSubstring("one bad sack"));
    CHECK_THAT(guide.app->print(), ContainsSubstring("one bad sack"));
    guide.update();
    guide.press("Why test at all?");
    CHECK_THAT(guide.page_text(), ContainsSubstring("one bad sack"));
}

TEST_CASE("files get their order, titles and roles from their names and contents") {
    const auto loaded =
        test::load({{"README.md", "# Farming\n\n[a](b/) [b](a%2010) [c](./A.html#top)"},
                    {"LICENSE.md", "Free"},
                    {"a 10.md", "# Same"},
                    {"a 9.md", "# Same"},
                    {"a.md", "Words"},
                    {"b/1.md", "## Only\n\n### Part"},
                    {"b/README.md", "# One\n\n# Two"},
                    {"c.md", "---\ntitle: Stated\n---\n# First\n# Second"},
                    {"quiz.md", "# Friday\n\n1. Why?"},
                    {"cards.md", "# Cards\n\n## What? {#what level=beginner topic=a}\n\nThat."},
                    {"pages/x.md", "# Settings"}});
    CHECK(loaded.id() == "farming");
    CHECK(addresses_of(loaded) ==
          "#/read/a #/read/same #/read/same-a-10 #/read/one #/read/only #/read/stated "
          "#/read/friday ");
    CHECK(loaded.chapters[4].sections.at(0).id() == "part");
    CHECK(loaded.chapters[5].sections.size() == 2);
    CHECK(loaded.items("cards").size() == 1);
    CHECK(loaded.references.at(0).address == "#/settings-x");
    CHECK_THAT(problems_in(loaded), Equals(""));
    CHECK_THAT(check_report({{"a.md", "# A"}, {"cards.md", "# C\n\n## No id\n\n- [x] Right"}}),
               ContainsSubstring("needs an id"));
}

TEST_CASE("a chapter without sections can be read") {
    const auto loaded = test::load(notes_with("Words."));
    Headless guide(loaded, "#/read/week");
    guide.scroll_to(0);
    guide.go("#/");
    CHECK_THAT(guide.page_text(), ContainsSubstring("1 of 1 sections read"));
}

TEST_CASE("a title and a code host's anchor for it give one id, which never changes") {
    CHECK(document::id_from("1.2 Bayes’ rule & Łódź_x") == "12-bayes-rule-lodz-x");
    CHECK(document::id_from("12-bayes-rule--łódź_x") == "12-bayes-rule-lodz-x");
    CHECK(document::id_from("Итог 2") == document::id_from("итог-2"));
    CHECK(document::id_from("Итог 2") == "2-pxnxgojg");
    CHECK_THAT(
        check_report(
            {{"a.md", "# A\n## Итог\n## Итог\n[a](#итог-1) [b](#%D0%B8%D1%82%D0%BE%D0%B3)"}}),
        Equals(""));
}

TEST_CASE("a revised folder keeps its progress, and an unrelated one never gets it") {
    std::string known;
    const auto name_of = [&](const course::Files& files) {
        auto found = course::recognise(test::load(files), known);
        known = found.known;
        return found.name;
    };
    auto files = sample_notes();
    const auto first = name_of(files);
    files["Week 1.md"] = "# Soil\n\nClay holds water, and sand lets it through.";
    files["Week 3.md"] += "\nA new paragraph at the end.";
    files[course::name_file] = "farming-final";
    CHECK(name_of(files) == first);

    const course::Files unrelated{{"Week 3.md",
                                   "# Testing seed\n\nA seed is the first state of a generator of "
                                   "random numbers, and a test needs the same one each time."}};
    REQUIRE(test::load(unrelated).id() == first);
    const auto second = name_of(unrelated);
    CHECK(second != first);
    CHECK(name_of(sample_notes()) == first);
    CHECK(name_of(unrelated) == second);

    CHECK(name_of({{"course.md", "# Ours {#ours}"}}) == "ours");
    CHECK(name_of({{"README.md", "# Ours"}}) != "ours");
}

TEST_CASE("the preview reads linked files in a second go, and a refusal replaces its verdict") {
    using enum ui::ChosenFile::State;
    const auto loaded = test::load(notes_with("Fine."));
    Headless guide(loaded, "#/teach");
    guide.app->delivery().previewing = true;
    guide.update();
    CHECK_THAT(guide.output("Course check"), StartsWith("No problems found"));
    guide.choose("Open a course folder", {{.name = "a.pdf", .state = other_ending, .folder = "f"}});
    CHECK_THAT(guide.page_text(),
               ContainsSubstring("no Markdown files") && !ContainsSubstring("No problems found"));

    guide.choose("Open a course folder", {{.name = "A.pdf", .state = other_ending, .folder = "f"},
                                          {.name = "b.pdf", .state = other_ending, .folder = "f"},
                                          {.name = "c.md", .bytes = "[a](a.pdf)", .folder = "f"}});
    CHECK(guide.requests.choose_files.value_or(ui::FileChooser()).names ==
          std::vector<std::string>{"A.pdf"});
}

TEST_CASE("a linked file has a limit, and one that nothing links to has none") {
    auto files = notes_with("[Slides](slides.pdf)");
    CHECK(test::load(files).wanted_files == std::set<std::string>{"slides.pdf"});
    files["slides.pdf"].resize(20'000'001);
    CHECK_THAT(check_report(files), ContainsSubstring("the limit is 20 MB"));
    files["week.md"] = "Words";
    CHECK_THAT(check_report(files), Equals(""));
}

TEST_CASE("an SVG has its size, unless a browser could not show all of it") {
    const auto read = [](const std::string& attributes, const std::string& inside = "") {
        const auto picture = document::read_svg(
            "<?xml version='1.0'?><!-- <x> --><svg xmlns='http://www.w3.org/2000/svg' " +
            attributes + ">" + inside + "</svg>");
        return picture ? std::to_string(picture->width) + "×" + std::to_string(picture->height)
                       : picture.error();
    };
    CHECK(read("width='72pt' height='2in'") == "96×192");
    CHECK(read("width='100%' viewBox='0,0, 800 200'") == "800×200");
    CHECK(read("height='50' viewBox='0 0 4 1'", "<use href='#a'/><text>&lt;&#160;</text>") ==
          "200×50");
    CHECK_THAT(read("", "<image href='https://a.example/b.png'/>"),
               ContainsSubstring("never fetched"));
    CHECK_THAT(read("", "<g>"), ContainsSubstring("not well-formed"));
    CHECK_THAT(read("", "<text>R&D</text>"), ContainsSubstring("not well-formed"));
    CHECK_THAT(document::read_svg("<svg/>").error_or(""), ContainsSubstring("needs xmlns"));
}

TEST_CASE("text in any script can be searched") {
    const course::SearchIndex index(
        test::load(notes_with("Ожидаемая полезность; giá trị kỳ vọng; 期望效用很高; 기대효용은; "
                              "ค่าคาดหวังสูง; القِيمة; ΑΞΙΑΣ; अपेक्षित मूल्य; CO<sub>2</sub>")));
    for (const auto* query :
         {"ОЖИДАЕМ", "gia tri", "效用", "기대", "คาดหวัง", "القيمة", "αξίας", "मूल्य", "co2"}) {
        CAPTURE(query);
        CHECK(index.find(query).size() == 1);
    }
    CHECK(index.find("用效").empty());
}

TEST_CASE("a course's language marks its own words, and gives its numbers a comma") {
    const auto loaded =
        test::load({{"a.md",
                     "---\nlang: de\n---\n# Titel\n\n## S\n\nEtwa {1/4}.\n\n> [!LAB] L {#l}\n> "
                     "```lab\n> slider x: Wert\n> range: 0 to 2000\n> step: 0.001\n> start: 0.5\n> "
                     "output: Doppelt\n> show: {2 * x:2}\n> ```"}});
    Headless guide(loaded, "#/read/titel");
    CHECK(guide.find(ui::Role::paragraph, "Etwa 0,25.").get("lang") == "de");
    CHECK(!guide.find(ui::Role::paragraph, "Chapter 1").get("lang"));
    CHECK(guide.find(ui::Role::slider).get("aria-valuetext") == "0,500");
    guide.enter("Wert, typed", "1,250");
    CHECK(guide.output("Doppelt") == "2,50");
    CHECK_THAT(check_report({{"a.md", "---\nlang: Klingon!\n---\n"}}),
               ContainsSubstring("should be a code"));
}

}  // namespace test
