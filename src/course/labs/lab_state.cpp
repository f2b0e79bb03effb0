#include "course/labs/lab_state.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <random>
#include <set>

#include "base/text.hpp"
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
        scope_.form_only = form_only;
        for (std::size_t index = 0; index < setting.size(); ++index)
            scope_.values[lab.sliders[index].name] = setting[index];
        for (const auto& formula : lab.formulas) {
            scope_.values[formula.name] = number({formula.expression, formula.line}, form_only);
        }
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
        return state;
    }

    std::vector<base::Problem> problems;

private:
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
        LabState::Plot shown{.name = words(plot.label),
                             .description = words(plot.description),
                             .x = work_out_axis(plot.x, round),
                             .y = work_out_axis(plot.y, round)};
        if (!shown.x.range) return;
        const auto across = *shown.x.range;
        for (const auto& mark : plot.marks) {
            if (!applies(mark)) continue;
            std::vector<LabState::Pair> places;
            if (mark.kind == MarkKind::line)
                places = sample_line(mark.formula, plot.variable, across, pieces);
            if (mark.kind == MarkKind::guide) places.emplace_back(number(mark.formula), 0);
            for (const auto& [x, y] : mark.places) places.emplace_back(number(x), number(y));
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
};

/// Where the sliders start, then at their ends, at each other's values and anywhere: a division
/// by zero tends to hide at an end, or where two values meet.
std::vector<std::vector<double>> trial_settings(const std::vector<LabSlider>& sliders) {
    constexpr std::size_t trials = 200;
    std::vector<std::vector<double>> settings(trials);
    // NOLINTNEXTLINE(cert-msc32-c,cert-msc51-cpp,bugprone-random-generator-seed): reports must
    // repeat.
    std::minstd_rand random;
    for (auto& setting : settings) {
        for (const auto& slider : sliders) {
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

std::string describe_setting(const std::vector<LabSlider>& sliders,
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
    const auto settings = trial_settings(lab.sliders);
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
            report(problem.line, problem.message + " That is with " +
                                     describe_setting(lab.sliders, setting) +
                                     ". Add a “when: …”, or narrow a slider’s range.");
        }
    }
}

}  // namespace course
