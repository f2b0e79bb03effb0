// Whatever the bytes, the reader ends, a fault has a line and a reason, and every game that it
// accepts is legal and can be written and read back.

#include "subjects/chess/rules/pgn.hpp"

#include <algorithm>
#include <cstdint>

#include "promise.hpp"
#include "subjects/chess/commands/counter.hpp"
#include "subjects/chess/rules/fen.hpp"

namespace {

void check_game(const chess::Game& game) {
    auto position = game.line.start;
    for (const auto move : game.line.moves) {
        require(std::ranges::contains(chess::legal_moves(position), move), "a move is legal");
        require(chess::parse_move(position, chess::to_san(position, move)) == move,
                "SAN is read back");
        position = chess::play(position, move);
    }
    const auto reread = chess::parse_fen(chess::to_fen(position));
    require(reread ? reread->key() == position.key()
                   : position.ply > 100000 || position.quiet_plies > 100000,
            "FEN is read back");
}

}  // namespace

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer chose the name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    static const auto gambits =
        chess::read_gambits("name\tside\toffer\taccepted\nKing's\twhite\te4 e5 f4\texf4");
    const std::string_view text(reinterpret_cast<const char*>(data), size);
    // Small pieces put a boundary between reads inside every kind of token.
    chess::PgnReader reader(chess::source_of(text, 1 + size % 13));
    chess::Counter counter(gambits.value(), {.fewest_games = 1, .band_edges = {1500}});
    while (const auto game = reader.next()) {
        if (game->has_value()) {
            check_game(**game);
            counter.add(**game);
        } else {
            require(game->error().line <= size + 1 && !game->error().message.empty(),
                    "a fault is located");
        }
    }
    require(chess::read_counts(chess::write_counts(counter.counts())).has_value(),
            "counts are read back");
    return 0;
}
