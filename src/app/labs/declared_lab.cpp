#include "app/labs/declared_lab.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "app/labs/declared_simulation.hpp"
#include "course/labs/lab_state.hpp"
#include "course/limits.hpp"
#include "ui/plots/bar_chart.hpp"
#include "ui/plots/plot.hpp"

namespace lab {
namespace {

using course::LabState;
using course::MarkKind;

LabState::Pair round_outwards(LabState::Pair range) {
    const auto [low, high] = ui::round_range(range.first, range.second, 0);
    return {low, high};
}

/// A range that holds zero and everything drawn.
LabState::Pair height_of(const std::vector<LabState::Mark>& marks) {
    LabState::Pair reached{0, 0};
    for (const auto& mark : marks) {
        for (const auto& [x, y] : mark.places)
            reached = {std::min(reached.first, y), std::max(reached.second, y)};
    }
    const bool is_flat = reached.second - reached.first < course::limits::narrowest_axis;
    return is_flat ? LabState::Pair(0, 1) : round_outwards(reached);
}

ui::Axis declared_axis(const LabState::Axis& axis, LabState::Pair otherwise,
                       base::Notation notation) {
    const auto [low, high] = axis.range.value_or(otherwise);
    // Read-outs resolve at least a hundredth of the axis.
    const int decimals = std::max(static_cast<int>(std::ceil(2 - std::log10(high - low))), 0);
    const auto style = axis.format.value_or(
        base::NumberFormat{.decimals = decimals, .grouped = true, .notation = notation});
    ui::Axis made{.label = axis.label,
                  .range = {low, high},
                  .precise = [style](double value) { return base::format(value, style); },
                  .notation = notation};
    if (style.percent)
        made.format = [notation](double value) {
            return base::format(value, {.percent = true, .notation = notation});
        };
    return made;
}

ui::Colour colour_of(const course::LabMark& mark, const ui::Palette& colours) {
    return std::array{colours.accent, colours.second, colours.text, colours.muted}.at(
        std::to_underlying(mark.colour));
}

void add_declared_mark(ui::Plot& plot, const LabState::Mark& mark, const ui::Palette& colours) {
    const auto& declared = *mark.declared;
    const auto colour = colour_of(declared, colours);
    ui::DataPoints points;
    for (const auto& [x, y] : mark.places) points.push_back({x, y});
    if (declared.kind == MarkKind::guide) {
        plot.guides.push_back({points.front().x, mark.label});
    } else if (declared.kind == MarkKind::point) {
        for (const auto& point : points) plot.markers.push_back({point, colour, mark.label});
    } else {
        plot.series.push_back({.label = mark.label,
                               .points = points,
                               .colour = colour,
                               .dashed = declared.dashed,
                               .dots = declared.kind == MarkKind::dots,
                               .bars = declared.kind == MarkKind::bars});
    }
}

/// Half a bar at each end must not hang over the edge.
void make_room_for_bars(ui::Plot& plot) {
    const auto bars = std::ranges::find(plot.series, true, &ui::Series::bars);
    if (bars == plot.series.end()) return;
    const auto& points = bars->points;
    const auto [low, high] = plot.x.range;
    const double room = std::min(
        0.6 * (high - low) / static_cast<double>(std::max<std::size_t>(points.size(), 2) - 1),
        (high - low) / 6);
    plot.x.range = {std::min(low, points.front().x - room), std::max(high, points.back().x + room)};
    plot.x.whole =
        bars == plot.series.begin() && points.size() > 1 &&
        std::ranges::all_of(points, [](auto point) { return point.x == std::round(point.x); });
}

Input input_for(const course::LabInput& declared, base::Notation notation) {
    Input input{declared.name,
                {.label = declared.label,
                 .range = {declared.low, declared.high},
                 .step = declared.step,
                 .unit = declared.unit,
                 .notation = notation},
                declared.start};
    for (const auto& [words, value] : declared.options) input.quantity.options.push_back(value);
    return input;
}

class DeclaredLab : public Lab {
public:
    DeclaredLab(const course::LabDeclaration& declaration, const Simulator& simulator)
        : declaration_(declaration) {
        for (const auto& input : declaration.inputs)
            inputs_.push_back(input_for(input, declaration.scope.notation));
        if (declaration.simulation) simulation_.emplace(simulator, declaration.simulation->format);
    }

    std::vector<Input*> inputs() override {
        std::vector<Input*> all;
        all.reserve(inputs_.size());
        for (auto& input : inputs_) all.push_back(&input);
        return simulation_ ? simulation_->inputs_after(all) : all;
    }

    void prepare(ui::Frame& frame) override {
        std::vector<double> setting;
        setting.reserve(inputs_.size());
        for (const auto& input : inputs_) setting.push_back(input.value);
        base::Hash key;
        for (const double value : setting) key.real(value);
        state_ = frame.keep(
            key, [&] { return course::work_out_lab(declaration_, setting, round_outwards); });
    }

    [[nodiscard]] bool has_figures() const override {
        return !declaration_.plots.empty() || !declaration_.charts.empty();
    }

    void draw_controls(ui::Frame& frame) override {
        for (std::size_t index = 0; index < inputs_.size(); ++index) {
            const auto& declared = declaration_.inputs[index];
            switch (declared.kind) {
                case course::InputKind::slider: sliders(frame, {&inputs_[index]}); break;
                case course::InputKind::choice:
                    choice(frame, inputs_[index], declared.options);
                    break;
                case course::InputKind::toggle: toggle(frame, inputs_[index]); break;
            }
        }
    }

    void draw_figures(ui::Frame& frame) override {
        const auto notation = declaration_.scope.notation;
        for (const auto& shown : state_->plots) {
            ui::Plot plot{.name = shown.name,
                          .x = declared_axis(shown.x, {0, 1}, notation),
                          .y = declared_axis(shown.y, height_of(shown.marks), notation),
                          .height = plot_height(frame)};
            for (const auto& mark : shown.marks) add_declared_mark(plot, mark, frame.colours());
            make_room_for_bars(plot);
            plot.description =
                (shown.description.empty() ? ui::describe_lines(plot) : shown.description + " ") +
                verdict().opening;
            ui::plot(frame, plot);
        }
        for (const auto& chart : state_->charts) {
            std::vector<ui::NamedBar> bars;
            bars.reserve(chart.bars.size());
            for (const auto& [declared, label, value] : chart.bars)
                bars.push_back({label, value, base::format(value, chart.declared->format),
                                colour_of(*declared, frame.colours())});
            ui::bar_chart(frame, chart.name, bars);
        }
    }

    void draw_extras(ui::Frame& frame) override {
        if (simulation_) simulation_->draw(frame, *state_);
    }

    [[nodiscard]] std::vector<Result> results() const override {
        std::vector<Result> all;
        all.reserve(state_->outputs.size());
        for (const auto& [name, value] : state_->outputs) all.push_back({name, value});
        return all;
    }

    /// Its first sentence is the opening.
    [[nodiscard]] Verdict verdict() const override {
        constexpr std::array tones{ui::Tone::good, ui::Tone::warning, ui::Tone::neutral};
        const auto& words = state_->verdict;
        const auto tone = tones.at(std::to_underlying(state_->tone));
        const auto stop = std::min({words.find(". "), words.find("! "), words.find("? ")});
        if (stop == std::string::npos) return {words, "", tone};
        return {words.substr(0, stop + 1), words.substr(stop + 2), tone};
    }

private:
    /// One plot grows to match the sliders beside it.
    [[nodiscard]] float plot_height(const ui::Frame& frame) const {
        if (declaration_.plots.size() + declaration_.charts.size() > 1) return 230;
        return inputs_.size() > 3 && !frame.is_phone() ? 400 : 330;
    }

    const course::LabDeclaration& declaration_;
    std::vector<Input> inputs_;
    std::shared_ptr<const LabState> state_;
    std::optional<DeclaredSimulation> simulation_;
};

}  // namespace

std::unique_ptr<Lab> make_declared_lab(const course::LabDeclaration& declaration,
                                       const Simulator& simulator) {
    return std::make_unique<DeclaredLab>(declaration, simulator);
}

}  // namespace lab
