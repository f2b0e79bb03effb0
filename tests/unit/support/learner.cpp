#include "support/learner.hpp"

#include "practice/answers.hpp"
#include "practice/cards/reviews.hpp"

namespace test {

course::Files small_course_files() {
    const std::map<std::string, std::string> bodies{
        {"drill.md",
         "```values\nx = pick(2, 50, 1)\nanswer(1) = 2 * x\n```\n\nDouble {x}.\n\n### Hint\n\n"
         "Add.\n\n### Mistakes\n\n- `x / 2`: Halved. {#halved}\n\n### Solution\n\n{answer}\n"},
        {"quiz.md",
         "Is it?\n\n- [x] Yes {#yes}\n\n  It is.\n\n- [ ] No {#no}\n\n  But it is.\n\n"
         "### Hint\n\nThink.\n"},
        {"written.md",
         "Why?\n\n### Hint\n\nThink.\n\n### Model answer\n\nBecause.\n\n### Key points\n\n"
         "- [ ] First {#first}\n- [ ] Second {#second}\n"},
        {"cards.md", "The back.\n"}};
    course::Files files{{"course.md", "# Small {#small}\n"}};
    const auto add_chapter = [&](const std::string& id) {
        const auto folder = id + "/";
        files[folder + "chapter.md"] = "# " + id + " {#" + id + "}\n\n## Start {#start}\n\nText.\n";
        const auto heading = [&](const std::string& level) {
            return "\n## Item {#" + id + "-" + level + " level=" + level + " topic=" + id +
                   "/start range=0..100}\n\n";
        };
        for (const auto& [name, body] : bodies) {
            auto& file = files[folder + name] = "# Practice\n";
            for (const auto level : course::levels)
                file += heading(std::string(course::level_id(level))) + body;
        }
    };
    add_chapter("one");
    add_chapter("two");
    return files;
}

const course::Course& small_course() {
    static const auto loaded = test::load(small_course_files());
    return loaded;
}

Learner::Learner() : store({.writer = "learner", .now = [this] { return now; }}) {}

void Learner::drill(std::string_view type, const practice::Attempt& attempt) {
    now += 1000;
    practice::record_attempt(store, by_id(course.items("drill"), type), attempt);
}

void Learner::choose(std::string_view question, std::string_view option) {
    const auto& asked = by_id(course.items("quiz"), question);
    practice::set_quiz_answer(store, asked, {std::string(option), true});
}

void Learner::grade(std::string_view card, practice::Grade given) {
    practice::record_review(store, by_id(course.items("cards"), card), given, moment().day);
}

}  // namespace test
