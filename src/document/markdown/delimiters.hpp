// Where formulas start and end in Markdown, and which dollars are only prices.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "document/markdown/survey.hpp"

namespace document {

/// A place in a file, outside code.
struct Spot {
    std::string_view source;
    const Survey& survey;
    Dialect dialect;
    std::size_t at = 0;
    std::size_t words_start = 0;  ///< of its line, past any indent and quotation marks
    std::size_t item_start = 0;   ///< likewise, past the marker of a list
    std::size_t quotes = 0;       ///< that its line is inside

    [[nodiscard]] std::string_view rest() const { return source.substr(at); }
    [[nodiscard]] bool opens_line() const { return at == words_start; }
    [[nodiscard]] bool opens_item() const { return opens_line() || at == item_start; }
};

struct FoundFormula {
    std::size_t length = 0;  ///< with its delimiters
    std::string tex;
    bool displayed = false;
};

/// The one that starts at a $ or a backslash, if any does.
std::optional<FoundFormula> formula_at(const Spot& spot);

/// Whether only spaces come before the end of the line.
bool ends_line(std::string_view rest);

}  // namespace document
