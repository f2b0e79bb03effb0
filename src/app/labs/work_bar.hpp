#pragma once

#include <optional>
#include <string>

#include "app/labs/lab_keeper.hpp"
#include "ui/widgets/confirmation.hpp"

namespace lab {

/// What a lab has open, the list of its saved pieces to open, rename, copy and delete, and its
/// presets.
class WorkBar {
public:
    void draw(ui::Frame& frame, LabKeeper& keeper);

private:
    void draw_summary(ui::Frame& frame, LabKeeper& keeper);
    void draw_actions(ui::Frame& frame, LabKeeper& keeper, const std::string& name);
    void draw_deletion(ui::Frame& frame, LabKeeper& keeper, const std::string& name);
    void draw_renaming(ui::Frame& frame, LabKeeper& keeper);

    bool listing_ = false;
    std::string subject_;  ///< the id of the piece that a half-done action is for
    bool renaming_ = false;
    std::string new_name_;
    std::string name_fault_;
    ui::Confirmation deletion_;
    enum class Focus : std::uint8_t { stays, list, rename, name } focus_ = Focus::stays;
};

}  // namespace lab
