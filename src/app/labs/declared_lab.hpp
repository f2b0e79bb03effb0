// Any lab that a course declares in Markdown.
#pragma once

#include "app/labs/lab.hpp"
#include "course/labs/lab_block.hpp"

namespace lab {

std::unique_ptr<Lab> make_declared_lab(const course::LabDeclaration& declaration,
                                       const Simulator& simulator);

}  // namespace lab
