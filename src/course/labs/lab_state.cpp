#include "course/labs/lab_state.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <random>
#include <set>

#include "base/text.hpp"
#include "course/labs/random_model.hpp"
#include "course/limits.hpp"

namespace course {
namespace {

constexpr int line_pieces = 96;
constexpr double no_value = std::numeric_limits<double>::quiet_NaN();

bool lies_on(const LabState::Axis& axis, double value) {
    const auto [low, high] =
        axis.range.value_or(std::pair(-limits::lab_number, limits::lab_number));
    const double slack = (high - low) * 1e-9;
    return value >= low - slack && value <= high + slack;
}

/// One pass over a declaration. If the scope asks only for form, every part is visited.
class LabWorker {
public:
    LabWorker(const LabDeclaration& lab, std::span<const double> setting, bool form_only)
        : lab_(lab), scope_(lab.scope) {
        for (std::size_t index = 0; index < setting.size(); ++index)
            scope_.values[lab.inputs[index].name] = setting[index];
        if (lab.simulation) {
            if (scope_.functions != nullptr) functions_ = *scope_.functions;
            functions_.add(random_draws);
            scope_.functions = &functions_;
        }
        scope_.form_only = form_only;
        for (const auto& formula : lab.formulas) assign(formula);
    }

    LabState run(RangeRounder round, int pieces) {
        LabState state;
        for (const auto& output : lab_.outputs)
            state.outputs.emplace_back(words(output.label),
                                       applies(output) ? words(output.shown) : "None");
        for (const auto& verdict : lab_.verdicts) {
            if (!applies(verdict)) continue;
            state.verdict = words(verdict.label);
            state.tone = verdict.tone;
            if (!scope_.form_only) break;
        }
        for (const auto& plot : lab_.plots) {
            if (applies(plot)) add_plot(plot, round, pieces, state);
        }
        for (const auto& chart : lab_.charts) {
            if (applies(chart)) state.charts.push_back(work_out_chart(chart));
        }
        if (lab_.simulation) add_program(*lab_.simulation, state);
        for (auto& problem : problems) explain_random_name(problem.message);
        return state;
    }

    std::vector<base::Problem> problems;

private:
    void assign(const document::Assignment& formula) {
        const auto term = expr::evaluate_or_record(formula.expression, scope_, model_);
        if (!term && scope_.form_only)
            problems.push_back({.line = formula.line, .message = term.error()});
        if (!term && !first_fault_) first_fault_ = {.line = formula.line, .message = term.error()};
        if (term && !term->is_known()) {
            model_.quantities[formula.name] = *term;
            scope_.values.erase(formula.name);
        } else {
            model_.quantities.erase(formula.name);
            scope_.values[formula.name] = term ? term->value : no_value;
        }
    }

    void add_program(const LabSimulation& simulation, LabState& state) {
        state.simulated = words(simulation.label);
        const auto result = expr::evaluate_or_record(simulation.name, scope_, model_);
        if (result) {
            state.program = model_.program_for(*result);
        } else if (first_fault_) {
            problems.push_back(*first_fault_);
            state.program = std::unexpected(first_fault_->message);
        }
    }

    void explain_random_name(std::string& message) const {
        for (const auto& [name, term] : model_.quantities) {
            if (message.ends_with(base::quote(name) + " is not a known name."))
                message = base::quote(name) + " is random, so only “simulate” can show it.";
        }
    }

    LabState::Chart work_out_chart(const LabChart& chart) {
        LabState::Chart shown{&chart, words(chart.label)};
        for (const auto& bar : chart.bars) {
            if (applies(bar)) shown.bars.push_back({&bar, words(bar.label), number(bar.formula)});
        }
        return shown;
    }

    /// One at each whole number.
    std::vector<LabState::Pair> sample_bars(const LabText& formula, const std::string& variable,
                                            LabState::Pair range, int most_pieces) {
        const double first = std::ceil(range.first);
        const double pieces = std::floor(range.second) - first;
        if (pieces > limits::bars || pieces < 1) {
            if (!scope_.form_only)
                problems.push_back(
                    {.line = formula.line,
                     .message =
                         "Bars stand at whole numbers, so the x-axis needs 2 to 201 of those."});
            return {};
        }
        return sample_line(formula, variable, {first, first + pieces},
                           most_pieces == 1 ? 1 : static_cast<int>(pieces));
    }

    /// A formula or a line may lack a value here and there, as long as nothing shows it.
    double number(const LabText& written, bool needed = true) {
        const auto value = expr::evaluate(written.text, scope_);
        if (!value && needed) problems.push_back({.line = written.line, .message = value.error()});
        return value.value_or(no_value);
    }

    std::string words(const LabText& written) {
        return document::fill_words(written.text, written.line, scope_, {.problems = &problems},
                                    "–");
    }

    bool applies(const LabPart& part) {
        return std::ranges::all_of(part.conditions, [&](const LabText& condition) {
            return std::abs(number(condition)) > 0 || scope_.form_only;
        });
    }

    /// Without a range if its ends make none.
    LabState::Axis work_out_axis(const LabAxis& axis, RangeRounder round) {
        LabState::Axis shown{.label = words(axis.label), .format = axis.format};
        if (!axis.range) return shown;
        const auto& [from, to] = *axis.range;
        const double low = number(from);
        const double high = number(to);
        const double size = std::max(std::abs(low), std::abs(high));
        if (high - low > std::max(size, 1.0) * limits::narrowest_axis &&
            size <= limits::lab_number) {
            const bool is_computed =
                !base::from_plain(base::trim(from.text)) || !base::from_plain(base::trim(to.text));
            shown.range =
                is_computed && round != nullptr ? round({low, high}) : std::pair(low, high);
        } else if (scope_.form_only) {
            shown.range = {0, 1};
        } else if (!std::isnan(low + high)) {
            problems.push_back(
                {.line = from.line, .message = "The range does not run from low to high."});
        }
        return shown;
    }

    std::vector<LabState::Pair> sample_line(const LabText& formula, const std::string& variable,
                                            LabState::Pair range, int pieces) {
        const auto around = scope_.values;
        std::vector<LabState::Pair> places;
        for (int piece = 0; piece <= pieces; ++piece) {
            const double x =
                std::lerp(range.first, range.second, static_cast<double>(piece) / pieces);
            scope_.values[variable] = x;
            places.emplace_back(x, number(formula, scope_.form_only));
        }
        scope_.values = around;
        return places;
    }

    void add_plot(const LabPlot& plot, RangeRounder round, int pieces, LabState& state) {
        // A wider range could have too many bars.
        const bool has_bars = std::ranges::contains(plot.marks, MarkKind::bars, &LabMark::kind);
        LabState::Plot shown{.name = words(plot.label),
                             .description = words(plot.description),
                             .x = work_out_axis(plot.x, has_bars ? nullptr : round),
                             .y = work_out_axis(plot.y, round)};
        if (!shown.x.range) return;
        const auto across = *shown.x.range;
        for (const auto& mark : plot.marks) {
            if (!applies(mark)) continue;
            std::vector<LabState::Pair> places;
            if (mark.kind == MarkKind::line)
                places = sample_line(mark.formula, plot.variable, across, pieces);
            if (mark.kind == MarkKind::bars && mark.places.empty())
                places = sample_bars(mark.formula, plot.variable, across, pieces);
            if (mark.kind == MarkKind::guide) places.emplace_back(number(mark.formula), 0);
            for (const auto& [x, y] : mark.places) places.emplace_back(number(x), number(y));
            // A bar that is too tall is cut off, since a gap would read as zero.
            if (mark.kind == MarkKind::bars && shown.y.range) {
                for (auto& [x, y] : places)
                    y = std::clamp(y, shown.y.range->first, shown.y.range->second);
            }
            std::erase_if(places, [&](const auto& place) {
                return !lies_on(shown.x, place.first) ||
                       (mark.kind != MarkKind::guide && !lies_on(shown.y, place.second));
            });
            std::ranges::sort(places);
            auto label = words(mark.label);
            if (!places.empty())
                shown.marks.push_back({&mark, std::move(label), std::move(places)});
        }
        state.plots.push_back(std::move(shown));
    }

    const LabDeclaration& lab_;
    expr::Scope scope_;
    base::Table<expr::Function> functions_;
    RandomModel model_;
    std::optional<base::Problem> first_fault_;  ///< among the formulas
};

/// Where the sliders start, then at their ends, at each other's values and anywhere: a division
/// by zero tends to hide at an end, or where two values meet.
std::vector<std::vector<double>> trial_settings(const std::vector<LabInput>& sliders) {
    constexpr std::size_t trials = 200;
    std::vector<std::vector<double>> settings(trials);
    // NOLINTNEXTLINE(cert-msc32-c,cert-msc51-cpp,bugprone-random-generator-seed): reports must
    // repeat.
    std::minstd_rand random;
    for (auto& setting : settings) {
        for (const auto& slider : sliders) {
            if (!slider.options.empty()) {
                setting.push_back(&setting == &settings.front()
                                      ? slider.start
                                      : slider.options[random() % slider.options.size()].second);
                continue;
            }
            const double steps = std::floor((slider.high - slider.low) / slider.step);
            const double anywhere =
                slider.low + slider.step * std::fmod(static_cast<double>(random()), steps + 1);
            const double another = setting.empty() ? 0 : setting[random() % setting.size()];
            const std::array choices{slider.start, slider.low, slider.high, anywhere, another, 0.0};
            const auto choice = &setting == &settings.front() ? 0 : random() % choices.size();
            setting.push_back(
                std::clamp(base::round_to(choices.at(choice), 8), slider.low, slider.high));
        }
    }
    return settings;
}

std::string describe_setting(const std::vector<LabInput>& sliders,
                             std::span<const double> setting) {
    std::string words;
    for (std::size_t index = 0; index < sliders.size(); ++index)
        words +=
            (index == 0 ? "" : ", ") + sliders[index].name + " = " + base::format(setting[index]);
    return words;
}

}  // namespace

LabState work_out_lab(const LabDeclaration& lab, std::span<const double> setting,
                      RangeRounder round) {
    return LabWorker(lab, setting, false).run(round, line_pieces);
}

void check_lab(const LabDeclaration& lab, const base::Reporter& report) {
    const auto settings = trial_settings(lab.inputs);
    std::set<int> reported;
    LabWorker form(lab, settings.front(), true);
    form.run(nullptr, 1);
    for (const auto& problem : form.problems) {
        if (reported.insert(problem.line).second) report(problem.line, problem.message);
    }
    if (!reported.empty()) return;

    for (const auto& setting : settings) {
        LabWorker worker(lab, setting, false);
        worker.run(nullptr, 1);
        for (const auto& problem : worker.problems) {
            if (!reported.insert(problem.line).second) continue;
            if (problem.message.contains(" is random, ")) {
                report(problem.line, problem.message);
                continue;
            }
            report(problem.line, problem.message + " That is with " +
                                     describe_setting(lab.inputs, setting) +
                                     ". Add a “when: …”, or narrow a slider’s range.");
        }
    }
}

}  // namespace course
