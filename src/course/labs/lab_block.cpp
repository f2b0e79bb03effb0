#include "course/labs/lab_block.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "base/text.hpp"
#include "course/labs/lab_lines.hpp"
#include "course/limits.hpp"

namespace course {
namespace {

/// Turns entries whose required details are all there into a declaration.
class LabReader {
public:
    LabReader(LabDeclaration& lab, const base::Reporter& report) : lab_(lab), report_(report) {}

    void add(const LabEntry& entry) {
        const LabPart part{entry.label, entry.all("when")};
        if (entry.keyword == "slider") {
            add_slider(entry);
        } else if (entry.keyword == "output") {
            lab_.outputs.push_back({part, detail(entry, "show")});
        } else if (entry.keyword == "verdict") {
            lab_.verdicts.push_back(
                {part, choose(entry, "tone", "good, warning, neutral", LabTone::good)});
        } else if (entry.keyword == "plot") {
            lab_.plots.push_back({part, detail(entry, "describe")});
        } else if (lab_.plots.empty()) {
            report_(entry.label.line, "This " + entry.keyword + " needs a “plot: …” above it.");
        } else if (entry.keyword == "x-axis") {
            lab_.plots.back().variable = entry.name;
            lab_.plots.back().x = read_axis(entry);
        } else if (entry.keyword == "y-axis") {
            lab_.plots.back().y = read_axis(entry);
        } else {
            add_mark(entry, part);
        }
    }

private:
    static LabText detail(const LabEntry& entry, std::string_view key) {
        return entry.find(key).value_or(LabText{.line = entry.label.line});
    }

    /// The place in `words` of a detail's value.
    template <typename Choice>
    [[nodiscard]] Choice choose(const LabEntry& entry, const std::string& key,
                                const std::string& words, Choice otherwise) const {
        const auto given = entry.find(key);
        if (!given) return otherwise;
        const auto options = base::split(words, ',');
        const auto found = std::ranges::find(options, base::lower_case(given->text));
        if (found != options.end()) return static_cast<Choice>(found - options.begin());
        report_(given->line, "The " + key + " should be one of: " + words + ".");
        return otherwise;
    }

    /// Cuts at the first `separator` outside brackets.
    [[nodiscard]] std::optional<LabPair> split_pair(const LabText& whole,
                                                    std::string_view separator,
                                                    const std::string& complaint) const {
        const auto text = base::lower_case(whole.text);
        int depth = 0;
        for (std::size_t at = 0; at < text.size(); ++at) {
            depth += (text[at] == '(' ? 1 : 0) - (text[at] == ')' ? 1 : 0);
            if (depth == 0 && std::string_view(text).substr(at).starts_with(separator)) {
                return LabPair{{whole.text.substr(0, at), whole.line},
                               {whole.text.substr(at + separator.size()), whole.line}};
            }
        }
        report_(whole.line, complaint);
        return std::nullopt;
    }

    [[nodiscard]] std::optional<LabPair> read_range(const LabEntry& entry) const {
        return entry.find("range").and_then([&](const LabText& range) {
            return split_pair(range, range.text.contains("..") ? ".." : " to ",
                              "A range should read like “range: 0 to 10”.");
        });
    }

    [[nodiscard]] double number(const LabText& written) const {
        const auto value = expr::evaluate(written.text, lab_.scope);
        if (!value) report_(written.line, value.error());
        return value.value_or(0);
    }

    void add_slider(const LabEntry& entry) {
        constexpr std::array units{expr::Unit::percent, expr::Unit::seconds, expr::Unit::minutes,
                                   expr::Unit::none};
        if (std::ranges::contains(lab_.sliders, entry.name, &LabSlider::name))
            report_(entry.label.line, "The name " + base::quote(entry.name) + " is used twice.");
        const auto found_before = report_.problems->size();
        const auto range = read_range(entry);
        if (!range) return;
        const auto step = detail(entry, "step");
        const auto start = detail(entry, "start");
        const auto& slider = lab_.sliders.emplace_back(LabSlider{
            .name = entry.name,
            .label = document::fill_words(entry.label.text, entry.label.line, lab_.scope, report_),
            .low = number(range->first),
            .high = number(range->second),
            .step = number(step),
            .start = base::round_to(number(start), 10),
            .unit =
                units.at(choose(entry, "unit", "percent, seconds, minutes", units.size() - 1))});
        if (report_.problems->size() > found_before) return;
        if (slider.low >= slider.high || std::max(-slider.low, slider.high) > limits::lab_number) {
            report_(range->first.line, "A range runs from low to high, within ±10^12.");
        } else if (slider.step < limits::slider_step || slider.step > slider.high - slider.low) {
            report_(step.line, "The step should be at least 0.000001, and fit in the range.");
        } else if (slider.start < slider.low || slider.start > slider.high) {
            report_(start.line, "The start lies outside the range.");
        }
    }

    [[nodiscard]] LabAxis read_axis(const LabEntry& entry) const {
        LabAxis axis{.label = entry.label, .range = read_range(entry)};
        if (const auto format = entry.find("format")) {
            axis.format = base::parse_format(format->text);
            if (!axis.format) report_(format->line, "The format should look like 2, +2, 1% or ,0.");
        }
        return axis;
    }

    void add_mark(const LabEntry& entry, const LabPart& part) {
        constexpr std::size_t colour_count = 4;
        auto& marks = lab_.plots.back().marks;
        LabMark mark{part};
        if (entry.keyword == "dots") mark.kind = MarkKind::dots;
        if (entry.keyword == "point") mark.kind = MarkKind::point;
        if (entry.keyword == "guide") mark.kind = MarkKind::guide;
        const bool is_line = mark.kind == MarkKind::line;
        const std::size_t lines = std::ranges::count(marks, MarkKind::line, &LabMark::kind);
        mark.colour =
            choose(entry, "colour", "main, second, plain, faint",
                   is_line ? static_cast<MarkColour>(lines % colour_count) : MarkColour::plain);
        // Every other line is dashed, so that colour is not all that tells them apart.
        mark.dashed = choose(entry, "style", "solid, dashed", is_line && lines % 2 == 1);
        mark.formula = detail(entry, is_line ? "y" : "x");
        for (const auto& at : entry.all("at")) {
            if (const auto place = split_pair(at, ",", "A place should read like “at: 2, 50”."))
                mark.places.push_back(*place);
        }
        marks.push_back(std::move(mark));
    }

    LabDeclaration& lab_;
    const base::Reporter& report_;
};

void check_whole_lab(const LabDeclaration& lab, int line, const base::Reporter& report) {
    if (lab.sliders.empty() || lab.outputs.empty())
        report(line, "A lab needs at least one slider and one output.");
    for (const auto& formula : lab.formulas) {
        if (std::ranges::contains(lab.sliders, formula.name, &LabSlider::name))
            report(formula.line, base::quote(formula.name) + " is already the name of a slider.");
    }
    for (const auto& plot : lab.plots) {
        if (plot.variable.empty() || plot.y.label.text.empty() || plot.marks.empty())
            report(plot.label.line, "A plot needs an x-axis, a y-axis and something to draw.");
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
    LabReader reader(lab, report);
    for (const auto& entry : entries) reader.add(entry);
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
