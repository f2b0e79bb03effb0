#pragma once

#include <expected>
#include <functional>

#include "subjects/chess/rules/pgn.hpp"

namespace chess {

using ReadGame = std::expected<Game, PgnFault>;

/// Gives what one PgnReader would, in the same order and on this thread, but reads batches of games
/// on every core. Only a few batches are in memory at a time.
void for_each_game(const ByteSource& source, const std::function<void(const ReadGame&)>& visit,
                   std::size_t batch_size = std::size_t{256} * 1024);

}  // namespace chess
