#include <catch2/catch_test_macros.hpp>

#include "base/text.hpp"
#include "subjects/chess/book/tables.hpp"
#include "subjects/chess/chess_support.hpp"
#include "subjects/chess/rules/fen.hpp"
#include "support/support.hpp"

namespace test {
namespace {

std::size_t perft(const chess::Position& position, std::size_t depth) {
    const auto moves = chess::legal_moves(position);
    if (depth == 1) return moves.size();
    std::size_t leaves = 0;
    for (const auto move : moves) leaves += perft(chess::play(position, move), depth - 1);
    return leaves;
}

/// A move as it is read and then written, or why it cannot be read.
std::string rewritten_move(std::string_view fen, std::string_view move) {
    const auto position = chess::parse_fen(fen).value();
    const auto read = chess::parse_move(position, move);
    return read ? chess::to_san(position, *read) : read.error();
}

chess::Position::Key key_after(std::string_view line) {
    return chess::parse_line(line).value().after().key();
}

}  // namespace

TEST_CASE("the move trees of six standard positions have the published sizes", "[chess]") {
    // The largest trees take minutes under the sanitizers.
    const bool in_full = std::getenv("FULL_PERFT") != nullptr;
    int checked = 0;
    chess::for_each_row(project_file("tests/fixtures/perft.tsv"), [&](chess::Cells cells) {
        if (cells[0] == "name") return "";
        for (std::size_t depth = 1; depth + 1 < cells.size(); ++depth) {
            const auto expected = std::stoull(std::string(cells[depth + 1]));
            if (expected > 5'000'000 && !in_full) continue;
            CAPTURE(cells[0], depth);
            CHECK(perft(chess::parse_fen(cells[1]).value(), depth) == expected);
            ++checked;
        }
        return "";
    });
    CHECK(checked >= 26);
}

TEST_CASE("every move of random and real games is written and played as chess.js does", "[chess]") {
    const auto reference = chess_reference("plies.tsv");
    const auto expected = base::split(reference, '\n');
    std::size_t ply = 0;
    for (const auto& game : read_pgn(chess_reference("games.pgn"))) {
        REQUIRE(game.has_value());
        auto position = game->line.start;
        for (const auto move : game->line.moves) {
            const auto san = chess::to_san(position, move);
            position = chess::play(position, move);
            const auto fen = chess::to_fen(position);
            REQUIRE(std::vector{san, fen, std::to_string(chess::legal_moves(position).size())} ==
                    [&] {
                        const auto cells = base::split(expected.at(ply++), '\t');
                        return std::vector<std::string>(cells.begin(), cells.end());
                    }());
            REQUIRE(chess::to_fen(chess::parse_fen(fen).value()) == fen);
        }
    }
    CHECK(ply == expected.size());
    CHECK(ply > 5000);
}

TEST_CASE("moves are read however people and engines write them", "[chess]") {
    const auto* const castles = "r3k2r/1P6/8/8/8/8/8/R3K2R w KQkq -";
    CHECK(rewritten_move(castles, "0-0") == "O-O");
    CHECK(rewritten_move(castles, "o-o-o") == "O-O-O");
    CHECK(rewritten_move(castles, "e1g1") == "O-O");
    CHECK(rewritten_move(castles, "b8Q") == "b8=Q+");
    CHECK(rewritten_move(castles, "b7a8n") == "bxa8=N");
    CHECK(rewritten_move(castles, "Ra1-a7!?") == "Ra7");
    CHECK(rewritten_move("4k3/8/8/8/8/Q7/8/Q1Q1K3 w", "Qa1b2") == "Qa1b2");
    CHECK(rewritten_move("4k3/8/8/8/8/Q7/8/Q1Q1K3 w", "Qa3b2") == "Q3b2");
    // The knight on e2 is pinned, so the other needs no file.
    CHECK(rewritten_move("4r1k1/8/8/8/8/8/4N3/1N2K3 w", "Nbc3") == "Nc3");
}

TEST_CASE("a move that cannot be played is refused with the reason", "[chess]") {
    const auto* const fen = "4k3/1P6/8/8/8/8/8/1N2KN2 w - - 0 12";
    CHECK(rewritten_move(fen, "Nd2") == "“Nd2” could be played by more than one piece.");
    CHECK(rewritten_move(fen, "b8") == "“b8” does not say what the pawn becomes.");
    CHECK(rewritten_move(fen, "O-O") == "“O-O” is not legal for White at move 12.");
    CHECK(rewritten_move(fen, "Nc3=Q") == "“Nc3=Q” is not a promotion.");
    CHECK(rewritten_move(fen, "b8=K") == "“b8=K” is not a move.");
    CHECK(rewritten_move(fen, "Sf3") == "“Sf3” is not a move.");
}

TEST_CASE("an impossible position is refused with the reason", "[chess]") {
    const auto reason = [](const char* fen) { return chess::parse_fen(fen).error_or(""); };
    CHECK(reason("8/8/8 w") == "A position needs eight ranks.");
    CHECK(reason("4k3/9/8/8/8/8/8/4K3 w") == "Rank 7 needs eight squares.");
    CHECK(reason("8/8/8/8/8/8/8/4K3 w") == "Black needs exactly one king.");
    CHECK(reason("P3k3/8/8/8/8/8/8/4K3 w") == "A pawn cannot stand on the first or last rank.");
    CHECK(reason("R3k3/8/8/8/8/8/8/4K3 w") == "The side that has just moved is in check.");
    CHECK(chess::to_fen(chess::parse_fen("4k3/8/8/8/8/8/8/4K2R w KQkq e6").value()) ==
          "4k3/8/8/8/8/8/8/4K2R w K - 0 1");
}

TEST_CASE("transpositions match unless a right differs", "[chess]") {
    CHECK(key_after("e4 e5 Nf3") == key_after("Nf3 e5 e4"));
    CHECK(key_after("e4 e5 Ke2 Ke7 Ke1 Ke8") != key_after("e4 e5"));
    CHECK(key_after("e4 a6 e5 d5") != key_after("e4 d5 e5 a6"));
}

TEST_CASE("a move is told in words, with what it takes", "[chess]") {
    const auto line = chess::parse_line("1.e4 a6 2.e5 d5 3.exd6").value();
    CHECK(chess::in_words(line.after(4), line.moves[4]) == "White’s pawn on e5 takes a pawn on d6");
    CHECK(chess::numbered_san(line.after(3), line.moves[3]) == "2…d5");
    CHECK(chess::material(line.after(), chess::Side::black) == 38);
}

}  // namespace test
