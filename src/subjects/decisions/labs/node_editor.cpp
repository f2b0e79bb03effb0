#include "subjects/decisions/labs/node_editor.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "subjects/decisions/labs/amount_field.hpp"
#include "subjects/decisions/labs/tree_edits.hpp"
#include "ui/frame/layout.hpp"
#include "ui/widgets/buttons.hpp"
#include "ui/widgets/choices.hpp"
#include "ui/widgets/labels.hpp"

namespace decisions {
namespace {

TreePath parent_of(const TreePath& path) {
    return {path.begin(), path.end() - (path.empty() ? 0 : 1)};
}

bool quiet_button(ui::Frame& frame, std::string_view label) {
    return ui::button(frame, label, {.emphasis = ui::Emphasis::quiet});
}

/// A listener hears what it acts on.
bool node_button(ui::Frame& frame, const std::string& label, const std::string& node) {
    return ui::button(frame, label, {.emphasis = ui::Emphasis::quiet, .name = label + " " + node});
}

void warning(ui::Frame& frame, std::string words) {
    ui::paragraph(frame, ui::plain(std::move(words)),
                  {.style = ui::type::caption, .colour = frame.colours().second});
}

}  // namespace

bool NodeEditor::take_spare_undo() { return std::exchange(spare_undo_, false); }

void NodeEditor::draw(ui::Frame& frame, const WorkedTree& worked, const std::string& summary) {
    if (frame.on_paper()) return;
    const ui::Group editor(frame, ui::Role::group, "editor", "Selected node");
    draw_position(frame);
    {
        std::string key = "node ";
        for (const auto step : draft_.selected) key += std::to_string(step) + "/";
        const ui::Group fields(frame, ui::Role::plain, key);
        draw_name(frame, key, summary);
        draw_kind(frame);
        draw_numbers(frame);
        draw_event(frame, worked);
    }
    draw_branches(frame);
    draw_actions(frame);
}

void NodeEditor::go_to(ui::Frame& frame, TreePath path) {
    draft_.selected = std::move(path);
    refusal_.clear();
    // On a touch screen the focus would raise the keyboard over the tree.
    focus_name_ = !frame.viewport().coarse_pointer;
    if (!focus_name_)
        frame.requests().announce = quoted_name(draft_.node().label) + " is selected.";
}

void NodeEditor::draw_position(ui::Frame& frame) {
    if (draft_.selected.empty()) {
        ui::caption(frame,
                    "This is the start. Choose a branch here or in the picture to change it.");
    } else {
        auto path = parent_of(draft_.selected);
        const auto& parent = node_at(draft_.model().root, path);
        const auto next =
            (draft_.selected.back() + 1) % std::max<std::size_t>(parent.branches.size(), 1);
        const ui::Row row(frame, 16);
        if (ui::button(frame, "Up to " + shown_name(parent.label),
                       {.emphasis = ui::Emphasis::quiet, .key = "up"}))
            go_to(frame, path);
        path.push_back(next);
        if (parent.branches.size() > 1 && quiet_button(frame, "Next branch")) go_to(frame, path);
    }
    frame.gap(6);
}

void NodeEditor::draw_name(ui::Frame& frame, const std::string& key, const std::string& summary) {
    ui::paragraph(frame, ui::plain("Name")).set("aria-hidden", "true");
    frame.gap(4);
    auto name = draft_.node().label;
    const auto events =
        ui::text_field(frame, frame.take(ui::touch_target), name,
                       {.name = "Name", .take_focus = std::exchange(focus_name_, false)});
    std::ranges::replace_if(name, [](char c) { return c == '\n' || c == '\r'; }, ' ');
    if (events.edited) draft_.edit_node([&](TreeNode& node) { node.label = name; }, key);
    frame.gap(4);
    ui::describe_field(*events.node, ui::caption(frame, summary));
    frame.gap(12);
}

/// An arrow key chooses each option that it passes, so "Payoff" asks before it removes any work.
void NodeEditor::draw_kind(ui::Frame& frame) {
    const std::array<std::string, 3> kinds{"Payoff", "Decision", "Chance"};
    const auto& node = draft_.node();
    auto& asking = frame.surface().memory[frame.id_for("asking")];
    const auto change = [&](NodeKind kind) {
        attempt(frame, "",
                [&](TreeModel& model) { change_kind(model.root, draft_.selected, kind); });
    };
    if (node.branches.empty()) asking.clear();
    if (const auto picked = ui::segmented(frame, "Kind of node", kinds,
                                          asking.empty() ? std::to_underlying(node.kind) : 0)) {
        const auto kind = static_cast<NodeKind>(*picked);
        asking = kind == NodeKind::outcome && !has_untouched_branches(node) ? "yes" : "";
        if (!asking.empty())
            frame.requests().announce = "A payoff has no branches. The next button removes them.";
        if (asking.empty() && kind != node.kind) change(kind);
    }
    if (!asking.empty()) {
        frame.gap(8);
        warning(frame, "A payoff has no branches.");
        frame.gap(4);
        if (ui::button(frame, "Remove its branches")) {
            change(NodeKind::outcome);
            go_to(frame, draft_.selected);
        }
    }
    frame.gap(12);
}

void NodeEditor::draw_numbers(ui::Frame& frame) {
    const auto& model = draft_.model();
    const auto& node = draft_.node();
    const auto& parent = node_at(model.root, parent_of(draft_.selected));
    {
        const ui::Group group(frame, ui::Role::plain, "chance");
        if (&parent != &node && parent.kind == NodeKind::chance) {
            amount_field(frame, model,
                         {.label = "Its chance",
                          .amount = {node.chance, node.chance_formula},
                          .is_chance = true,
                          .fault = node_fault(parent)},
                         [&](const Amount& amount) {
                             return draft_.edit_node([&](TreeNode& changed) {
                                 changed.chance = amount.value;
                                 changed.chance_formula = amount.formula;
                             });
                         });
            frame.gap(8);
        }
    }
    amount_field(frame, model, {.label = "Its payoff", .amount = {node.flow, node.flow_formula}},
                 [&](const Amount& amount) {
                     return draft_.edit_node([&](TreeNode& changed) {
                         changed.flow = amount.value;
                         changed.flow_formula = amount.formula;
                     });
                 });
    frame.gap(4);
    if (node.kind != NodeKind::outcome)
        ui::caption(frame, model.preference.minimise
                               ? "It is added to every outcome below."
                               : "It is added to every outcome below. A cost is negative.");
    if (auto fault = node_fault(node); !fault.empty()) warning(frame, std::move(fault));
    frame.gap(12);
}

void NodeEditor::draw_event(ui::Frame& frame, const WorkedTree& worked) {
    const auto& node = draft_.node();
    if (node.kind != NodeKind::chance) return;
    words_field(frame, "Its event", node.event, {.placeholder = shown_name(node.label)},
                [&](std::string_view name) {
                    return draft_.edit_node([&](TreeNode& changed) { changed.event = name; });
                });
    frame.gap(4);
    const auto event = worked.events.find(node.event_name());
    if (!event || worked.events.all[*event].trouble.empty()) {
        ui::caption(frame, "Chance nodes with one name are one event.");
    } else {
        warning(frame, worked.events.all[*event].trouble +
                           " If these are different events, name them differently.");
        if (quiet_button(frame, "Use these chances everywhere")) {
            attempt(frame, "",
                    [&](TreeModel& model) { spread_chances(model.root, draft_.selected); });
            go_to(frame, draft_.selected);
        }
    }
    frame.gap(12);
}

void NodeEditor::draw_branches(ui::Frame& frame) {
    const auto& node = draft_.node();
    if (node.branches.empty()) return;
    const ui::Group group(frame, ui::Role::group, "branches", "Branches");
    ui::caption(frame, "Its branches");
    frame.gap(4);
    const ui::Row row(frame, 6);
    auto path = draft_.selected;
    path.push_back(0);
    for (const auto& branch : node.branches) {
        if (ui::button(frame, shown_name(branch.label), {.key = "branch"})) go_to(frame, path);
        ++path.back();
    }
}

void NodeEditor::attempt(ui::Frame& frame, const std::string& done,
                         base::Callback<void(TreeModel&)> change) {
    refusal_ = draft_.edit(change);
    if (!refusal_.empty() || !done.empty())
        frame.requests().announce = refusal_.empty() ? done : refusal_;
}

void NodeEditor::draw_actions(ui::Frame& frame) {
    const auto path = draft_.selected;
    const auto name = quoted_name(draft_.node().label);
    frame.gap(6);
    {
        const ui::Row row(frame, 14);
        if (quiet_button(frame, "Add branch"))
            attempt(frame, name + " has a new branch.",
                    [&](TreeModel& model) { add_branch(node_at(model.root, path)); });
        if (!path.empty() && node_button(frame, "Remove", name)) {
            attempt(frame, name + " is removed.",
                    [&](TreeModel& model) { remove_node(model.root, path); });
            go_to(frame, parent_of(path));
        }
        frame.end_line();
        if (node_button(frame, "Copy", name)) {
            copied_ = {.root = draft_.node(), .quantities = draft_.model().quantities};
            frame.requests().announce = name + " is copied.";
        }
        if (copied_ && quiet_button(frame, "Paste"))
            attempt(frame, "Pasted at " + name + ".",
                    [&](TreeModel& model) { paste(model, path, *copied_); });
        if (quiet_button(frame, "Undo")) spare_undo_ = !draft_.undo();
        if (quiet_button(frame, "Redo")) draft_.redo();
    }
    if (!refusal_.empty()) {
        warning(frame, refusal_);
    } else if (copied_) {
        ui::caption(
            frame, quoted_name(copied_->root.label) + " is copied. Paste " +
                       (draft_.node().branches.empty() ? "puts it here." : "adds it as a branch."));
    }
}

}  // namespace decisions
