#pragma once

#include "practice/question.hpp"
#include "ui/widgets/fields.hpp"

namespace app {

struct AnswerOptions {
    ui::Node* question = nullptr;  ///< which a listener hears on coming to the answer
    bool invalid = false;          ///< by the feedback, which the caller draws
    bool take_focus = false;
    bool settled = false;  ///< the answer has been marked

    /// Whether to say at once that an answer cannot be read, as an exam has no Check button.
    bool warn_if_unreadable = false;
};

/// A kind of question with its view. Cards have only their screen.
struct KindEntry : practice::Kind {
    /// The controls that edit `answer`. The events have a node only if there is a field.
    ui::FieldEvents (*draw_answer)(ui::Frame& frame, const practice::Question& question,
                                   std::string& answer, const AnswerOptions& options) = nullptr;

    /// What follows the question on a paper that has been handed in. Without `solved`, it gives no
    /// answer away.
    void (*draw_marked)(ui::Frame& frame, const practice::Question& question,
                        std::string_view answer, bool solved) = nullptr;

    /// What follows it on a printed sheet. Unset: a line to write on.
    void (*draw_blank)(ui::Frame& frame, const practice::Question& question) = nullptr;
};

/// Every kind in a course's vocabulary is the first part of a KindEntry.
inline const KindEntry& view_of(const practice::Question& question) {
    return static_cast<const KindEntry&>(*question.item->kind);
}

}  // namespace app
