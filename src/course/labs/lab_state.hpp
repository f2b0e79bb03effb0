// What a declared lab shows for one setting of its inputs.
#pragma once

#include <span>
#include <string>
#include <utility>
#include <vector>

#include "course/labs/lab_block.hpp"
#include "sim/program.hpp"

namespace course {

struct LabState {
    using Pair = std::pair<double, double>;

    struct Mark {
        const LabMark* declared = nullptr;
        std::string label;
        std::vector<Pair> places;  ///< those within the axes, with x rising
    };

    struct Axis {
        std::string label;
        std::optional<Pair> range;
        std::optional<base::NumberFormat> format;
    };

    struct Plot {
        std::string name;
        std::string description;
        Axis x;
        Axis y;
        std::vector<Mark> marks;
    };

    struct Bar {
        const LabMark* declared = nullptr;
        std::string label;
        double value = 0;
    };

    struct Chart {
        const LabChart* declared = nullptr;
        std::string name;
        std::vector<Bar> bars;
    };

    std::vector<std::pair<std::string, std::string>> outputs;  ///< names and values
    std::vector<Plot> plots;
    std::vector<Chart> charts;
    std::string simulated;  ///< what a trial gives, in words
    std::expected<sim::Program, std::string> program;
    std::string verdict;
    LabTone tone = LabTone::neutral;
};

/// Widens a computed range to round numbers.
using RangeRounder = LabState::Pair (*)(LabState::Pair);

/// `setting` has a value for each input. A number that has no value shows as a dash.
LabState work_out_lab(const LabDeclaration& lab, std::span<const double> setting,
                      RangeRounder round);

/// Reports malformed expressions, and numbers that some setting of the inputs leaves without
/// value.
void check_lab(const LabDeclaration& lab, const base::Reporter& report);

}  // namespace course
