#include "practice/mastery.hpp"

#include <algorithm>
#include <optional>

#include "base/decimal.hpp"
#include "base/plural.hpp"
#include "practice/answers.hpp"
#include "practice/cards/reviews.hpp"
#include "practice/drill/drill.hpp"
#include "practice/papers/papers.hpp"
#include "progress/keys.hpp"

namespace practice {
namespace {

using progress::Store;

double credit(const Store& progress, const course::DrillType& type) {
    return last_attempt(progress, type).value_or(Attempt()).right ? 1 : 0;
}

double credit(const Store& progress, const course::QuizQuestion& question) {
    const auto* last = course::find_by_id(question.options,
                                          progress.get(progress::keys::quiz_attempts(question.id)));
    return last != nullptr && last->right ? 1 : 0;
}

double credit(const Store& progress, const course::WrittenQuestion& question) {
    return static_cast<double>(points_made(progress, question)) /
           static_cast<double>(std::max<std::size_t>(question.key_points.size(), 1));
}

double credit(const Store& progress, const course::Card& card) {
    return last_grade(progress, card) >= Grade::good ? 1 : 0;
}

template <typename Entry>
void add_credit(const Store& progress, const std::vector<Entry>& entries, const Filter& filter,
                Mastery& total) {
    for (const auto* entry : filter.select(entries)) {
        total.mastered += credit(progress, *entry);
        ++total.items;
    }
}

template <typename Entry>
const Entry* first_unmastered(const Store& progress, const std::vector<Entry>& entries,
                              const Filter& filter) {
    for (const auto* entry : filter.select(entries)) {
        if (credit(progress, *entry) < 1) return entry;
    }
    return nullptr;
}

std::optional<Suggestion> unread_section(const Store& progress, const course::Page& chapter) {
    for (const auto& section : chapter.sections) {
        if (!progress.get(progress::keys::read(chapter.id(), section.id())).empty()) continue;
        const bool is_first = &section == chapter.sections.data();
        return Suggestion{"Read: " + (is_first ? chapter.title() : section.title()),
                          "It is the first part of chapter " + std::to_string(chapter.number) +
                              " that you have not read.",
                          is_first ? chapter.address : chapter.address_of(section)};
    }
    return std::nullopt;
}

std::optional<Suggestion> unmastered_question(const Store& progress,
                                              const course::Practice& practice,
                                              const course::Page& chapter, course::Level level) {
    const Filter filter{.level = level, .chapter = chapter.id()};
    const auto scope = chapter.short_title() + ", " + std::string(course::level_name(level));
    const auto query =
        "?chapter=" + chapter.id() + "&level=" + std::string(course::level_id(level));
    const auto* reason = "You have read the chapter, and have not yet got all of these right.";
    if (first_unmastered(progress, practice.drill, filter) != nullptr)
        return Suggestion{"Drill: " + scope, reason, "#/drill" + query};
    if (first_unmastered(progress, practice.quiz, filter) != nullptr)
        return Suggestion{"Multiple choice: " + scope, reason, "#/quiz" + query};
    return std::nullopt;
}

}  // namespace

Mastery mastery(const Store& progress, const course::Practice& practice, const Filter& filter) {
    Mastery total;
    add_credit(progress, practice.drill, filter, total);
    add_credit(progress, practice.quiz, filter, total);
    add_credit(progress, practice.written, filter, total);
    add_credit(progress, practice.cards, filter, total);
    return total;
}

std::vector<FrequentMistake> frequent_mistakes(const Store& progress,
                                               const course::Practice& practice) {
    std::vector<FrequentMistake> found;
    for (const auto& type : practice.drill) {
        const auto attempts = attempts_at(progress, type);
        for (const auto& mistake : type.mistakes) {
            const std::size_t times = std::ranges::count(attempts, mistake.id, &Attempt::mistake);
            if (times > 0)
                found.push_back({&type, mistake.diagnosis, times, "#/drill?type=" + type.id});
        }
    }
    for (const auto& question : practice.quiz) {
        const auto attempts = progress.history(progress::keys::quiz_attempts(question.id));
        for (const auto& option : question.options) {
            const std::size_t times =
                std::ranges::count(attempts, option.id, &progress::Event::value);
            if (times == 0 || option.right || option.explanation.empty()) continue;
            // An explanation makes sense only beside the option that it explains.
            document::Text words{{.text = "You chose “"}};
            words.insert(words.end(), option.text.begin(), option.text.end());
            words.push_back({.text = "”. "});
            words.insert(words.end(), option.explanation.front().text.begin(),
                         option.explanation.front().text.end());
            found.push_back({&question, words, times, "#/quiz?question=" + question.id});
        }
    }
    std::ranges::stable_sort(found, std::greater(), &FrequentMistake::times);
    return found;
}

Suggestion study_next(const Store& progress, const course::Course& course, Moment now) {
    const auto& practice = course.practice;
    if (!open_papers(progress).empty())
        return {"Finish your mock exam", "You have not handed it in yet.", "#/exam"};
    if (const auto due = cards_due(progress, practice.cards, now); due > 0) {
        return {"Review " + base::counted(static_cast<double>(due), "flashcard"),
                "A card sticks best if you review it when it is due.", "#/cards?mode=review"};
    }
    for (const auto& type : practice.drill) {
        if (const auto last = last_attempt(progress, type); last && !last->right) {
            return {"Drill: " + document::plain_text(type.title), "You missed this one last time.",
                    "#/drill?type=" + type.id};
        }
    }
    // The easier half of a chapter's practice comes before the next chapter, and the rest after
    // all.
    for (const bool harder_half : {false, true}) {
        for (const auto& chapter : course.chapters) {
            if (auto reading = unread_section(progress, chapter)) return *reading;
            for (const auto level : std::span(course::levels).subspan(harder_half ? 2 : 0, 2)) {
                if (auto question = unmastered_question(progress, practice, chapter, level))
                    return *question;
            }
        }
    }
    if (course.lacks("exam")) {
        return {"Read it again", "You have read every chapter.",
                course.chapters.empty() ? "#/" : course.chapters.front().address};
    }
    if (const auto papers = all_papers(progress); !papers.empty()) {
        return {"Sit another mock exam",
                "You got " + papers.front().marks().words() + " last time.", "#/exam"};
    }
    return {"Sit a mock exam", "You have read every chapter and got every question right.",
            "#/exam"};
}

}  // namespace practice
