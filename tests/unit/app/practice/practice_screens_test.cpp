#include <catch2/catch_test_macros.hpp>

#include "app/shell/page_parts.hpp"
#include "practice/answers.hpp"
#include "practice/mastery.hpp"
#include "practice/papers/exam.hpp"
#include "progress/keys.hpp"
#include "support/answering.hpp"
#include "support/layout_faults.hpp"
#include "support/learner.hpp"

namespace test {
namespace {

constexpr auto drill_link = "#/drill?type=gambit-ev&p=0.35&good=0.75&bad=0.4";

void answer_drill(Headless& guide, std::string entry) {
    guide.now += 1000;
    guide.enter("Your answer, to 3 decimal places", std::move(entry));
}

void press_starting(Headless& guide, ui::Role role, std::string_view opening) {
    for (const auto* node : guide.find_all(role)) {
        if (!guide.name_of(*node).starts_with(opening)) continue;
        guide.press(*node);
        return;
    }
    FAIL("Nothing is named “" << opening << "…” at " << guide.address);
}

void flip_card(Headless& guide) {
    for (const auto* button : guide.find_all(ui::Role::button)) {
        if (!guide.text(*button).contains("to flip")) continue;
        guide.press(*button);
        return;
    }
    FAIL("No card is face down");
}

void hand_in_paper(Headless& guide) {
    guide.press("Hand in");
    guide.press("Yes, hand in");
}

/// The narrowest touch screen, with the largest text.
struct CrampedGuide : Headless {
    CrampedGuide() : Headless("#/settings", 320) {
        surface.viewport.coarse_pointer = true;
        store->set(progress::keys::text_size, "largest");
    }

    void check_layout() const {
        CAPTURE(address);
        CHECK_THAT(layout_faults(*this), Equals(""));
    }
};

}  // namespace

TEST_CASE("only the first attempt at a drill question counts, and Almost is not an attempt") {
    Headless guide(drill_link);
    for (const auto* entry : {"", "0.5.2", "0.52"}) answer_drill(guide, entry);
    CHECK(!guide.has(ui::Role::group, "Solution"));
    answer_drill(guide, "0.523");
    CHECK(guide.output("Streak") == "1 in a row");

    guide.go(drill_link);
    answer_drill(guide, "0.9");
    answer_drill(guide, "0.523");
    CHECK_THAT(guide.output("Feedback"), StartsWith("Correct"));
    CHECK(guide.output("Streak") == "0 in a row");
}

TEST_CASE("showing the solution ends the streak") {
    Headless guide(drill_link);
    answer_drill(guide, "0.523");
    guide.press("Next question");
    CHECK(guide.address == "#/drill?type=gambit-ev");
    guide.press("Show solution");
    CHECK(guide.output("Streak") == "0 in a row");
}

TEST_CASE("a worked example links to its counterpart in the drill") {
    Headless guide;
    guide.store->set(progress::keys::example("gambits", "edge"), "open 99");
    guide.go("#/read/gambits");
    guide.press(guide.find(ui::Role::link, "Try it with new numbers"));
    CHECK(guide.address == "#/drill?type=gambit-ev");
}

TEST_CASE("a bad value in a practice link gives a notice") {
    Headless guide;
    for (const auto* link : {"#/drill?type=gone", "#/drill?seed=x", "#/drill?type=gambit-ev&p=2",
                             "#/quiz?level=gone", "#/quiz?question=gone", "#/written?chapter=gone",
                             "#/cards?mode=gone", "#/exam?minutes=-1"}) {
        guide.go(link);
        CAPTURE(link);
        CHECK_THAT(guide.page_text(), ContainsSubstring("Check the link."));
    }
}

TEST_CASE("a hint does not stay open for the question that a new filter brings") {
    Headless guide("#/quiz");
    guide.press("Hint");
    guide.press("Level: All");
    guide.press(guide.find(ui::Role::radio, "Hard"));
    CHECK(!guide.has(ui::Role::note, "Hint"));
}

TEST_CASE("Escape closes a filter's panel and returns to its button") {
    Headless guide("#/quiz");
    guide.press("All chapters");
    guide.act({}, ui::ActionKind::dismiss);
    CHECK(!guide.has(ui::Role::radio_group, "Chapter"));
    CHECK(guide.requests.focus == guide.find(ui::Role::button, "All chapters").id);
}

TEST_CASE("the drill offers its types a chapter at a time") {
    Headless guide("#/drill");
    guide.press("All question types");
    CHECK(!guide.has(ui::Role::radio_group, "Question type"));
    guide.press(guide.find(ui::Role::radio, "The clock"));
    guide.press(guide.find(ui::Role::radio, "The time budget"));
    CHECK(guide.has(ui::Role::button, "The time budget"));

    guide.go("#/drill?type=break-even");
    guide.press("Break-even chance");
    CHECK(guide.find(ui::Role::radio, "Gambits").get("checked"));
    CHECK(!guide.has(ui::Role::radio, "The time budget"));
    guide.press(guide.find(ui::Role::radio, "Any type"));
    CHECK(guide.has(ui::Role::button, "Chapter: Gambits"));
}

TEST_CASE("multiple choice says when every question has been answered", "[quiz]") {
    Headless guide(small_course(), "#/quiz?level=hard");
    CHECK(guide.output("Score") == "2 questions to answer");
    guide.press(guide.find(ui::Role::radio, "Yes"));
    guide.press("Check");
    CHECK_THAT(guide.page_text(), !ContainsSubstring("That is all"));
    guide.press("Next question");
    guide.press(guide.find(ui::Role::radio, "No"));
    guide.press("Check");
    CHECK_THAT(guide.page_text(), ContainsSubstring("That is all of these. You got 1 of 2 right."));
}

TEST_CASE("an exam's results say of both kinds of question that it was not answered") {
    Headless guide(small_course(), "#/exam");
    guide.press("Start the exam");
    hand_in_paper(guide);
    for (int number = 1; number <= 8; ++number) {
        CHECK_THAT(guide.text(guide.find(ui::Role::group, "Question " + std::to_string(number))),
                   ContainsSubstring("0 of 1 mark") && ContainsSubstring("Not answered."));
    }
}

TEST_CASE("a new paper opens at its top, however the last one ended") {
    Headless guide("#/exam?minutes=30");
    guide.press("Start the exam");
    SECTION("handed in") { hand_in_paper(guide); }
    SECTION("out of time while asking whether to hand in") {
        guide.press("Hand in");
        guide.now += 30 * practice::minute;
        guide.update();
    }
    guide.press("Sit another paper");
    CHECK(guide.has(ui::Role::paragraph, "32 questions"));
    guide.press("Start the exam");
    CHECK(guide.has(ui::Role::button, "Hand in"));
    CHECK(guide.requests.focus == guide.find(ui::Role::heading, "Question 1 of 32").id);
}

TEST_CASE("an exam's marks add up by chapter and by level") {
    Headless guide("#/exam?seed=3");
    guide.press("Start the exam");
    const auto paper = practice::make_paper(real_course(), {}, 3);
    double possible = 0;
    for (const auto& question : paper) possible += question->worth();
    for (const auto& question : paper) {
        if (question->item->level != course::Level::beginner) break;
        give_answer(guide, *question, true);
        CHECK(!guide.has(ui::Role::output, "Feedback"));
        guide.press("Next");
    }
    hand_in_paper(guide);
    const auto chapters = real_course().chapters.size();
    CHECK(guide.output("Your marks") == app::out_of(chapters, static_cast<std::size_t>(possible)));
    CHECK_THAT(guide.text(guide.find(ui::Role::table, "Marks by chapter")),
               ContainsSubstring("\n1 of ") && !ContainsSubstring("\n0 of "));
    CHECK_THAT(
        guide.text(guide.find(ui::Role::table, "Marks by level")),
        ContainsSubstring("Beginner\n" + app::out_of(chapters, chapters) + "\nIntermediate\n0 of"));
}

TEST_CASE("practice saved in format 1 opens whole") {
    Headless guide;
    guide.saved["old"] = project_file("tests/fixtures/practice-format-1.json");
    guide.now += practice::minute;
    guide.reload();

    guide.go("#/drill");
    CHECK(guide.has(ui::Role::button, "The time budget"));
    CHECK(guide.find(ui::Role::field).value == "21:40");
    CHECK_THAT(guide.output("Feedback"), StartsWith("Correct"));
    CHECK(guide.output("Streak") == "2 in a row");
    CHECK(guide.has(ui::Role::note, "Hint"));
    CHECK(guide.has(ui::Role::group, "Solution"));

    guide.go("#/quiz");
    CHECK(guide.has(ui::Role::button, "Level: Beginner"));
    CHECK(guide.find(ui::Role::radio, "0.45").get("checked"));
    CHECK_THAT(guide.output("Feedback"), StartsWith("Not quite"));
    CHECK_THAT(guide.page_text(), ContainsSubstring("Retrying 1 of 1"));

    guide.go("#/written");
    CHECK(guide.has(ui::Role::button, "Level: Beginner"));
    CHECK(guide.find(ui::Role::text_area).value == "Среднее, not a result ♟️");
    CHECK_THAT(guide.output("Key points made"), StartsWith("1 of"));

    guide.go("#/cards");
    CHECK(guide.find(ui::Role::radio, "Shuffle").get("checked"));
    CHECK_THAT(guide.page_text(), ContainsSubstring("a draw and a loss score?") &&
                                      ContainsSubstring("Chapter: ") &&
                                      !ContainsSubstring("to flip"));

    guide.go("#/exam");
    CHECK(guide.output("Your marks") == "1.5 of 2");

    // Two grades of Good on one day earn a wait of two days.
    guide.now += practice::minute * 60 * 24 * 3;
    guide.go("#/progress");
    CHECK(guide.output("Cards due") == "1");
    CHECK_THAT(guide.page_text(),
               ContainsSubstring("chances were swapped") && ContainsSubstring("You chose “0.45”"));
}

TEST_CASE("an exam that was under way in format 1 goes on where it was") {
    Headless guide("#/exam");
    auto& file = guide.saved["old"] = project_file("tests/fixtures/practice-format-1.json");
    file.replace(file.find("exam/handed-in"), 4, "gone");
    guide.now += practice::minute;
    guide.reload();
    CHECK(guide.output("Time left") == "29:00");
    CHECK(guide.find(ui::Role::field).value == "56");
}

TEST_CASE("every drill type fits a small screen with its hint, feedback and solution") {
    CrampedGuide guide;
    for (const auto& type : real_course().items("drill")) {
        guide.go("#/drill?seed=1&type=" + type.id);
        guide.press("Hint");
        guide.check_layout();
        give_answer(guide, *practice::ask(type, 1), false);
        guide.press("Check");
        CHECK(guide.has(ui::Role::group, "Solution"));
        guide.check_layout();
    }
    guide.go("#/progress");
    guide.press(guide.find(ui::Role::radio, "Everything"));
    guide.press("Reset…");
    guide.check_layout();
}

TEST_CASE("an entry of 200 characters fits a small screen when it is repeated") {
    CrampedGuide guide;
    for (const char character : {'9', 'w'}) {
        guide.go(drill_link);
        answer_drill(guide, std::string(200, character));
        guide.check_layout();
    }
}

TEST_CASE("every multiple-choice question fits a small screen once it is marked") {
    CrampedGuide guide;
    for (const auto& question : real_course().items("quiz")) {
        const auto asked = practice::ask_in_quiz(*guide.store, question);
        const auto options = dynamic_cast<const practice::OptionsQuestion&>(*asked).options();
        guide.store->set(progress::keys::quiz_choice(question.id),
                         options.front()->id + ",checked");
        guide.go("#/quiz?question=" + question.id);
        CHECK(!guide.output("Feedback").empty());
        guide.check_layout();
    }
}

TEST_CASE("every model answer and the back of every card fit a small screen") {
    CrampedGuide guide;
    for (const auto& question : real_course().items("written"))
        guide.store->set(progress::keys::written_shown(question.id), "1");
    guide.go("#/written");
    CHECK(!guide.has(ui::Role::button, "Show model answer"));
    guide.check_layout();

    guide.go("#/cards");
    flip_card(guide);
    CHECK(guide.has(ui::Role::group, "How well did you remember it?"));
    guide.check_layout();
    guide.go("#/cards?mode=browse");
    for (const auto& card : real_course().items("cards")) {
        CAPTURE(card.id);
        flip_card(guide);
        guide.check_layout();
        guide.press("Next");
    }
}

TEST_CASE("an exam's paper and results fit a small screen") {
    CrampedGuide guide;
    guide.go("#/exam?seed=1&minutes=600");
    guide.check_layout();
    for (const auto* button :
         {"Start the exam", "Next", "Hand in", "Yes, hand in", "Sit another paper"}) {
        CAPTURE(button);
        guide.press(button);
        guide.check_layout();
    }
}

TEST_CASE("the filter's panels fit a small screen") {
    CrampedGuide guide;
    for (const auto* route : {"#/drill", "#/quiz", "#/written", "#/cards"}) {
        guide.go(route);
        for (const auto* panel : {"Level: ", "All "}) {
            press_starting(guide, ui::Role::button, panel);
            guide.check_layout();
        }
    }
}

TEST_CASE("a second try at a quiz question does not count, and a retry does", "[quiz]") {
    const auto& question = real_course().items("quiz").front();
    Headless guide("#/quiz?question=" + question.id);
    const auto answer = [&](bool right) {
        give_answer(guide, *practice::ask(question), right);
        guide.press("Check");
        return practice::mastery(*guide.store, real_course(), {}).mastered;
    };
    CHECK(answer(false) == 0);
    guide.press("Try again");
    guide.reload();
    CHECK(answer(true) == 0);
    CHECK_THAT(guide.output("Feedback"), StartsWith("Correct. A second try does not count"));
    CHECK_THAT(guide.output("Score"), StartsWith("0 of 1 right"));
    guide.press("Retry the missed ones (1)");
    CHECK(answer(true) == 1);
}

}  // namespace test
