// The part of the progress screen that exports and imports.
#pragma once

#include <optional>

#include "app/progress/damaged_files.hpp"
#include "app/progress/importer.hpp"
#include "app/progress/progress_link.hpp"

namespace app {

class TransferPanel {
public:
    explicit TransferPanel(const Learners& learners)
        : learners_(learners), link_(learners), importer_(learners), damaged_(learners) {}

    void draw(ui::Frame& frame);

private:
    void draw_buttons(ui::Frame& frame);
    void tell(ui::Frame& frame, lab::Verdict news);

    Learners learners_;
    LinkMaker link_;
    Importer importer_;
    std::optional<lab::Verdict> news_;  ///< of the last export
    DamagedFiles damaged_;
};

}  // namespace app
