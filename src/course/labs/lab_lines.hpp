// The lines of a `lab` block, grouped but not yet understood:
//
//     slider price: Price of a cup     an entry, with a keyword, a name and a label
//       step: 0.1                      a detail of the entry above
//     margin = price - cost            a formula, whose = may be a ~
#pragma once

#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "course/labs/lab_text.hpp"
#include "document/resolve.hpp"

namespace course {

struct LabEntry {
    std::string keyword;
    std::string name;
    LabText label;
    std::vector<std::pair<std::string, LabText>> details;

    [[nodiscard]] std::vector<LabText> all(std::string_view key) const;
    [[nodiscard]] std::optional<LabText> find(std::string_view key) const;
};

struct LabLines {
    std::vector<LabEntry> entries;
    std::vector<document::Assignment> formulas;
};

/// Reports unknown keywords, and names and details that are missing, repeated or out of place.
LabLines read_lab_lines(const document::Block& block, const base::Reporter& report);

}  // namespace course
