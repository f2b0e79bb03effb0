// Formulas of several lines: aligned equations, cases, matrices and arrays.
#pragma once

#include "document/tex/parser.hpp"

namespace document {

/// The parser is just past \begin, \substack or \displaylines.
Math read_environment(TexParser& parser, std::string_view command);

/// A whole formula, as a row. If it has several lines, that holds a table.
Math read_lines(TexParser& parser);

}  // namespace document
