// A lab declared in Markdown, as written. lab_state.hpp works it out for a setting of its inputs.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "base/decimal.hpp"
#include "course/labs/lab_text.hpp"
#include "document/resolve.hpp"
#include "expr/units.hpp"

namespace course {

/// Two expressions: the ends of a range, or a place on a plot.
struct LabPair {
    LabText first;
    LabText second;
};

enum class InputKind : std::uint8_t { slider, choice, toggle };

struct LabInput {
    std::string name;
    std::string label;
    double low = 0;
    double high = 1;
    double step = 1;
    double start = 0;
    expr::Unit unit = expr::Unit::none;
    InputKind kind = InputKind::slider;
    std::vector<std::pair<std::string, double>> options;  ///< all that it can be, unless it slides
};

/// Something that a lab shows only while all its conditions hold.
struct LabPart {
    LabText label;
    std::vector<LabText> conditions;
};

struct LabOutput : LabPart {
    LabText shown;
};

enum class LabTone : std::uint8_t { good, warning, neutral };

struct LabVerdict : LabPart {
    LabTone tone = LabTone::good;
};

enum class MarkKind : std::uint8_t { line, dots, point, guide, bars };
enum class MarkColour : std::uint8_t { main, second, plain, faint };

/// Something drawn on a plot.
struct LabMark : LabPart {
    MarkKind kind = MarkKind::line;
    MarkColour colour = MarkColour::main;
    bool dashed = false;
    LabText formula;              ///< the y of a line or bars, a guide's x, or a chart's value
    std::vector<LabPair> places;  ///< of dots, bars or a point
};

struct LabAxis {
    LabText label;
    std::optional<LabPair> range;
    std::optional<base::NumberFormat> format;
};

struct LabPlot : LabPart {
    LabText description;
    std::string variable;  ///< the name that runs along the x-axis
    LabAxis x;
    LabAxis y;
    std::vector<LabMark> marks;
};

/// Named bars, one under another.
struct LabChart : LabPart {
    base::NumberFormat format;
    std::vector<LabMark> bars;
};

struct LabSimulation {
    std::string name;  ///< of the formula whose results are gathered
    LabText label;
    base::NumberFormat format;
};

struct LabDeclaration {
    expr::Scope scope;  ///< the values around the block
    std::vector<LabInput> inputs;
    std::vector<document::Assignment> formulas;
    std::vector<LabOutput> outputs;
    std::vector<LabPlot> plots;
    std::vector<LabChart> charts;
    std::vector<LabVerdict> verdicts;
    std::optional<LabSimulation> simulation;
};

}  // namespace course
