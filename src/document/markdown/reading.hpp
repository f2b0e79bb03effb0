// How a file is to be read.
#pragma once

#include <cstdint>

#include "document/blocks.hpp"
#include "document/tex/macros.hpp"

namespace document {

/// docs/markdown.md lists how they differ.
enum class Dialect : std::uint8_t {
    notes,  ///< as a code host reads it
    page,   ///< a course's own, in which an indent or a backslash before a bracket is only layout
    practice,  ///< the same, without footnotes
};

struct Reading {
    Dialect dialect = Dialect::notes;
    const BlockTypes& types;
    expr::Scope scope;  ///< with no values
    Macros macros;      ///< to which the file adds its own
};

}  // namespace document
