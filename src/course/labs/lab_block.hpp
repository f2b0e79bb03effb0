// A lab declared in Markdown, as written. lab_state.hpp works it out for a setting of its sliders.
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

struct LabSlider {
    std::string name;
    std::string label;
    double low = 0;
    double high = 1;
    double step = 1;
    double start = 0;
    expr::Unit unit = expr::Unit::none;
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

enum class MarkKind : std::uint8_t { line, dots, point, guide };
enum class MarkColour : std::uint8_t { main, second, plain, faint };

/// Something drawn on a plot.
struct LabMark : LabPart {
    MarkKind kind = MarkKind::line;
    MarkColour colour = MarkColour::main;
    bool dashed = false;
    LabText formula;              ///< a line's y, or a guide's x
    std::vector<LabPair> places;  ///< of dots or a point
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

struct LabDeclaration {
    expr::Scope scope;  ///< the values around the block
    std::vector<LabSlider> sliders;
    std::vector<document::Assignment> formulas;
    std::vector<LabOutput> outputs;
    std::vector<LabPlot> plots;
    std::vector<LabVerdict> verdicts;
};

/// Holds a LabDeclaration, unless it is too faulty to run.
extern const document::BlockType lab_block;

bool is_lab_block(const document::Block& block);

/// The `lab` block in a `[!LAB]` call-out. Without one, the call-out places a built-in lab.
const document::Block* find_lab_block(const document::Block& callout);

}  // namespace course
