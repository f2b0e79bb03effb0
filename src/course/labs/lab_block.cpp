#include "course/labs/lab_block.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "base/text.hpp"
#include "course/labs/lab_inputs.hpp"
#include "course/limits.hpp"

namespace course {
namespace {

LabPart part_of(const LabEntry& entry) { return {entry.label, entry.all("when")}; }

constexpr const char* colour_words = "main, second, plain, faint";

LabMark read_mark(const LabDetails& details, const std::vector<LabMark>& before) {
    constexpr std::size_t colour_count = 4;
    constexpr auto keywords =
        std::to_array<std::string_view>({"line", "dots", "point", "guide", "bars"});
    LabMark mark{part_of(details.entry)};
    mark.kind = static_cast<MarkKind>(std::ranges::find(keywords, details.entry.keyword) -
                                      keywords.begin());
    const bool is_series = mark.kind == MarkKind::line || mark.kind == MarkKind::bars;
    const std::size_t alike = std::ranges::count(before, mark.kind, &LabMark::kind);
    mark.colour = details.choice(
        "colour", colour_words,
        is_series ? static_cast<MarkColour>(alike % colour_count) : MarkColour::plain);
    // Every other one is dashed or hollow, so that colour is not all that tells them apart.
    mark.dashed = details.choice("style", "solid, dashed", is_series && alike % 2 == 1);
    mark.formula = details.text(is_series ? "y" : "x");
    mark.places = details.places();
    if (mark.kind == MarkKind::bars &&
        (mark.formula.text.empty() == mark.places.empty() || alike > 1))
        details.report(mark.label.line,
                       "Bars need either “y: …” or “at: …”, and a plot has up to two sets.");
    return mark;
}

void add_to_plot(const LabDetails& details, LabPlot& plot) {
    const auto& entry = details.entry;
    if (!entry.keyword.ends_with("-axis")) {
        plot.marks.push_back(read_mark(details, plot.marks));
        return;
    }
    if (entry.keyword == "x-axis") plot.variable = entry.name;
    (entry.keyword == "x-axis" ? plot.x : plot.y) = {entry.label, details.range(),
                                                     details.format()};
}

/// `entry` has all its required details.
void add_entry(const LabEntry& entry, LabDeclaration& lab, const base::Reporter& report) {
    const LabDetails details{entry, lab.scope, report};
    const auto& keyword = entry.keyword;
    const auto format = [&] {
        return details.format().value_or(
            base::NumberFormat{.grouped = true, .notation = lab.scope.notation});
    };
    if (keyword == "slider" || keyword == "choice" || keyword == "switch") {
        if (std::ranges::contains(lab.inputs, entry.name, &LabInput::name))
            report(entry.label.line, "The name " + base::quote(entry.name) + " is used twice.");
        lab.inputs.push_back(read_input(details));
    } else if (keyword == "output") {
        lab.outputs.push_back({part_of(entry), details.text("show")});
    } else if (keyword == "verdict") {
        lab.verdicts.push_back(
            {part_of(entry), details.choice("tone", "good, warning, neutral", LabTone::good)});
    } else if (keyword == "simulate") {
        if (lab.simulation) report(entry.label.line, "A lab simulates one formula.");
        lab.simulation = {entry.name, entry.label, format()};
    } else if (keyword == "plot") {
        lab.plots.push_back({part_of(entry), details.text("describe")});
    } else if (keyword == "chart") {
        lab.charts.push_back({part_of(entry), format()});
    } else if (keyword == "bar" ? lab.charts.empty() : lab.plots.empty()) {
        report(entry.label.line, "This " + keyword + " needs a “" +
                                     (keyword == "bar" ? "chart" : "plot") + ": …” above it.");
    } else if (keyword == "bar") {
        lab.charts.back().bars.push_back({part_of(entry), MarkKind::bars,
                                          details.choice("colour", colour_words, MarkColour::main),
                                          false, details.text("value")});
    } else {
        add_to_plot(details, lab.plots.back());
    }
}

void check_simulation(const LabDeclaration& lab, const LabSimulation& simulation,
                      const base::Reporter& report) {
    if (!std::ranges::contains(lab.formulas, simulation.name, &document::Assignment::name))
        report(simulation.label.line,
               "There is no formula " + base::quote(simulation.name) + " to simulate.");
    for (const auto* name : {"trials", "seed", "workers"}) {
        if (std::ranges::contains(lab.inputs, std::string(name), &LabInput::name))
            report(simulation.label.line, "A simulation needs the name " + base::quote(name) +
                                              " for its links. Give yours another.");
    }
}

void check_whole_lab(const LabDeclaration& lab, int line, const base::Reporter& report) {
    const bool shows_nothing = lab.outputs.empty() && lab.charts.empty();
    if (lab.simulation) {
        check_simulation(lab, *lab.simulation, report);
    } else if (lab.inputs.empty() || shows_nothing) {
        report(line, "A lab needs at least one slider, choice or switch, and one output.");
    }
    for (const auto& formula : lab.formulas) {
        if (std::ranges::contains(lab.inputs, formula.name, &LabInput::name))
            report(formula.line, base::quote(formula.name) +
                                     " is already the name of a slider, choice or switch.");
    }
    for (const auto& plot : lab.plots) {
        if (plot.variable.empty() || plot.y.label.text.empty() || plot.marks.empty())
            report(plot.label.line, "A plot needs an x-axis, a y-axis and something to draw.");
    }
    for (const auto& chart : lab.charts) {
        if (chart.bars.empty()) report(chart.label.line, "A chart needs a “bar: …” under it.");
    }
    for (const auto& verdict : lab.verdicts) {
        if (verdict.conditions.empty() != (&verdict == &lab.verdicts.back())) {
            report(
                verdict.label.line,
                "Every verdict needs a “when: …” except the last, which covers all other cases.");
        }
    }
}

std::any read_lab(const document::Block& block, const expr::Scope& scope,
                  const base::Reporter& report) {
    if (std::cmp_greater(std::ranges::count(block.source, '\n'), limits::lab_lines)) {
        report(block.line, "A lab may have up to " + std::to_string(limits::lab_lines) + " lines.");
        return {};
    }
    // Each stage waits for the one before to be sound, so that one slip gives one message.
    const auto found_before = report.problems->size();
    const auto is_sound = [&] { return report.problems->size() == found_before; };
    auto [entries, formulas] = read_lab_lines(block, report);
    if (!is_sound()) return {};

    LabDeclaration lab{.scope = scope, .formulas = std::move(formulas)};
    for (const auto& entry : entries) add_entry(entry, lab, report);
    if (is_sound()) check_whole_lab(lab, block.line, report);
    return is_sound() ? std::any(std::move(lab)) : std::any();
}

}  // namespace

constinit const document::BlockType lab_block{.name = "lab", .read = read_lab};

bool is_lab_block(const document::Block& block) {
    return block.type != nullptr && block.type->name == lab_block.name;
}

const document::Block* find_lab_block(const document::Block& callout) {
    const auto found = std::ranges::find_if(callout.children, is_lab_block);
    return found == callout.children.end() ? nullptr : &*found;
}

}  // namespace course
