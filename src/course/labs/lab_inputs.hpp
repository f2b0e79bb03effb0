#pragma once

#include "course/labs/lab_details.hpp"

namespace course {

/// A slider, a choice or a switch.
LabInput read_input(const LabDetails& details);

}  // namespace course
