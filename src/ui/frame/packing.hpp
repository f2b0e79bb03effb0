// Compressing text to fit in a link, which the browser does: see web/packing.js.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>

namespace ui {

struct Packing {
    enum class Direction : std::uint8_t { pack, unpack };

    Direction direction = Direction::pack;
    std::string text;
    std::size_t most_bytes = 0;  ///< that unpacking may give
};

/// The answer, which comes in a later frame.
struct Converted {
    enum class Outcome : std::uint8_t { done, damaged, unsupported };

    Outcome outcome = Outcome::done;
    std::string text;
};

}  // namespace ui
