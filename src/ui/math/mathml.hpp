#pragma once

#include <span>
#include <string>

#include "document/tex/math.hpp"

namespace ui {

/// A `math` element, in the form of markup.hpp.
std::string mathml(std::span<const document::Math> parts, bool displayed);

}  // namespace ui
