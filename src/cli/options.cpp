#include "cli/options.hpp"

#include <algorithm>
#include <cmath>

#include "base/decimal.hpp"
#include "base/text.hpp"

namespace cli {

std::string Options::text(std::string_view name, std::string fallback) const {
    const auto found = values.find(name);
    if (found == values.end()) return fallback;
    return found->second;
}

std::expected<int, std::string> Options::whole(std::string_view name, int fallback, int lowest,
                                               int highest) const {
    const auto given = text(name, std::to_string(fallback));
    const auto number = base::from_plain(given);
    if (!number || *number < lowest || *number > highest || *number != std::floor(*number)) {
        return std::unexpected(std::string(name) + " should be a whole number from " +
                               base::count(lowest) + " to " + base::count(highest) + ", not " +
                               base::quote(given) + ".");
    }
    return static_cast<int>(*number);
}

std::expected<Options, std::string> read_options(std::span<const std::string_view> arguments,
                                                 std::initializer_list<std::string_view> known) {
    Options options;
    for (std::size_t index = 0; index < arguments.size(); ++index) {
        auto rest = arguments[index];
        if (!rest.starts_with("--")) {
            options.operands.emplace_back(rest);
            continue;
        }
        const std::string name(base::take_while(rest, [](char c) { return c != '='; }));
        if (!std::ranges::contains(known, name))
            return std::unexpected("There is no option " + name + ". guide --help lists them.");
        if (!base::take(rest, "=")) {
            if (++index == arguments.size()) return std::unexpected(name + " needs a value.");
            rest = arguments[index];
        }
        options.values[name] = rest;
    }
    return options;
}

}  // namespace cli
