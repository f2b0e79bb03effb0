// A first look at a file, for what the scan in lifting.hpp must know beforehand.
#pragma once

#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "document/markdown/reading.hpp"

namespace document {

struct Survey {
    std::vector<bool> is_code;        ///< for each byte
    std::set<std::string> footnotes;  ///< the labels that are defined, folded
    bool names_values = false;
};

Survey survey_of(std::string_view source, Dialect dialect);

/// md4c's options. It is left neither HTML nor formulas.
unsigned markdown_flags(Dialect dialect);

/// If `text` starts with `[^label]`.
std::optional<std::string_view> footnote_label(std::string_view text);

}  // namespace document
