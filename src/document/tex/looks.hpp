// Words in formulas, and the commands that change letters and colours.
#pragma once

#include "document/tex/parser.hpp"

namespace document {

inline constexpr std::string_view text_commands =
    "text textrm textnormal textup mbox hbox textbf textit emph textsf texttt";
Math read_text(TexParser& parser, std::string_view name);

inline constexpr std::string_view lettering_commands =
    "mathrm mathit mathsf mathtt mathbf boldsymbol bm pmb mathbb Bbb mathbbm mathds mathcal "
    "mathscr mathfrak textcolor";
Math read_lettering(TexParser& parser, std::string_view name);

/// These last to the end of their row.
inline constexpr std::string_view look_switches =
    "rm it sf tt bf cal color displaystyle textstyle scriptstyle scriptscriptstyle";
void switch_look(TexParser& parser, std::string_view name);

}  // namespace document
