#include "app/practice/link_numbers.hpp"

#include <cmath>

#include "base/decimal.hpp"
#include "course/link_fault.hpp"

namespace app {

std::optional<double> read_whole_number(const course::Route& route, const std::string& name,
                                        ui::Range range, std::vector<std::string>& notices) {
    const auto given = route.parameter(name);
    if (!given) return std::nullopt;
    const auto value = base::from_plain(*given);
    if (value && range.contains(*value) && *value == std::round(*value)) return value;
    notices.push_back(course::link_fault(name, *given,
                                         "a whole number from " + base::format(range.low) + " to " +
                                             base::format(range.high)) +
                      " It is ignored.");
    return std::nullopt;
}

std::optional<std::uint32_t> read_seed(const course::Route& route,
                                       std::vector<std::string>& notices) {
    return read_whole_number(route, "seed", {0, UINT32_MAX}, notices).transform([](double seed) {
        return static_cast<std::uint32_t>(seed);
    });
}

}  // namespace app
