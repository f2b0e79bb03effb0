// The `lab` block, in which a course declares a lab.
#pragma once

#include "course/labs/lab_declaration.hpp"

namespace course {

/// Holds a LabDeclaration, unless it is too faulty to run.
extern const document::BlockType lab_block;

bool is_lab_block(const document::Block& block);

/// The `lab` block in a `[!LAB]` call-out. Without one, the call-out places a built-in lab.
const document::Block* find_lab_block(const document::Block& callout);

}  // namespace course
