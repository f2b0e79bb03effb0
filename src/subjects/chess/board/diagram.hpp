// A `board` block: a chess position, or a game to step through.
#pragma once

#include <string>

#include "document/blocks.hpp"
#include "subjects/chess/rules/san.hpp"

namespace chess {

struct Diagram {
    enum class Mode : std::uint8_t {
        still,     ///< the position after the moves
        steps,     ///< the moves one at a time
        material,  ///< the same, with each side's material
        play,      ///< the learner moves for both sides
    };

    Line line;
    Side viewer = Side::white;
    Mode mode = Mode::still;
    std::string caption;
};

/// Holds a Diagram.
extern const document::BlockType board_block;

}  // namespace chess
