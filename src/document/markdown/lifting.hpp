// Lifts out of a file what md4c does not know or would misread: formulas, footnotes, comments and
// the few tags that have a meaning. Each leaves a numbered token, and no line changes its number.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "document/markdown/reading.hpp"

namespace document {

/// Control codes, which md4c passes on as text.
namespace token {

inline constexpr char opening = '\x02';
inline constexpr char closing = '\x03';
inline constexpr char lost_line = '\x04';  ///< counts as the end of a line
inline constexpr char gap = '\x06';  ///< the text of a heading that is only there to part blocks
inline constexpr char added_line = '\x07';  ///< the next end of a line does not count

}  // namespace token

enum class LiftedKind : std::uint8_t {
    formula,
    display,
    note_mark,
    note,  ///< opens the list item that holds a footnote
    line_break,
    lowered,
    raised,
    level,
    details,  ///< what follows is its summary
    end_of_summary,
    end_of_details,
};

struct Lifted {
    LiftedKind kind = LiftedKind::formula;
    std::string text;  ///< TeX, a footnote's label, or "open"
    std::string_view written;
};

struct Lifting {
    std::string text;
    std::vector<Lifted> pieces;
    std::vector<std::string_view> comments;
    bool names_values = false;
};

/// The result points into `source`.
Lifting lift(std::string_view source, const Reading& reading, const base::Reporter& report);

}  // namespace document
