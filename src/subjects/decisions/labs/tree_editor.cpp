#include "subjects/decisions/labs/tree_editor.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "base/decimal.hpp"
#include "base/text.hpp"
#include "subjects/decisions/labs/tree_text.hpp"
#include "ui/frame/layout.hpp"
#include "ui/widgets/buttons.hpp"
#include "ui/widgets/choices.hpp"
#include "ui/widgets/fields.hpp"
#include "ui/widgets/slider.hpp"

namespace decisions {
namespace {

constexpr std::size_t most_undos = 200;

double total_chance(const TreeNode& node) {
    double total = 0;
    for (const auto& branch : node.branches) total += branch.chance;
    return total;
}

std::string shown_name(const TreeNode& node) {
    return base::trim(node.label).empty() ? "(no name)" : base::shorten(node.label);
}

}  // namespace

std::string node_fault(const TreeNode& node) {
    if (node.kind == NodeKind::outcome) return "";
    const auto name = base::quote(shown_name(node));
    if (node.branches.empty()) return name + " has no branches.";
    if (node.kind != NodeKind::chance || has_valid_chances(node)) return "";
    if (std::ranges::any_of(node.branches, [](const auto& branch) { return branch.chance < 0; }))
        return "A chance under " + name + " is negative.";
    const double total = total_chance(node);
    // A sum that misses 1 by very little must not be shown as 1.
    return "The chances under " + name + " sum to " +
           (base::format(total) == "1" ? base::to_plain(total) : base::format(total)) + ", not 1.";
}

void TreeEditor::select(TreePath path) {
    selected_ = std::move(path);
    renaming_ = false;
}

bool TreeEditor::take_spare_undo() { return std::exchange(spare_undo_, false); }

void TreeEditor::follow(const std::string& text, bool remember) {
    if (text == text_) return;
    if (remember && !text_.empty()) {
        if (undo_.size() == most_undos) undo_.erase(undo_.begin());
        undo_.push_back(text_);
        redo_.clear();
    }
    text_ = text;
    root_ = parse_tree(text).value_or(TreeNode{.label = "Start"});
    selected_ = path_to(root_, &node_at(root_, selected_)).value_or(TreePath{});
}

bool TreeEditor::has_room(std::size_t nodes) const {
    return rollback_order(root_).size() + nodes <= most_tree_nodes &&
           selected_.size() < deepest_tree_node;
}

void TreeEditor::add_branch(TreeNode& node) const {
    if (!has_room(1)) return;
    if (node.kind == NodeKind::outcome) node.kind = NodeKind::decision;
    const double chance = node.kind == NodeKind::chance
                              ? std::clamp(base::round_to(1 - total_chance(node), 12), 0.0, 1.0)
                              : 1;
    node.branches.push_back({.label = "Branch " + std::to_string(node.branches.size() + 1),
                             .chance = chance,
                             .value = node.branches.empty() ? node.value : 0});
}

void TreeEditor::draw(ui::Frame& frame, std::string& text) {
    follow(text, true);
    if (frame.on_paper()) return;
    const ui::Group group(frame, ui::Role::group, "editor", "Selected node");
    const auto before = write_tree(root_);
    const bool was_renaming = renaming_;
    draw_position(frame);
    draw_fields(frame, node_at(root_, selected_));
    draw_branches(frame, node_at(root_, selected_));
    draw_actions(frame, text);
    if (const auto after = write_tree(root_); after != before && text == text_)
        follow(text = after, !(was_renaming && renaming_));
    follow(text, false);
}

void TreeEditor::draw_position(ui::Frame& frame) {
    if (selected_.empty()) {
        ui::caption(frame,
                    "This is the start. Choose a branch here or in the picture to change it.");
    } else {
        const auto parent = TreePath(selected_.begin(), selected_.end() - 1);
        if (ui::button(frame, "Up to " + shown_name(node_at(root_, parent)),
                       {.emphasis = ui::Emphasis::quiet, .key = "up"})) {
            select(parent);
            focus_name_ = true;
        }
    }
    frame.gap(6);
}

void TreeEditor::draw_fields(ui::Frame& frame, TreeNode& node) {
    std::string key;
    for (const auto step : selected_) key += std::to_string(step) + "/";
    const ui::Group group(frame, ui::Role::plain, "node " + key);
    ui::paragraph(frame, ui::plain("Name")).set("aria-hidden", "true");
    frame.gap(4);
    // On a touch screen the focus would raise the keyboard over the tree.
    const bool take_focus = std::exchange(focus_name_, false) && !frame.viewport().coarse_pointer;
    if (ui::text_field(frame, frame.take(ui::touch_target), node.label,
                       {.name = "Name", .take_focus = take_focus})
            .edited)
        renaming_ = true;
    std::ranges::replace(node.label, '\n', ' ');

    frame.gap(12);

    const std::array<std::string, 3> kinds{"Payoff", "Decision", "Chance"};
    if (const auto picked =
            ui::segmented(frame, "Kind of node", kinds, std::to_underlying(node.kind))) {
        const bool had_chances = !node.branches.empty() && has_valid_chances(node);
        node.kind = static_cast<NodeKind>(*picked);
        renaming_ = false;
        if (node.kind == NodeKind::outcome) node.branches.clear();
        while (node.kind != NodeKind::outcome && node.branches.size() < 2 && has_room(1))
            add_branch(node);
        if (node.kind == NodeKind::chance && !had_chances) {
            for (auto& branch : node.branches)
                branch.chance = 1 / static_cast<double>(node.branches.size());
        }
    }
    frame.gap(12);
    if (const auto& parent = node_at(
            root_, std::span(selected_).first(std::max<std::size_t>(selected_.size(), 1) - 1));
        !selected_.empty() && parent.kind == NodeKind::chance) {
        // An impossible chance is let in, so that the tree can flag it where it is.
        if (ui::slider(
                frame,
                {.label = "Its chance", .range = {-100, 100}, .step = 0.01, .typed_only = true},
                node.chance, node_fault(parent)))
            renaming_ = false;
        frame.gap(8);
    }
    if (node.kind == NodeKind::outcome &&
        ui::slider(
            frame,
            {.label = "Its payoff", .range = {-largest_payoff, largest_payoff}, .typed_only = true},
            node.value)) {
        renaming_ = false;
    }
    if (const auto fault = node_fault(node); !fault.empty())
        ui::paragraph(frame, ui::plain(fault),
                      {.style = ui::type::caption, .colour = frame.colours().second});
    frame.gap(12);
}

void TreeEditor::draw_branches(ui::Frame& frame, const TreeNode& node) {
    if (node.branches.empty()) return;
    const ui::Group group(frame, ui::Role::group, "branches", "Branches");
    ui::caption(frame, "Its branches");
    frame.gap(4);
    const ui::Row row(frame, 6);
    auto path = selected_;
    path.push_back(0);
    for (const auto& branch : node.branches) {
        if (ui::button(frame, shown_name(branch), {.key = "branch"})) {
            select(path);
            focus_name_ = true;
        }
        ++path.back();
    }
}

void TreeEditor::draw_actions(ui::Frame& frame, std::string& text) {
    constexpr auto quiet = ui::Emphasis::quiet;
    frame.gap(6);
    if (!has_room(1))
        ui::caption(frame, "The tree is full: it can have " + std::to_string(most_tree_nodes) +
                               " nodes, up to " + std::to_string(deepest_tree_node) + " deep.");
    const ui::Row row(frame, 14);
    const auto pressed = [&](const char* label) {
        const bool is_pressed = ui::button(frame, label, {.emphasis = quiet});
        if (is_pressed) renaming_ = false;
        return is_pressed;
    };
    if (pressed("Add branch")) add_branch(node_at(root_, selected_));
    if (!selected_.empty() && pressed("Remove")) {
        const auto index = static_cast<std::ptrdiff_t>(selected_.back());
        selected_.pop_back();
        auto& parent = node_at(root_, selected_);
        parent.branches.erase(parent.branches.begin() + index);
        if (parent.branches.empty()) parent.kind = NodeKind::outcome;
        focus_name_ = true;
    }
    const auto travel = [&](std::vector<std::string>& from, std::vector<std::string>& to) {
        if (from.empty()) return;
        to.push_back(std::exchange(text, from.back()));
        from.pop_back();
    };
    frame.end_line();
    if (pressed("Undo")) {
        spare_undo_ = undo_.empty();
        travel(undo_, redo_);
    }
    if (pressed("Redo")) travel(redo_, undo_);
}

}  // namespace decisions
