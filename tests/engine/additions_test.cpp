// Everything that follows from an entry in a table, with no change to the engine.
#include <catch2/catch_test_macros.hpp>

#include "app/shell/contents.hpp"
#include "cli/text_command.hpp"
#include "course/load.hpp"
#include "support/commands.hpp"
#include "support/headless.hpp"
#include "weather.hpp"

namespace test {
namespace {

const app::Catalogue& weather_catalogue() {
    static const auto whole = app::catalogue_with({weather::add_weather});
    return whole;
}

course::Course weather_course(const std::string& forecast = "both_days(0.5)",
                              const std::string& truth = "false") {
    const course::Files files{
        {"course.md",
         "# Weather {#weather}\nSee the [diary](#/diary) and the [lab](#/lab/umbrella)."},
        {"1/chapter.md", "# Rain {#rain}\n## Odds {#odds}\n```forecast\n" + forecast +
                             "\n```\n> [!LAB] Umbrellas {#umbrella}"},
        {"1/quiz.md", "# Quiz\n## Due {#due level=beginner topic=rain/odds is=" + truth +
                          "}\nAfter a dry week, rain is due."}};
    return course::load_course(course::views_of(files), weather_catalogue().vocabulary());
}

}  // namespace

cli::Commands commands() { return cli::commands_with({weather::add_commands}); }

TEST_CASE("the check knows new blocks, kinds, labs and screens") {
    CHECK(problems_in(weather_course()).empty());
    const auto report = problems_in(weather_course("1 +", "maybe"));
    CHECK_THAT(report, StartsWith("1/chapter.md:4: "));
    CHECK_THAT(report, ContainsSubstring("1/quiz.md:2: A statement is true or false."));
}

TEST_CASE("a new block is drawn, searched and printed as text") {
    const auto course = weather_course();
    Headless guide(course, "#/read/rain", 1280, weather_catalogue());
    CHECK_THAT(guide.page_text(), ContainsSubstring("Drizzle: 25%"));
    guide.go("#/search?q=drizzle");
    CHECK_THAT(guide.output("Search results"), StartsWith("1 result"));
    CHECK_THAT(cli::course_text(course), ContainsSubstring("Drizzle: 25%"));
}

TEST_CASE("a new kind of question is practised, examined, counted and printed as text") {
    const auto course = weather_course();
    Headless guide(course, "#/quiz", 1280, weather_catalogue());
    guide.press("Check");
    CHECK(guide.output("Feedback") == "Choose one.");
    guide.press(guide.find(ui::Role::radio, "true"));
    guide.press("Check");
    guide.reload();
    CHECK(guide.output("Feedback") == "Not quite.");
    guide.go("#/progress");
    CHECK(guide.output("Mastered") == "0%");
    CHECK_THAT(guide.page_text(), ContainsSubstring("It is the other way round."));

    guide.now += 1000;
    guide.go("#/exam");
    guide.press("Start the exam");
    guide.press(guide.find(ui::Role::radio, "false"));
    guide.press("Hand in");
    guide.press("Yes, hand in");
    CHECK(guide.output("Your marks") == "1 of 1");
    CHECK_THAT(guide.page_text(), ContainsSubstring("It is false."));
    guide.go("#/progress");
    CHECK(guide.output("Mastered") == "100%");
    CHECK_THAT(cli::course_text(course),
               ContainsSubstring("# Answers\n\n## Due (due, beginner)\n\nIt is false."));
}

TEST_CASE("a new lab has a link, and keeps its inputs") {
    const auto course = weather_course();
    Headless guide(course, "#/lab/umbrella?rain=0.1", 1280, weather_catalogue());
    CHECK(guide.output("Chance of a dry day") == "90%");
    guide.enter("Chance of rain, typed", "60");
    guide.go("#/read/rain");
    CHECK(guide.output("Chance of a dry day") == "40%");
}

TEST_CASE("a new screen has a route and a place in the navigation") {
    const auto course = weather_course();
    Headless guide(course, "#/", 1280, weather_catalogue());
    guide.press(guide.find(ui::Role::link, "Diary"));
    CHECK(guide.app->title() == "Weather diary · Weather");
}

TEST_CASE("a new command has its options read, and is in the help") {
    CHECK(run_guide({"outlook", "Bergen"}).out == "3 days in Bergen");
    CHECK(run_guide({"outlook", "--days=7", "Bergen"}).out == "7 days in Bergen");
    CHECK(run_guide({"outlook", "Bergen", "--days", "10"}).code == 2);
    CHECK(run_guide({"outlook", "Bergen", "Oslo"}).code == 2);
    CHECK_THAT(run_guide({"--help"}).out,
               ContainsSubstring("Print the outlook") && ContainsSubstring("How far ahead"));
}

}  // namespace test
