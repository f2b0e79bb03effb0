#include "practice/answers.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "progress/keys.hpp"

namespace practice {

QuizAnswer quiz_answer(const progress::Store& progress, const course::QuizQuestion& question) {
    const auto key = progress::keys::quiz_choice(question.id);
    const auto parts = base::split(progress.get(key), ',');
    const auto* chosen = course::find_by_id(question.options, parts.front());
    const auto flags = std::span(parts).subspan(1);
    const QuizAnswer answer{
        .chosen = chosen,
        .checked = chosen != nullptr && std::ranges::contains(flags, "checked"),
        .second_try = std::ranges::contains(flags, "again"),
        .retrying = std::ranges::contains(flags, "retry") ||
                    (!progress.history(key).empty() && progress.get(key).empty())};
    // A miss in an exam since then opens the question again.
    const auto* last = course::find_by_id(question.options,
                                          progress.get(progress::keys::quiz_attempts(question.id)));
    return answer.scores() && last != nullptr && !last->right ? QuizAnswer{.retrying = true}
                                                              : answer;
}

void set_quiz_answer(progress::Store& progress, const course::QuizQuestion& question,
                     QuizAnswer answer) {
    const auto option = answer.chosen == nullptr ? "" : answer.chosen->id;
    // With no option, a question that is being retried is stored as nothing at all.
    const bool says_retry = answer.retrying && !option.empty();
    progress.set(progress::keys::quiz_choice(question.id),
                 option + (answer.checked ? ",checked" : "") + (answer.second_try ? ",again" : "") +
                     (says_retry ? ",retry" : ""));
    if (answer.checked && !answer.second_try)
        progress.append(progress::keys::quiz_attempts(question.id), option);
}

std::string written_answer(const progress::Store& progress,
                           const course::WrittenQuestion& question) {
    return progress::joined_text(progress.history(progress::keys::written_text(question.id)));
}

bool has_point(const progress::Store& progress, const course::WrittenQuestion& question,
               const course::Option& point) {
    return progress.get(progress::keys::written_point(question.id, point.id)) == "1";
}

std::size_t points_made(const progress::Store& progress, const course::WrittenQuestion& question) {
    return std::ranges::count_if(question.key_points, [&](const auto& point) {
        return has_point(progress, question, point);
    });
}

}  // namespace practice
