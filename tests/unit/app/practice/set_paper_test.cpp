#include <catch2/catch_test_macros.hpp>

#include "practice/papers/exam.hpp"
#include "progress/keys.hpp"
#include "support/answering.hpp"
#include "support/homework.hpp"
#include "support/layout_faults.hpp"

namespace test {
namespace {

std::vector<practice::Asked> open_questions(const Headless& guide) {
    return practice::questions_of(homework_course(), practice::open_papers(*guide.store).at(0));
}

/// One letter for each marked question: r for right, w for wrong, and - for none.
void sit_homework(Headless& guide, std::string_view answers, const std::string& essay = "") {
    const auto questions = open_questions(guide);
    for (std::size_t index = 0; index < answers.size(); ++index) {
        if (answers[index] != '-') give_answer(guide, *questions.at(index), answers[index] == 'r');
        CHECK_THAT(layout_faults(guide), Equals(""));
        guide.press("Next");
    }
    if (!essay.empty()) guide.type(guide.find(ui::Role::text_area), essay);
    guide.press("Hand in");
    guide.press("Yes, hand in");
    guide.now += practice::minute;
}

ui::ChosenFile file_of_pupil(const std::string& name, std::initializer_list<const char*> attempts,
                             const std::string& essay) {
    Headless guide(homework_course(), homework_link);
    guide.enter("Your name", name);
    for (const auto* answers : attempts) {
        if (guide.has(ui::Role::output, "Your marks")) guide.press("Resit with new numbers");
        sit_homework(guide, answers, essay);
    }
    auto file = guide.download("Save the file for your teacher");
    // Every headless guide names its page loads alike, which would make these one profile's.
    for (auto at = file.bytes.find("load-"); at != std::string::npos;
         at = file.bytes.find("load-", at))
        file.bytes.replace(at, 4, std::to_string(name.size()));
    return {.name = file.name, .bytes = file.bytes};
}

}  // namespace

TEST_CASE("a set paper waits for Start, outlasts a reload and is marked by parts") {
    Headless guide(homework_course(), homework_link, 320);
    CHECK_THAT(guide.page_text(), StartsWith("Week 1\n7 questions · 9 marks") &&
                                      ContainsSubstring("not for exams that count"));
    guide.press("Start");
    guide.press("Question 3");
    const auto order = options_shown(guide);
    guide.reload();
    CHECK(options_shown(guide) == order);
    guide.press("Question 1");
    sit_homework(guide, "rrwrr-", "Quiet days.\n\n*Few* sales.");
    CHECK(guide.output("Your marks") == "7 of 9");
    CHECK_THAT(guide.page_text(), ContainsSubstring("Quiet days.\n\n*Few* sales.") &&
                                      ContainsSubstring("It may sell too few jars") &&
                                      ContainsSubstring("The right answer"));
    CHECK_THAT(layout_faults(guide), Equals(""));
    guide.visit();
    CHECK(guide.output("Your marks") == "7 of 9");
}

TEST_CASE("a pupil is told of an answer that cannot be read, and that time ran out") {
    Headless guide(homework_course(), "#/exam?questions=drill/takings&minutes=1");
    guide.press("Start");
    guide.type(guide.find(ui::Role::field), "160 or so");
    guide.press("Hand in");
    CHECK_THAT(guide.page_text(),
               ContainsSubstring("Question 1 has an answer that cannot be read.") &&
                   ContainsSubstring("1 of 1 answered · 1:00 left"));
    guide.now += 5 * practice::minute;
    guide.update();
    CHECK_THAT(guide.page_text(), ContainsSubstring("Time ran out"));
    guide.press("Resit with new numbers");
    sit_homework(guide, "");
    CHECK_THAT(guide.page_text(), !ContainsSubstring("Time ran out"));
}

TEST_CASE("a paper without solutions gives marks and feedback, and no answer") {
    Headless guide(homework_course(), std::string(homework_link) + "&solutions=0", 320);
    guide.press("Start");
    sit_homework(guide, "www-w-", "Rent.");
    CHECK(guide.output("Your marks") == "0 of 9");
    CHECK_THAT(guide.page_text(),
               ContainsSubstring("The two were added.") && !ContainsSubstring("Solution") &&
                   !ContainsSubstring("right answer") && !ContainsSubstring("The answer is") &&
                   !ContainsSubstring("Model answer") && !ContainsSubstring("It is owed on a day"));
    CHECK_THAT(layout_faults(guide), Equals(""));
}

TEST_CASE("a resit has the same questions and other numbers, and both papers are kept") {
    Headless guide(
        homework_course(),
        "#/exam?questions=drill/takings,DRILL/takings,%20quiz/rent-rises,,quiz/rent-rises");
    guide.press("Start");
    const auto first = open_questions(guide);
    REQUIRE(first.size() == 3);
    CHECK(first[0]->givens != first[1]->givens);
    sit_homework(guide, "rwr");
    CHECK(guide.output("Your marks") == "2 of 3");
    guide.press("Resit with new numbers");
    CHECK(open_questions(guide).at(0)->givens != first[0]->givens);
    sit_homework(guide, "rrr");
    CHECK_THAT(guide.text(guide.find(ui::Role::bullets, "Your papers")),
               ContainsSubstring("2 of 3") && ContainsSubstring("3 of 3"));
}

TEST_CASE("a link with questions that the course lacks says which") {
    Headless guide(homework_course(), "#/exam?questions=quiz/gone,quiz/change,cards/x");
    CHECK_THAT(guide.page_text(), ContainsSubstring("no question “quiz/gone” or “cards/x”") &&
                                      ContainsSubstring("1 question · 1 mark"));
    std::string too_many = "#/exam?questions=";
    for (int count = 0; count < 101; ++count) too_many += "drill/takings,";
    for (const auto& link : {std::string("#/exam?questions=quiz/gone"), too_many}) {
        guide.go(link);
        CHECK_THAT(guide.page_text(), ContainsSubstring("no paper that can be sat"));
        CHECK(!guide.has(ui::Role::button, "Start"));
    }
}

TEST_CASE("the next pupil at a computer sits the paper in a profile of their own") {
    Headless guide(homework_course(), homework_link);
    guide.enter("Your name", "Ann");
    sit_homework(guide, "r");
    guide.press("I am not Ann");
    guide.enter("Your own name", "Ben");
    guide.press("Start");
    sit_homework(guide, "-");
    CHECK(guide.output("Your marks") == "0 of 9");
    guide.press("I am not Ben");
    guide.enter("Your own name", "ann");
    CHECK(guide.output("Your marks") == "1 of 9");
}

TEST_CASE("a pupil need not take on the work that a guest left") {
    Headless guide(homework_course(), homework_link);
    CHECK(!guide.has(ui::Role::button, "The work here is not mine"));
    guide.store->set(progress::keys::written_text("why-rent"), "The guest’s");
    guide.update();
    guide.visit();
    guide.press("The work here is not mine");
    guide.enter("Your own name", "Ben");
    CHECK(guide.has(ui::Role::button, "Start"));
    CHECK(guide.store->log().under("written/").empty());
}

TEST_CASE("the teacher's file has the paper, and none of the pupil's notes or cards") {
    Headless guide(homework_course(), homework_link);
    guide.store->set(progress::keys::note("costs", "rent"), "secret");
    guide.store->set(progress::keys::own_card("1", "front"), "secret");
    guide.press("Start");
    sit_homework(guide, "------", "For you to read");
    guide.type(guide.find(ui::Role::field, "Your name"), "Zoë / Lee");
    const auto file = guide.download("Save the file for your teacher");
    CHECK(file.name == "Zoë-Lee-Week-1.json");
    CHECK_THAT(file.bytes, ContainsSubstring("For you to read") && !ContainsSubstring("secret"));
}

TEST_CASE("the class view has each pupil's marks, first and best, and what they wrote") {
    const ui::ChosenFiles files{
        file_of_pupil("Ann", {"w-r-w-", "rrr-w-", "------"}, "=Too few, \"sadly\""),
        file_of_pupil("Bertie", {"wrrrrr"}, "")};
    Headless guide(homework_course(), "#/class", 320);
    guide.choose("Open pupils’ files", files);
    CHECK_THAT(layout_faults(guide), Equals(""));
    CHECK_THAT(guide.text(guide.find(ui::Role::table, "Week 1 by question")),
               ContainsSubstring("Q1. Takings\n0%\n2 pupils: The two were added.\nQ2. A market "
                                 "stall\n50%\n1 pupil: No answer.\nQ3. A fixed cost\n100%\n–"));
    CHECK(guide.text(guide.find(ui::Role::bullets, "Written answers: Q7. Why rent matters")) ==
          "Ann\n=Too few, \"sadly\"");
    CHECK_THAT(
        guide.download("Save as CSV: Week 1").bytes,
        ContainsSubstring("\r\n\"Ann\",1,6,3,0,0,1,0,0,0,\"Written\",\"2023-11-14\",\"'=Too few, "
                          "\"\"sadly\"\"\"\r\n\"Bertie\",8,8,1,0,4,1,1,1,1,,\"2023-11-14\",\r\n"));
    guide.press(guide.find(ui::Role::radio, "Best attempt"));
    CHECK_THAT(guide.download("Save as CSV: Week 1").bytes,
               ContainsSubstring("\"Ann\",1,6,3,1,4,1,0,0,0,"));
}

TEST_CASE("a teacher picks, orders and names a paper, and its link follows") {
    Headless guide(homework_course(), "#/assign", 320);
    guide.press("Kind: All");
    guide.press(guide.find(ui::Role::radio, "In parts"));
    CHECK(!guide.has(ui::Role::checkbox, "Takings"));
    guide.press("Preview: A market stall");
    CHECK_THAT(guide.text(guide.find(ui::Role::group, "Preview")),
               ContainsSubstring("How many jars pay the rent?"));
    guide.press(guide.find(ui::Role::checkbox, "A market stall"));
    guide.press(guide.find(ui::Role::radio, "All"));
    for (const auto* title : {"Change", "Takings"})
        guide.press(guide.find(ui::Role::checkbox, title));
    guide.press("Move up: 2. Change");
    CHECK(guide.requests.focus == guide.find(ui::Role::button, "Move down: 1. Change").id);
    guide.press("Remove: 3. Takings");
    guide.press("Repeat: 1. Change");
    guide.type(guide.find(ui::Role::field, "Title"), " A & B/C ");
    guide.press(guide.find(ui::Role::radio, "15"));
    guide.press(guide.find(ui::Role::checkbox, "Show solutions after handing in"));
    CHECK_THAT(layout_faults(guide), Equals(""));

    guide.go("#/teach");
    guide.go("#/assign");
    CHECK(guide.output("Paper so far") == "3 questions · 6 marks");
    guide.press("Copy link");
    CHECK(guide.requests.copy_link ==
          "#/exam?questions=quiz/change,quiz/change,drill/stall&title=A%20%26%20B/"
          "C&minutes=15&solutions=0");
}

TEST_CASE("homework that is under way does not bar a mock exam") {
    Headless guide(homework_course(), homework_link);
    guide.press("Start");
    guide.go("#/exam");
    CHECK(guide.has(ui::Role::heading, "Week 1"));
    guide.press("Sit a mock exam");
    guide.press("Start the exam");
    CHECK(guide.has(ui::Role::heading, "Mock exam"));
    CHECK(practice::open_papers(*guide.store).size() == 2);
}

TEST_CASE("a mock exam keeps to the chapters that were chosen") {
    Headless guide("#/exam?chapters=clock");
    guide.press(guide.find(ui::Role::checkbox, real_course().chapters.front().short_title()));
    guide.press("Start the exam");
    std::map<std::string, int> asked;
    for (const auto& question :
         practice::questions_of(real_course(), practice::open_papers(*guide.store).at(0)))
        ++asked[question->item->chapter];
    CHECK(asked == std::map<std::string, int>{{"gambits", 8}, {"clock", 8}});
}

TEST_CASE("homework, notes and cards saved in format 2 open whole") {
    Headless guide(homework_course(), homework_link);
    guide.saved["old"] = project_file("tests/fixtures/homework-format-2.json");
    guide.reload();
    CHECK(guide.output("Your marks") == "4.5 of 9");
    CHECK_THAT(guide.page_text(), ContainsSubstring("marked with your own answer to (a)") &&
                                      !ContainsSubstring("has changed"));
    guide.go("#/read/costs");
    CHECK(guide.find(ui::Role::text_area, "Your note: Rent").value == "Ask about VAT");
    guide.go("#/cards");
    CHECK_THAT(guide.page_text(), ContainsSubstring("What is a margin?"));
}

}  // namespace test
