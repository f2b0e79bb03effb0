#include "course/labs/lab_inputs.hpp"

#include <algorithm>
#include <array>

#include "base/letters.hpp"
#include "base/text.hpp"
#include "course/limits.hpp"

namespace course {
namespace {

void read_slider(const LabDetails& details, LabInput& slider) {
    constexpr std::array units{expr::Unit::percent, expr::Unit::seconds, expr::Unit::minutes,
                               expr::Unit::none};
    const auto& report = details.report;
    const auto found_before = report.problems->size();
    const auto range = details.range();
    if (!range) return;
    const auto step = details.text("step");
    const auto start = details.text("start");
    slider.low = details.number(range->first);
    slider.high = details.number(range->second);
    slider.step = details.number(step);
    slider.start = base::round_to(details.number(start), 10);
    slider.unit = units.at(details.choice("unit", "percent, seconds, minutes", units.size() - 1));
    if (report.problems->size() > found_before) return;
    if (slider.low >= slider.high || std::max(-slider.low, slider.high) > limits::lab_number) {
        report(range->first.line, "A range runs from low to high, within ±10^12.");
    } else if (slider.step < limits::slider_step || slider.step > slider.high - slider.low) {
        report(step.line, "The step should be at least 0.000001, and fit in the range.");
    } else if (slider.start < slider.low || slider.start > slider.high) {
        report(start.line, "The start lies outside the range.");
    }
}

void read_choice(const LabDetails& details, LabInput& choice) {
    choice.kind = InputKind::choice;
    const auto start = details.entry.find("start");
    std::optional<double> started;
    for (const auto& [text, line] : details.entry.all("option")) {
        auto sign = text.find('=', text.rfind('}') + 1);
        // The words may hold a comparison, as in "Score >= 3".
        while (sign != std::string::npos && sign > 0 &&
               std::string_view("<>!").contains(text[sign - 1]))
            sign = text.find('=', sign + 1);
        const std::string words(base::trim(std::string_view(text).substr(0, sign)));
        // A link holds twelve figures.
        const double value =
            sign == std::string::npos
                ? static_cast<double>(choice.options.size())
                : base::from_plain(base::to_plain(details.number({text.substr(sign + 1), line})))
                      .value_or(0);
        const auto label = details.words({words, line});
        const auto is_alike = [&](const auto& other) {
            return other.first == label || other.second == value;
        };
        if (label.empty() || std::ranges::any_of(choice.options, is_alike))
            details.report(line, "Each option needs words and a value of its own.");
        if (!started && (!start || base::folded(start->text) == base::folded(words)))
            started = value;
        choice.options.emplace_back(label, value);
    }
    if (choice.options.size() < 2 || choice.options.size() > limits::options) {
        details.report(details.entry.label.line,
                       "A choice has 2 to " + std::to_string(limits::options) + " options.");
    } else if (start && !started) {
        details.report(start->line, "The start should be the words of one of the options.");
    }
    choice.start = started.value_or(0);
}

}  // namespace

LabInput read_input(const LabDetails& details) {
    const auto& entry = details.entry;
    LabInput input{.name = entry.name, .label = details.words(entry.label)};
    if (entry.keyword == "slider") read_slider(details, input);
    if (entry.keyword == "choice") read_choice(details, input);
    if (entry.keyword == "switch") {
        input.kind = InputKind::toggle;
        input.options = {{"off", 0}, {"on", 1}};
        input.start = details.choice("start", "off, on", 0);
    }
    return input;
}

}  // namespace course
