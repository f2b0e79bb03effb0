#include "subjects/decisions/figure/tree_figure.hpp"

#include <algorithm>
#include <cmath>
#include <span>
#include <utility>
#include <vector>

#include "base/decimal.hpp"
#include "base/text.hpp"
#include "ui/plots/figure.hpp"
#include "ui/widgets/sideways.hpp"

namespace decisions {
namespace {

/// The tree as its marks say that it should look.
class MarkedTree {
public:
    explicit MarkedTree(const TreeMarks& marks) : marks_(marks) {}

    [[nodiscard]] std::span<const TreeNode> branches(const TreeNode& node) const {
        return marks_.folded.contains(&node) ? std::span<const TreeNode>() : node.branches;
    }

    /// No policy is marked until the whole tree is rolled back.
    [[nodiscard]] bool is_best(const TreeNode& node) const {
        return node.best && marks_.pending.empty();
    }
    [[nodiscard]] bool is_selected(const TreeNode& node) const { return marks_.selected == &node; }
    [[nodiscard]] bool is_flagged(const TreeNode& node) const {
        return marks_.flagged.contains(&node);
    }

    [[nodiscard]] std::string chance_text(const TreeNode& branch) const {
        return base::in_notation(base::percent(base::round_to(branch.chance, 4)), marks_.notation);
    }
    [[nodiscard]] std::string value_text(const TreeNode& node) const {
        return base::in_notation(tree_value_text(node.value), marks_.notation);
    }

    [[nodiscard]] std::string value(const TreeNode& node) const {
        std::string text = marks_.pending.contains(&node) ? "?" : value_text(node);
        if (is_flagged(node)) text = "!";
        return marks_.folded.contains(&node) ? text + " …" : text;
    }

    [[nodiscard]] std::string describe(const TreeNode& node) const {
        auto worth =
            marks_.pending.contains(&node) ? "not yet worked out" : "worth " + value_text(node);
        if (is_flagged(node)) worth = "with a fault";
        if (branches(node).empty()) return worth;
        const bool by_chance = node.kind == NodeKind::chance;
        auto words = (by_chance ? "a chance node " : "a decision ") + worth + " (";
        for (const auto& branch : node.branches) {
            words += branch.label + ", ";
            if (by_chance) words += chance_text(branch) + ", ";
            if (!by_chance && is_best(branch)) words += "the best choice, ";
            words += describe(branch) + (&branch == &node.branches.back() ? ")" : "; ");
        }
        return words;
    }

    [[nodiscard]] int rows(const TreeNode& node) const {
        int count = branches(node).empty() ? 1 : 0;
        for (const auto& branch : branches(node)) count += rows(branch);
        return count;
    }

private:
    const TreeMarks& marks_;
};

/// Each depth is a column: a bend, a level stretch that carries the label, and the node.
class TreeLayout {
public:
    TreeLayout(ui::Frame& frame, const TreeNode& root, const MarkedTree& tree)
        : frame_(frame), tree_(tree) {
        measure(root, 0);
        if (least_width() <= frame.width()) return;
        // Where "Works, 40%" has no room, the chance goes under its line and all closes up.
        tight_ = true;
        columns_.clear();
        leaf_room_ = 0;
        measure(root, 0);
    }

    [[nodiscard]] float least_width() const {
        float width = margin + root_side() + leaf_room_ + margin;
        for (const auto& column : columns_) width += least_bend() + column.label() + column.node;
        return width;
    }

    [[nodiscard]] float row_height() const { return std::round(frame_.scaled(tight_ ? 58 : 52)); }

    /// Returns the node under the pointer.
    const TreeNode* draw(const ui::Figure& figure, const TreeNode& root) {
        const auto& rect = figure.rect();
        const float spare = (rect.width() - least_width()) /
                            static_cast<float>(std::max<std::size_t>(columns_.size(), 1));
        bend_ = least_bend() + std::min(spare * 0.6F, 70.0F);
        stretch_ = std::min(spare - (bend_ - least_bend()), 70.0F);
        next_leaf_y_ = rect.top + row_height() / 2;
        const float start = rect.left + margin + root_side();
        leaves_x_ = start;
        for (const auto& column : columns_)
            leaves_x_ += bend_ + stretch_ + column.label() + column.node;

        const auto shape = ui::Rect::around(
            {start - root_side() / 2, draw_branches(figure, root, 0, start)}, root_side() / 2);
        const float radius = root.kind == NodeKind::chance ? root_side() / 2 : 4;
        frame_.painter().fill(
            shape, tree_.is_flagged(root) ? frame_.colours().second : frame_.colours().text,
            radius);
        if (tree_.is_flagged(root))
            figure.label("!", shape.centre(), {0.5F, 0.5F}, frame_.colours().card, true);
        finish_node(figure, root, shape, radius, shape.left);
        return under_pointer_;
    }

private:
    static constexpr float tick_room = 16;
    static constexpr float margin = 5;  // for the ring round a selected node

    struct TreeColumn {
        float node_label = 0;
        float leaf_label = 0;
        float node = 0;

        /// A leaf's line runs on past the column's nodes, and so may its label.
        [[nodiscard]] float label() const { return std::max(node_label, leaf_label - node); }
    };

    [[nodiscard]] float root_side() const { return tight_ ? 18 : 24; }
    [[nodiscard]] float least_bend() const { return tight_ ? 10 : 18; }
    [[nodiscard]] float padding() const { return tight_ ? 2 : 4; }

    [[nodiscard]] float width_of(const std::string& text) const {
        return ui::figure_label_size(frame_, text, true).x;
    }

    void measure(const TreeNode& node, std::size_t depth) {
        for (const auto& branch : tree_.branches(node)) {
            if (columns_.size() == depth) columns_.emplace_back();
            const auto name = base::shorten(branch.label);
            const bool by_chance = node.kind == NodeKind::chance;
            const float label =
                by_chance && !tight_
                    ? std::max(width_of(name + ", 100%"),
                               width_of(name + ", " + tree_.chance_text(branch)))
                    : std::max(width_of(name) + (by_chance ? 0 : tick_room), width_of("100%"));
            // Sized for three decimals, so that the tree holds still while a slider moves.
            const bool is_leaf = tree_.branches(branch).empty();
            const float value = std::max(width_of(tree_.value(branch)),
                                         width_of(is_leaf && tight_ ? "0.00" : "0.000"));
            if (is_leaf) {
                leaf_room_ = std::max(leaf_room_, value + 6);
                columns_[depth].leaf_label =
                    std::max(columns_[depth].leaf_label, label + padding());
            } else {
                columns_[depth].node_label =
                    std::max(columns_[depth].node_label, label + padding());
                columns_[depth].node = std::max(columns_[depth].node, value + 4 + 2 * padding());
            }
            measure(branch, depth + 1);
        }
    }

    /// Draws all that lies to the right of a node whose edge is at `x`, and returns the node's y.
    float draw_branches(const ui::Figure& figure, const TreeNode& node, std::size_t depth,
                        float x) {
        const auto branches = tree_.branches(node);
        if (branches.empty()) return std::exchange(next_leaf_y_, next_leaf_y_ + row_height());
        const float node_left = x + bend_ + stretch_ + columns_[depth].label();
        const float side = columns_[depth].node;
        std::vector<float> heights;
        heights.reserve(branches.size());
        for (const auto& branch : branches)
            heights.push_back(draw_branches(figure, branch, depth + 1, node_left + side));
        const float y = std::round((heights.front() + heights.back()) / 2);
        // The best branches go last, to lie over the others where they part.
        for (const bool best : {false, true}) {
            for (std::size_t index = 0; index < heights.size(); ++index) {
                const auto& branch = branches[index];
                if (tree_.is_best(branch) != best) continue;
                const ui::Point end(tree_.branches(branch).empty() ? leaves_x_ : node_left,
                                    heights[index]);
                draw_branch(figure, node.kind, branch, {x, y}, end);
                draw_node(figure, branch, end, side, x + bend_);
            }
        }
        return y;
    }

    [[nodiscard]] ui::Colour line_colour(const TreeNode& node) const {
        const auto& colours = frame_.colours();
        return tree_.is_best(node) ? colours.accent
                                   : ui::blend(colours.divider, colours.muted, 0.35F);
    }

    void draw_branch(const ui::Figure& figure, NodeKind from, const TreeNode& branch,
                     ui::Point start, ui::Point end) const {
        constexpr int steps = 16;
        std::vector<ui::Point> points;
        for (int step = 0; step <= steps; ++step) {
            const float along = static_cast<float>(step) / steps;
            points.emplace_back(start.x + bend_ * along,
                                std::lerp(start.y, end.y, along * along * (3 - 2 * along)));
        }
        points.push_back(end);
        const bool by_chance = from == NodeKind::chance;
        const bool chosen = tree_.is_best(branch) && !by_chance;
        const auto& colours = frame_.colours();
        frame_.painter().line(points, line_colour(branch), chosen ? 4 : 2);

        const ui::Point place(start.x + bend_, end.y - 4);
        const auto name = base::shorten(branch.label);
        figure.label(name + (by_chance && !tight_ ? ", " + tree_.chance_text(branch) : ""), place,
                     {0, 1}, chosen ? colours.accent : colours.text, chosen);
        if (chosen) {
            const ui::Point size = figure.label_size(name, true);
            frame_.painter().tick(place + ui::Point(size.x + 9, -size.y / 2), 10, colours.accent);
        }
        if (by_chance && tight_)
            figure.label(tree_.chance_text(branch), {place.x, end.y + 3}, {0, 0}, colours.muted);
    }

    void draw_node(const ui::Figure& figure, const TreeNode& node, ui::Point left, float side,
                   float label_left) {
        const auto& colours = frame_.colours();
        const bool flagged = tree_.is_flagged(node);
        const auto ink = flagged ? colours.second : colours.text;
        if (tree_.branches(node).empty()) {
            const auto box =
                figure.label_rect(tree_.value(node), left + ui::Point(6, 0), {0, 0.5F}, true);
            figure.label(tree_.value(node), box.corner(), {0, 0}, ink, true);
            finish_node(figure, node, box, 3, label_left);
            return;
        }
        const auto shape = ui::Rect::around(left + ui::Point(side / 2, 0), side / 2);
        const float radius = node.kind == NodeKind::chance ? side / 2 : 4;
        const auto plain_fill = tree_.is_best(node) ? colours.accent_tint : colours.card;
        frame_.painter().fill(shape, flagged ? colours.second_tint : plain_fill, radius);
        frame_.painter().outline(shape, flagged ? colours.second : line_colour(node), radius, 2);
        figure.label(tree_.value(node), shape.centre(), {0.5F, 0.5F}, ink, true);
        finish_node(figure, node, shape, radius, label_left);
    }

    /// A node is selected by its shape or by the label before it.
    void finish_node(const ui::Figure& figure, const TreeNode& node, const ui::Rect& shape,
                     float radius, float label_left) {
        if (tree_.is_selected(node))
            frame_.painter().outline(shape.inset(-margin, -margin), frame_.colours().second,
                                     radius + margin, 2);
        const float y = shape.centre().y;
        const ui::Rect target{label_left - margin, y - ui::touch_target / 2, shape.right + margin,
                              y + ui::touch_target / 2};
        if (const auto pointer = figure.pointer(); pointer && target.contains(*pointer))
            under_pointer_ = &node;
    }

    ui::Frame& frame_;
    const MarkedTree& tree_;
    std::vector<TreeColumn> columns_;
    const TreeNode* under_pointer_ = nullptr;
    bool tight_ = false;
    float leaf_room_ = 0;
    float bend_ = 0;
    float stretch_ = 0;
    float leaves_x_ = 0;
    float next_leaf_y_ = 0;
};

}  // namespace

std::string tree_value_text(double value) {
    constexpr double large = 10;
    constexpr double tiny = 0.01;
    if (std::abs(value) < tiny) return base::format(value);
    if (std::abs(value) >= large || base::round_to(value, 3) == std::round(value))
        return base::format(base::round_to(value, 2), {.grouped = true});
    return base::fixed(value, base::round_to(value, 2) == base::round_to(value, 3) ? 2 : 3);
}

const TreeNode* tree_figure(ui::Frame& frame, const TreeNode& root, const TreeMarks& marks) {
    const MarkedTree tree(marks);
    TreeLayout layout(frame, root, tree);
    const ui::Sideways sideways(frame, layout.least_width(), "Decision tree");
    const ui::Figure figure(frame, layout.row_height() * static_cast<float>(tree.rows(root)),
                            "Decision tree. " + root.label + " is " + tree.describe(root) + ".");
    const auto* under_pointer = figure.visible() ? layout.draw(figure, root) : nullptr;
    return figure.just_pressed() ? under_pointer : nullptr;
}

}  // namespace decisions
