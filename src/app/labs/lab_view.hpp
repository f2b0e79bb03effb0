#pragma once

#include <memory>
#include <string>

#include "app/labs/lab.hpp"
#include "app/labs/lab_maker.hpp"
#include "app/labs/work_bar.hpp"
#include "course/route.hpp"

namespace lab {

class LabKeeper;
class WorkBar;

/// A lab in the frame that all labs share.
class LabView {
public:
    LabView(const document::Block& block, const Maker& labs, progress::Store& store,
            const course::Parameters& link = {});
    ~LabView();

    /// At level 1 the lab is a page of its own, and keeps its inputs in the address.
    void draw(ui::Frame& frame, int heading_level);

private:
    void draw_header(ui::Frame& frame, int heading_level);
    void draw_controls(ui::Frame& frame);
    [[nodiscard]] bool may_stop(const ui::Frame& frame) const;
    void draw_wide(ui::Frame& frame);
    void draw_stacked(ui::Frame& frame);
    void draw_outcome(ui::Frame& frame) const;
    void draw_prompt(ui::Frame& frame);

    const document::Block* block_;
    std::unique_ptr<Lab> lab_;
    std::unique_ptr<LabKeeper> keeper_;
    std::unique_ptr<WorkBar> work_bar_;
    std::string address_;  ///< as of the last pass
    std::size_t prompt_ = 0;
    bool opened_another_ = false;
};

}  // namespace lab
