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

}  // namespace ui
