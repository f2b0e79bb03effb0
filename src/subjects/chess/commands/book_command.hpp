#pragma once

#include <expected>
#include <ostream>
#include <span>
#include <string>
#include <string_view>

namespace chess {

/// `guide book`: evaluates the positions of counts files, and writes the course's table.
std::expected<void, std::string> make_book(std::span<const std::string_view> arguments,
                                           std::ostream& progress);

}  // namespace chess
