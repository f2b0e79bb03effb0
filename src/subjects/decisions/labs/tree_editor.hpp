#pragma once

#include <string>
#include <vector>

#include "subjects/decisions/models/tree_analysis.hpp"
#include "ui/frame/frame.hpp"

namespace decisions {

/// What is wrong with one node, or nothing.
std::string node_fault(const TreeNode& node);

/// The controls that change a tree, one selected node at a time, with undo. The tree's text is the
/// truth.
class TreeEditor {
public:
    void draw(ui::Frame& frame, std::string& text);

    [[nodiscard]] const TreePath& selection() const { return selected_; }
    void select(TreePath path);

    /// As Lab::take_spare_undo.
    bool take_spare_undo();

private:
    void follow(const std::string& text, bool remember);
    void draw_position(ui::Frame& frame);
    void draw_fields(ui::Frame& frame, TreeNode& node);
    void draw_branches(ui::Frame& frame, const TreeNode& node);
    void draw_actions(ui::Frame& frame, std::string& text);
    void add_branch(TreeNode& node) const;
    [[nodiscard]] bool has_room(std::size_t nodes) const;

    std::string text_;
    TreeNode root_;
    TreePath selected_;
    std::vector<std::string> undo_;
    std::vector<std::string> redo_;
    bool renaming_ = false;  ///< so that a whole name is one step to undo
    bool focus_name_ = false;
    bool spare_undo_ = false;
};

}  // namespace decisions
