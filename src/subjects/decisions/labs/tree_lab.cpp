// Build any decision tree, roll it back, and see what its best policy risks.
#include <algorithm>
#include <array>
#include <cmath>

#include "app/labs/distribution.hpp"
#include "app/labs/simulation_panel.hpp"
#include "subjects/decisions/contents.hpp"
#include "subjects/decisions/figure/tree_figure.hpp"
#include "subjects/decisions/kernels/tree_walk.hpp"
#include "subjects/decisions/labs/folded_tree.hpp"
#include "subjects/decisions/labs/tree_editor.hpp"
#include "subjects/decisions/labs/tree_sensitivity.hpp"
#include "subjects/decisions/labs/tree_text.hpp"
#include "subjects/decisions/labs/tree_words.hpp"
#include "ui/frame/layout.hpp"
#include "ui/plots/plot.hpp"
#include "ui/widgets/buttons.hpp"

namespace decisions {
namespace {

constexpr std::array tree_presets{
    "0,d,1,0,Your move\n1,o,1,0.5,Quiet line\n1,c,1,0,Gambit\n2,o,0.3,0.5,Declined\n"
    "2,c,0.7,0,Accepted\n3,o,0.4,0.78,Works\n3,o,0.6,0.38,Fails\n",
    "0,d,1,0,Your move\n1,c,1,0,Quiet line\n2,o,0.3,1,Win\n2,o,0.5,0.5,Draw\n2,o,0.2,0,Loss\n"
    "1,c,1,0,Gambit\n2,o,0.4,1,Win\n2,o,0.05,0.5,Draw\n2,o,0.55,0,Loss\n",
    "0,d,1,0,New product\n1,o,1,0,Do not launch\n1,c,1,0,Launch\n2,o,0.3,500,Strong demand\n"
    "2,o,0.4,100,Fair demand\n2,d,0.3,0,Weak demand\n3,o,1,-150,Withdraw\n3,c,1,0,Relaunch\n"
    "4,o,0.25,200,Works\n4,o,0.75,-400,Fails\n"};

std::string tree_fault(std::string_view text) { return parse_tree(text).error_or(""); }

TreeNode solve(std::string_view text, bool must_win) {
    auto root = parse_tree(text).value_or(TreeNode{.label = "Start"});
    if (must_win) root = top_payoff_only(root);
    roll_back(root);
    return root;
}

struct RollbackOrder {
    std::vector<const TreeNode*> steps;
    std::vector<const TreeNode*> faulty;
};

RollbackOrder order_of(const TreeNode& root) {
    RollbackOrder order;
    order.steps = order.faulty = rollback_order(root);
    std::erase_if(order.steps, [](const auto* node) { return node->branches.empty(); });
    std::erase_if(order.faulty, [](const auto* node) { return node_fault(*node).empty(); });
    return order;
}

class TreeLab : public lab::Lab {
public:
    explicit TreeLab(const lab::Simulator& simulator)
        : simulation_(simulator, {"trial", "trials", {1e2, 1e4, 1e6, 1e8}}) {}

    std::vector<lab::Input*> inputs() override { return simulation_.inputs_after({&must_win_}); }
    std::vector<lab::TextInput*> text_inputs() override { return {&text_}; }
    [[nodiscard]] bool figures_lead() const override { return true; }

    [[nodiscard]] lab::WorkStyle work_style() const override {
        return {"Saved trees",
                "My tree",
                {{"Example 3", tree_presets[0]},
                 {"Example 4", tree_presets[1]},
                 {"Business", tree_presets[2]}}};
    }
    void start_afresh() override { editor_ = {}; }
    bool take_spare_undo() override { return editor_.take_spare_undo(); }

    void draw_controls(ui::Frame& frame) override { editor_.draw(frame, text_.value); }

    void draw_figures(ui::Frame& frame) override {
        lab::toggle(frame, must_win_);
        frame.gap(8);
        const auto known = order_->faulty.empty() ? steps_done_.value_or(order_->steps.size()) : 0;
        if (const auto pressed = folded_tree(frame, *solved_, editor_.selection(), order_->faulty,
                                             std::span(order_->steps).subspan(known))) {
            editor_.select(*pressed);
            frame.invalidate();
        }
        if (order_->faulty.empty() && !order_->steps.empty()) draw_steps(frame);
    }

    void prepare(ui::Frame& frame) override {
        const auto tree = base::Hash().text(text_.value).real(must_win_.value);
        solved_ = frame.keep(tree, [&] { return solve(text_.value, must_win_.value == 1); });
        order_ = frame.keep(tree, [&] { return order_of(*solved_); });
        if (std::exchange(stepped_tree_, tree.value()) != tree.value()) steps_done_.reset();
    }

    [[nodiscard]] std::vector<lab::Result> results() const override {
        if (!order_->faulty.empty() || is_stepping()) {
            const auto* unknown = order_->faulty.empty() ? "?" : "None";
            return {
                {"Expected value", unknown}, {"Worst outcome", unknown}, {"Best outcome", unknown}};
        }
        auto outcomes = outcome_distribution(*solved_);
        std::erase_if(outcomes, [](const auto& outcome) { return outcome.chance <= 0; });
        return {{"Expected value", tree_value_text(solved_->value)},
                {"Worst outcome", tree_value_text(outcomes.front().value)},
                {"Best outcome", tree_value_text(outcomes.back().value)}};
    }

    [[nodiscard]] lab::Verdict verdict() const override {
        if (!order_->faulty.empty())
            return {"Mend the tree first.", node_fault(*order_->faulty.front()), ui::Tone::warning};
        if (is_stepping())
            return {"Rolling back.", "The best policy shows once every node has its value.",
                    ui::Tone::neutral};
        return policy_verdict(*solved_);
    }

    void draw_extras(ui::Frame& frame) override {
        if (!order_->faulty.empty() || is_stepping()) {
            simulation_.drop_if_stale({});
            return;
        }
        const auto simulated = subject();
        simulation_.drop_if_stale({&simulated, 1});
        lab::lab_part(
            frame, "What could happen, and what would change your mind",
            "First the outcomes of the best policy. Then how the value moves with one number. "
            "Select a node in the tree to vary another.");
        ui::side_by_side(
            frame, 760, [&] { ui::plot(frame, distribution(simulated, frame.colours())); },
            [&] { sensitivity_.draw(frame, *solved_, editor_.selection()); });
        lab::lab_part(frame, "Play it many times",
                      "Each trial follows the best policy, and draws afresh at every chance node.");
        simulation_.draw_with_average(frame, simulated);
    }

private:
    [[nodiscard]] bool is_stepping() const {
        return steps_done_.value_or(order_->steps.size()) < order_->steps.size();
    }

    void draw_steps(ui::Frame& frame) {
        frame.gap(10);
        const ui::Group group(frame, ui::Role::plain, "steps");
        {
            const ui::Row row(frame, 18);
            const bool stepping = is_stepping();
            if (ui::button(frame, stepping ? "Next step" : "Step by step", {.key = "step"})) {
                steps_done_ = stepping ? steps_done_.value_or(0) + 1 : 0;
                if (stepping)
                    editor_.select(path_to(*solved_, order_->steps[steps_done_.value_or(1) - 1])
                                       .value_or(TreePath{}));
            }
            if (stepping && ui::button(frame, "Finish", {.emphasis = ui::Emphasis::quiet}))
                steps_done_.reset();
        }
        if (!steps_done_) return;
        frame.gap(10);
        ui::banner(
            frame,
            ui::plain(*steps_done_ == 0 ? "Start at the tips, and work back one node at a time."
                                        : explain_step(*order_->steps[*steps_done_ - 1])),
            ui::Tone::neutral, "Rollback step");
    }

    [[nodiscard]] lab::Simulated subject() const {
        return lab::with_outcomes(tree_experiment(*solved_), policy_outcomes(*solved_));
    }

    [[nodiscard]] ui::Plot distribution(const lab::Simulated& simulated,
                                        const ui::Palette& colours) const {
        ui::DataPoints exact;
        for (const auto& [chance, value] : outcome_distribution(*solved_))
            exact.push_back({value, chance});
        ui::DataPoints dots;
        if (const auto shares = simulation_.shares(); !shares.empty()) {
            for (const auto& bar : exact) dots.push_back({bar.x, 0});
            for (std::size_t index = 0; index < shares.size(); ++index)
                std::ranges::find(dots, simulated.payoffs[index], &ui::DataPoint::x)->y +=
                    shares[index];
        }
        const ui::Range payoffs{exact.front().x, exact.back().x};
        const double room =
            std::max({(payoffs.high - payoffs.low) / 8, std::abs(payoffs.high) / 100, 0.05});
        return lab::distribution_plot("Outcomes of the best policy",
                                      "They run from " + tree_value_text(payoffs.low) + " to " +
                                          tree_value_text(payoffs.high) + ".",
                                      {.label = "Payoff", .range = payoffs}, room,
                                      lab::exact_and_simulated(exact, dots, colours));
    }

    lab::TextInput text_{"tree", tree_presets.front(), tree_fault};
    lab::Input must_win_{
        "must-win", {.label = "Must win: only the top payoff counts", .on_steps = true}, 0};
    TreeEditor editor_;
    TreeSensitivity sensitivity_;
    lab::SimulationPanel simulation_;

    std::shared_ptr<const TreeNode> solved_;
    std::shared_ptr<const RollbackOrder> order_;
    std::uint64_t stepped_tree_ = 0;  ///< that `steps_done_` is for
    std::optional<std::size_t> steps_done_;
};

std::unique_ptr<lab::Lab> make_tree_lab(const lab::Supplies& from) {
    return std::make_unique<TreeLab>(from.simulator);
}

}  // namespace

const lab::Entry tree_lab{{.name = "tree", .work_noun = "saved tree"}, make_tree_lab};

}  // namespace decisions
