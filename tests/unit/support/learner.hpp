// Someone practising a small course that does not change when the real one does.
//
// It has chapters "one" and "two", each with a section "start". At every level a chapter has a
// drill type, a multiple-choice question, a written question and a card, all with an id such as
// "one-beginner". A drill answer is 2x, and the mistake "halved" is x / 2. The options are "yes",
// which is right, and "no". The key points are "first" and "second".
#pragma once

#include "course/folder/sources.hpp"
#include "practice/cards/fsrs.hpp"
#include "practice/drill/drill.hpp"
#include "practice/kinds/choice.hpp"
#include "support/support.hpp"

namespace test {

course::Files small_course_files();
const course::Course& small_course();

template <typename Entry>
const Entry& by_id(const std::vector<Entry>& entries, std::string_view id) {
    return entries.at(std::ranges::find(entries, id, &Entry::id) - entries.begin());
}

inline const std::vector<course::Option>& options_of(const course::Item& question) {
    return question.as<practice::QuizQuestion>().options;
}

struct Learner {
    Learner();
    Learner(const Learner&) = delete;
    Learner& operator=(const Learner&) = delete;

    void drill(std::string_view type, const practice::Attempt& attempt);
    void choose(std::string_view question, std::string_view option);
    void grade(std::string_view card, practice::Grade given);
    void wait_days(int days) { now += practice::minute * 60 * 24 * days; }

    /// Days are those of UTC.
    [[nodiscard]] practice::Moment moment() const { return {now, now / 86'400'000}; }

    const course::Course& course = small_course();
    progress::Time now = 1'700'000'000'000;
    progress::Store store;
};

}  // namespace test
