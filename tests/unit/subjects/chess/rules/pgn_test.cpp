#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>

#include "subjects/chess/chess_support.hpp"
#include "support/support.hpp"

namespace test {
namespace {

/// A line for each game: its moves and result, or its fault.
std::string pgn_summary(std::string_view text, std::size_t piece = 4096) {
    constexpr std::array results{" *\n", " 1-0\n", " 1/2\n", " 0-1\n"};
    std::string summary;
    for (const auto& game : read_pgn(text, piece)) {
        summary += game ? game->line.plain() + results.at(std::to_underlying(game->result))
                        : std::to_string(game.error().line) + ": " + game.error().message + '\n';
    }
    return summary;
}

}  // namespace

TEST_CASE("games are read as Lichess, Chess.com and ChessBase write them", "[chess]") {
    const std::size_t piece = GENERATE(1, 7, 4096);
    const std::string lichess =
        "[Event \"Rated blitz\"]\n[Variant \"Standard\"]\n[Result \"1-0\"]\n\n"
        "1. e4 { [%eval 0.2] [%clk 0:03:00] } 1... e5?! { (0.2 → 0.9) Inaccuracy. } 2. Qh5 1-0\n\n";
    const std::string chess_com =
        "[Event \"Live Chess\"]\n[Result \"0-1\"]\n\n1. d4 {[%clk 0:09:58.1]} 1... d5 {\n[%clk "
        "0:09:57]} 0-1\n";
    const std::string chessbase =
        "\xEF\xBB\xBF[Event \"Open\"]\r\n[Result \"1/2-1/2\"]\r\n\r\n% an escaped line 1-0\r\n"
        "{Before.} 1.e4 e5 $1 2.Nf3 (2.f4 exf4 (2...d5 {a ) here} --) 3.Z0 $18) 2...Nc6 ; or "
        "0-1\r\n"
        "3.Bc4 N Bc5 +/- 4.0-0 1/2-1/2\r\n";
    CHECK(pgn_summary(lichess + chess_com + chessbase, piece) ==
          "e4 e5 Qh5 1-0\nd4 d5 0-1\ne4 e5 Nf3 Nc6 Bc4 Bc5 O-O 1/2\n");
}

TEST_CASE("typeset moves and results are read", "[chess]") {
    CHECK(pgn_summary("1.e4 1…d5 2.e×d5 ♛xd5 ± ½–½") == "e4 d5 exd5 Qxd5 1/2\n");
    CHECK(pgn_summary("1.e4 \xBD-\xBD") == "e4 1/2\n");
}

TEST_CASE("tags are unescaped, and a name that is not UTF-8 stops nothing", "[chess]") {
    const auto games = read_pgn(
        "[White \"G\xF6ring\"][Black \"Göring\"]\n[Event \"The \\\"Open\\\" [B]\"]\n[Site "
        "\"C:\\\"]\n"
        "[Round \"5\" x\"]\n*");
    REQUIRE(games.size() == 1);
    const auto& game = games[0].value();
    CHECK(game.tag("White") == "G\uFFFDring");
    CHECK(game.tag("Black") == "Göring");
    CHECK(game.tag("Event") == "The \"Open\" [B]");
    CHECK(game.tag("Site") == "C:\\");
    CHECK(game.tag("Round") == "5\" x");
}

TEST_CASE("tags count in any capitals, and a result in any spelling", "[chess]") {
    CHECK(pgn_summary("[result \"0 : 1\"] 1.e4") == "e4 0-1\n");
    CHECK(pgn_summary("[Result \"0,5-0,5\"] 1.e4") == "e4 1/2\n");
    CHECK(pgn_summary("[VARIANT \"Atomic\"] 1.e4 1-0").contains("variant"));
    CHECK(pgn_summary("[Fen \"4k3/8/8/8/8/8/p7/4K3 b - - 0 40\"] a1=Q+ *") == "a1=Q+ *\n");
    CHECK(pgn_summary("[Result \"Jan-00\"] 1.e4\n[Event \"b\"] 1.d4") ==
          "1: “Jan-00” is not a result.\nd4 *\n");
    CHECK(pgn_summary("[Result \"Jan-00\"] 1.e4 1-0") == "e4 1-0\n");
}

TEST_CASE("a game may start from a set-up position, be unfinished or have no moves", "[chess]") {
    CHECK(pgn_summary("[SetUp \"1\"]\n[FEN \"4k3/8/8/8/8/8/p7/4K3 b - - 0 40\"]\n40... a1=Q+ *") ==
          "a1=Q+ *\n");
    CHECK(pgn_summary(
              "[Event \"a\"]\n[Result \"0-1\"]\n\n[Event \"b\"]\n\n1.e4\n[Event \"c\"]\n1.d4") ==
          " 0-1\ne4 *\nd4 *\n");
    CHECK(pgn_summary(" \n{only a comment}\n").empty());
}

TEST_CASE("a bad game is reported with its line, and the next is read", "[chess]") {
    const std::string end = GENERATE("\n", "\r\n", "\r");
    const auto fault_in = [&](const std::string& tag, const std::string& moves) {
        const auto summary = pgn_summary("[Event \"a\"]" + end + tag + end + end + moves + end +
                                         end + "[Event \"b\"]" + end + "1.d4 0-1");
        CHECK(summary.ends_with("\nd4 0-1\n"));
        return summary.substr(0, summary.size() - std::string_view("\nd4 0-1\n").size());
    };
    CHECK(fault_in("", "1.e4 e5" + end + "2.Ke3 Nf6 1-0") ==
          "5: “Ke3” is not legal for White at move 2.");
    CHECK(fault_in("", "1.e4 {oh e5 1-0") == "4: A comment that opens with { is not closed.");
    CHECK(fault_in("", "1.e4 (1.d4" + end + "1-0") ==
          "4: A variation that opens with ( is not closed.");
    CHECK(fault_in("", "1.e4 ) 1-0") == "4: A ) closes no variation.");
    CHECK(fault_in("[Site \"x", "1.e4 1-0") == "2: A tag should read [Name \"value\"].");
    CHECK(fault_in("[Result \"0-1\"]", "1.e4 1-0") ==
          "4: The result after the moves differs from the Result tag.");
    CHECK(fault_in("[Variant \"Atomic\"]", "1.e4 1-0") ==
          "2: The game is of the variant “Atomic”.");
    CHECK(fault_in("[FEN \"8/8 w\"]", "1-0") ==
          "2: Its set-up position cannot be used. A position needs eight ranks.");
}

TEST_CASE("a file that was cut short does not take the games joined to it along", "[chess]") {
    const std::string whole = "[Event \"b\"]\n[Site \"?\"]\n1.d4 0-1";
    CHECK(pgn_summary("1.e4 { [%clk 0:" + whole) ==
          "1: A comment that opens with { is not closed.\nd4 0-1\n");
    CHECK(pgn_summary("1.e4 {oh\n\xEF\xBB\xBF  [White \"a\"] 1.d4 0-1")
              .ends_with("closed.\nd4 0-1\n"));
    const auto games =
        read_pgn("[Event \"a\"]\n[Site \"?\"]\n[BlackElo \"900\"]\n[Opening \"Sic" + whole);
    REQUIRE(games.size() == 2);
    CHECK(games[0].error().line == 4);
    CHECK(games[1].value().tag("BlackElo").empty());
    CHECK(pgn_summary("1.d4 d5\n\n1.c4 e6 0-1") ==
          "3: The move numbers start again before the result.\n");
}

TEST_CASE("an unclosed comment is named as the cause, and costs only its own game", "[chess]") {
    const std::size_t piece = GENERATE(1, 4096);
    const auto read = [&](std::string_view text) { return pgn_summary(text, piece); };
    const std::string unclosed = ": A comment that opens with { is not closed.\n";
    CHECK(read("1.e4 {oh e5 1-0\n1.d4 0-1\n1.c4 {fine} 1-0") ==
          "1" + unclosed + "d4 0-1\nc4 1-0\n");
    CHECK(read("1.e4 1-0\n{oh\n\n1. d4 0-1") == "e4 1-0\n2" + unclosed + "d4 0-1\n");
    CHECK(read("[Event \"a\"]\n{oh\n1.e4 1-0\n1.d4 0-1") == "2" + unclosed + "d4 0-1\n");
    CHECK(read("1.e4 {oh 1-0\n[Event  \"b\"] 1.d4 {fine} 0-1") == "1" + unclosed + "d4 0-1\n");
    // The brace of a later comment closes it, and the moves after that are legal, or are not.
    CHECK(read("1.e4 {oh e5\n2.Nf3 {good} Nc6 3.Bc4 1-0") == "1" + unclosed);
    CHECK(read("1.e4 {oh e5\n{good} Bc4 1-0") == "1" + unclosed);
}

TEST_CASE("a comment may hold an opening brace, or a line of moves", "[chess]") {
    CHECK(pgn_summary("1.e4 {sad :-{ } 1...e5 2.Nf3 0.5-0.5\n1.Ke2 *") ==
          "e4 e5 Nf3 1/2\n2: “Ke2” is not legal for White at move 1.\n");
    CHECK(pgn_summary("1.e4 {Safer is\n1.d4 d5 or\n1.c4.} e5 1-0") == "e4 e5 1-0\n");
}

TEST_CASE("a heading between games is no game, and costs none", "[chess]") {
    for (const std::string heading : {"Round 2\n", "[Round 2]\n"}) {
        const auto games = read_pgn(heading + "[Event \"b\"]\n1.d4\u00A0d5 0-1");
        REQUIRE(games.size() == 2);
        CHECK_FALSE(games[0].error().in_game);
        CHECK(games[1].value().line.plain() == "d4 d5");
    }
}

TEST_CASE("endless words, nesting and games are bounded", "[chess]") {
    CHECK(pgn_summary("1.e4 " + std::string(100'000, '(') + std::string(100'000, ')') + "1-0") ==
          "e4 1-0\n");
    CHECK(pgn_summary(std::string(200'000, 'x')).size() < 100);
    std::string shuffling;
    for (int round = 0; round < 5000; ++round) shuffling += "Nf3 Nf6 Ng1 Ng8 ";
    CHECK(pgn_summary(shuffling) == "1: The game is longer than the rules allow.\n");
}

}  // namespace test
