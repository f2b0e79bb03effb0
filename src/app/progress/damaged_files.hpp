#pragma once

#include "app/shell/study.hpp"
#include "ui/widgets/confirmation.hpp"

namespace app {

/// Stored files that could not be read, for the learner to save or delete.
class DamagedFiles {
public:
    explicit DamagedFiles(const Learners& learners) : learners_(learners) {}

    /// Whether they have just been deleted, which takes away the button that had the focus.
    bool draw(ui::Frame& frame);

private:
    Learners learners_;
    ui::Confirmation deletion_;
};

}  // namespace app
