#pragma once

#include "app/shell/screen.hpp"
#include "ui/widgets/confirmation.hpp"

namespace app {

/// Stored files that could not be read, for the learner to save or delete.
class DamagedFiles {
public:
    explicit DamagedFiles(const Context& context) : context_(context) {}

    /// Whether they have just been deleted, which takes away the button that had the focus.
    bool draw(ui::Frame& frame);

private:
    Context context_;
    ui::Confirmation deletion_;
};

}  // namespace app
