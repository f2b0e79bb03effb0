// Whole numbers in a link. A bad one adds a notice and counts as absent.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "course/route.hpp"
#include "ui/widgets/slider.hpp"

namespace app {

std::optional<double> read_whole_number(const course::Route& route, const std::string& name,
                                        ui::Range range, std::vector<std::string>& notices);

std::optional<std::uint32_t> read_seed(const course::Route& route,
                                       std::vector<std::string>& notices);

}  // namespace app
