// The commands that take arguments, or change how the rest of a row looks.
#pragma once

#include "document/tex/parser.hpp"

namespace document {

bool is_command(std::string_view name);

/// The parser is just past its name.
Math read_command(TexParser& parser, std::string_view name);

/// Takes a command that adds no term to `row`, such as \bf or \limits, if one comes next.
bool take_switch(TexParser& parser, Math& row);

}  // namespace document
