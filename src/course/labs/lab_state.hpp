// What a declared lab shows for one setting of its sliders.
#pragma once

#include <span>
#include <string>
#include <utility>
#include <vector>

#include "course/labs/lab_block.hpp"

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

    std::vector<std::pair<std::string, std::string>> outputs;  ///< names and values
    std::vector<Plot> plots;
    std::string verdict;
    LabTone tone = LabTone::neutral;
};

/// Widens a computed range to round numbers.
using RangeRounder = LabState::Pair (*)(LabState::Pair);

/// `setting` has a value for each slider. A number that has no value shows as a dash.
LabState work_out_lab(const LabDeclaration& lab, std::span<const double> setting,
                      RangeRounder round);

/// Reports malformed expressions, and numbers that some setting of the sliders leaves without
/// value.
void check_lab(const LabDeclaration& lab, const base::Reporter& report);

}  // namespace course
