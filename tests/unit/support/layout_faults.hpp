// Each check returns a line for every fault that it finds.
#pragma once

#include <string>

#include "support/headless.hpp"

namespace test {

/// Whatever lies outside the page, controls or texts that cover each other, and signs that
/// their typeface lacks.
std::string layout_faults(const Headless& guide);

/// The same for the words in figures, which have no nodes. It draws the page again to find them.
std::string figure_faults(Headless& guide);

}  // namespace test
