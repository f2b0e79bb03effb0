#pragma once

#include <string>

#include "ui/widgets/buttons.hpp"

namespace ui {

/// A button for something that cannot be undone. Pressing it asks first, in its own place.
class Confirmation {
public:
    struct Words {
        std::string action;
        Emphasis emphasis = Emphasis::outlined;
        std::string question;
        std::string consequence;
        std::string accept;
        std::string decline;
    };

    /// Whether the learner has just confirmed.
    bool draw(Frame& frame, const Words& words);
    [[nodiscard]] bool is_asking() const { return asking_; }

private:
    bool asking_ = false;
    bool moves_focus_ = false;
};

/// A question that waits for an answer, inside a group that has it as its name. A listener hears
/// that name as the focus enters, so only the `rest` is read out.
void pending_question(Frame& frame, const std::string& question, const std::string& rest,
                      Colour colour, bool is_new);

}  // namespace ui
