#pragma once

#include <string>
#include <vector>

namespace test {

/// An address for every page, lab and screen of the program.
std::vector<std::string> every_route();

}  // namespace test
