#pragma once

#include <string>

#include "practice/drill/marking.hpp"
#include "ui/widgets/fields.hpp"

namespace app {

struct AnswerBoxOptions {
    bool invalid = false;  ///< by the feedback, which the caller draws
    bool take_focus = false;
    bool settled = false;  ///< the entry has been marked, so the calculator is put away
    /// Whether to say at once that an entry cannot be read, as an exam has no Check button.
    bool warn_if_unreadable = false;
};

/// The box for a typed answer. It works out arithmetic as it is typed, so it is a calculator too,
/// and on a touch screen it has keys for the signs that a number pad lacks.
ui::FieldEvents answer_box(ui::Frame& frame, const practice::Key& key, std::string& entry,
                           const AnswerBoxOptions& options);

}  // namespace app
