#include <catch2/catch_test_macros.hpp>

#include "subjects/chess/book/tables.hpp"
#include "subjects/chess/commands/game_batches.hpp"
#include "support/commands.hpp"
#include "support/support.hpp"

namespace test {
namespace {

constexpr std::string_view counts_header = "line\treply\tband\twhite\tdraws\tblack\n";
constexpr std::string_view danish_and_goring =
    "name\tside\toffer\taccepted\n"
    "Danish\twhite\te4 e5 d4 exd4 c3\tdxc3\n"
    "Göring\twhite\te4 e5 Nf3 Nc6 d4 exd4 c3\tdxc3\n";

CommandResult count_in(std::string_view games, std::vector<std::string_view> options = {},
                       std::string_view gambits = danish_and_goring) {
    const ScratchFolder folder;
    const auto games_file = folder.write("games.pgn", games);
    const auto gambits_file = folder.write("gambits.tsv", gambits);
    options.insert(options.begin(), {"count", games_file, "--gambits", gambits_file});
    return run_guide(options);
}

std::string in_utf16(std::u16string_view text, bool big_endian = false) {
    std::string bytes;
    for (const char16_t unit : text) {
        for (const bool high : {big_endian, !big_endian})
            bytes += static_cast<char>(high ? unit >> 8 : unit);
    }
    return bytes;
}

/// The table without its header, and with bars for tabs.
std::string rows_of(const CommandResult& result) {
    REQUIRE(result.out.starts_with(counts_header));
    auto rows = result.out.substr(counts_header.size());
    std::ranges::replace(rows, '\t', '|');
    return rows;
}

}  // namespace

TEST_CASE("guide count merges transpositions, and lists an offer under its own line", "[chess]") {
    const auto result = count_in(
        "1.e4 e5 2.d4 exd4 3.c3 Nc6 4.Nf3 dxc3 1-0\n"
        "1.d4 e5 2.e4 exd4 3.c3 Nc6 4.Nf3 dxc3 1/2-1/2\n"
        "1.Nf3 Nc6 2.e4 e5 3.d4 exd4 4.c3 d5 0-1\n"
        "1.e4 e5 2.d4 exd4 3.c3 dxc3 4.Bc4 0-1\n"
        "1.e4 e5 2.d4 exd4 3.c3 dxc3 *\n"
        "1.e4 e5 2.Ke3 1-0\n",
        {"--min-games", "2"});
    CHECK(result.code == 0);
    CHECK(rows_of(result) ==
          "e4 e5 d4 exd4 c3|Nc6|all|1|1|0\n"
          "e4 e5 d4 exd4 c3|dxc3|all|0|0|1\n"
          "e4 e5 d4 exd4 c3 Nc6|Nf3|all|1|1|0\n"
          "e4 e5 Nf3 Nc6 d4 exd4 c3|dxc3|all|1|1|0\n"
          "e4 e5 Nf3 Nc6 d4 exd4 c3|d5|all|0|0|1\n");
    CHECK_THAT(result.errors,
               ContainsSubstring("games.pgn:6: “Ke3” is not legal for White at move 2."));
    CHECK_THAT(result.errors, ContainsSubstring("Games counted: 4. Unfinished: 1. Skipped: 1."));
}

TEST_CASE("guide count takes in games that join a line after its offer", "[chess]") {
    const auto rows =
        rows_of(count_in("1.e4 e5 2.d4 exd4 3.c3 d6 4.Nf3 Be7 5.Bc4 Nf6 6.O-O O-O 1-0\n"
                         "1.e4 e5 2.Nf3 d6 3.Bc4 Be7 4.O-O Nf6 5.d4 exd4 6.c3 O-O 0-1\n",
                         {"--min-games=1"}));
    CHECK_THAT(rows, ContainsSubstring("c3 d6 Nf3 Be7 Bc4 Nf6 O-O|O-O|all|1|0|1\n"));
}

TEST_CASE("guide count keeps to its depth, its 16 plies and one visit a game", "[chess]") {
    const auto* const game = "1.e4 e5 2.d4 exd4 3.c3 Nf6 4.Nf3 Ng8 5.Ng1 d5 1-0\n";
    CHECK(rows_of(count_in(game, {"--depth", "1", "--min-games", "1"})) ==
          "e4 e5 d4 exd4 c3|Nf6|all|1|0|0\ne4 e5 d4 exd4 c3 Nf6|Nf3|all|1|0|0\n");
    CHECK(rows_of(count_in(game)) == "e4 e5 d4 exd4 c3|Nf6|all|1|0|0\n");
    const std::string wasted = "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8 ";
    CHECK_FALSE(rows_of(count_in(wasted + "e4 e5 d4 exd4 c3 d5 1-0")).empty());
    CHECK(rows_of(count_in(wasted + "Nf3 Nf6 Ng1 Ng8 e4 e5 d4 exd4 c3 d5 1-0")).empty());
}

TEST_CASE("guide count bands a game by the rating of the player to move", "[chess]") {
    const std::string moves = "e4 e5 d4 exd4 c3 d5 exd5 1-0\n";
    CHECK(rows_of(count_in("[WhiteElo \"1500\"][BlackElo \"1199\"]" + moves +
                               "[WhiteElo \"1499\"][BlackElo \"?\"]" + moves,
                           {"--bands", "1200,1500", "--min-games", "2"})) ==
          "e4 e5 d4 exd4 c3|d5|<1200|1|0|0\ne4 e5 d4 exd4 c3|d5|unrated|1|0|0\n"
          "e4 e5 d4 exd4 c3 d5|exd5|1200-1499|1|0|0\ne4 e5 d4 exd4 c3 d5|exd5|1500+|1|0|0\n");
}

TEST_CASE("guide count reads a rating however it is written, or says that it cannot", "[chess]") {
    const auto count_rated = [](const std::string& tag) {
        return count_in("1.d4 1-0\n[" + tag + "] e4 e5 d4 exd4 c3 d5 1-0", {"--bands", "1200"});
    };
    for (const auto* tag : {R"(BlackElo "1,300")", R"(BlackElo "1.300")", R"(BlackElo "1 300")",
                            R"(BlackElo " 1300.0")", R"(BlackElo "1300?")", R"(blackelo "1300")"})
        CHECK(rows_of(count_rated(tag)) == "e4 e5 d4 exd4 c3|d5|1200+|1|0|0\n");
    for (const auto* tag : {R"(BlackElo "")", R"(BlackElo "0")", R"(BlackElo "Unrated")"})
        CHECK(rows_of(count_rated(tag)) == "e4 e5 d4 exd4 c3|d5|unrated|1|0|0\n");
    for (const std::string rating : {"13OO", "13000", "1.3", "1300/1400"}) {
        const auto result = count_rated("BlackElo \"" + rating + "\"");
        CHECK(rows_of(result).empty());
        CHECK_THAT(result.errors,
                   ContainsSubstring("games.pgn:2: BlackElo: “" + rating + "” is not a rating") &&
                       ContainsSubstring("Skipped: 1."));
    }
    CHECK(count_in("[BlackElo \"13OO\"] 1.e4 1-0").errors.contains("Skipped: 0."));
}

TEST_CASE("guide count reads games as bytes, and gambits as a spreadsheet saves them", "[chess]") {
    const auto* const game = "[White \"K\xF6nig\"]\r\n1.e4 {\x93とても\x94} e5 2.f4 d5 0-1\r\n";
    for (const auto* gambits :
         {"Side\tName\tAccepted\tOffer\r\nWhite\t\"König\"\t\t1.e4 e5 2.f4\r\n",
          "\uFEFFname,side,offer,accepted\r\n\"König, the\",white,e4 e5 f4,\r\n,,,\r\n",
          "Our gambits;;;\n\nname;side;offer;accepted\nKönig, the, old;white;e4 e5 f4;exf4"}) {
        const auto result = count_in(game, {}, gambits);
        CHECK(rows_of(result) == "e4 e5 f4|d5|all|0|0|1\n");
        CHECK_THAT(result.errors, ContainsSubstring("  König"));
    }
    CHECK_THAT(count_in(game, {}, "name\tside\toffer\taccepted\nK\xF6nig\twhite\te4 e5 f4").errors,
               ContainsSubstring("gambits.tsv: The file is not text in UTF-8, as line 2 shows."));
}

TEST_CASE("guide count refuses UTF-16 games, alone or joined to others", "[chess]") {
    constexpr std::u16string_view game = u"\uFEFF[Event \"x\"]\n\n1.e4 e5 1-0\n\n";
    const auto little = in_utf16(game);
    const auto big = in_utf16(game, true);
    const std::string narrow = "1.d4 d5 0-1\n";
    for (const auto& games : {little, big, little + narrow, narrow + little, narrow + big}) {
        const auto result = count_in(games);
        CHECK(result.code == 2);
        CHECK_THAT(result.errors, ContainsSubstring("games.pgn is not all text in UTF-8") &&
                                      ContainsSubstring("Save As"));
    }
    CHECK_THAT(count_in(narrow + std::string(9, '\0') + narrow).errors,
               StartsWith("Games counted: 2. Unfinished: 0. Skipped: 0"));
}

TEST_CASE("a table of counts is never read from the wrong columns", "[chess]") {
    const auto fault_in = [](const std::string& table) {
        return chess::read_counts(table).error_or(chess::Fault{}).message;
    };
    const auto table = std::string(counts_header) + "e4\te5\tall\t1\t2\t3\n";
    CHECK(chess::read_counts(table + table).value().size() == 2);
    CHECK_THAT(fault_in(table + "e4\tc5\tall\t1\t200\t2\t3"), ContainsSubstring("more cells"));
    CHECK_THAT(fault_in("white\t" + table), ContainsSubstring("Two columns are called “white”"));
}

TEST_CASE("games read in batches keep their order and their lines", "[chess]") {
    for (const std::string end : {"\n", "\r\n", "\r"}) {
        std::string text;
        std::vector<std::size_t> expected;
        for (std::size_t game = 0; game < 60; ++game) {
            const bool is_bad = game % 7 == 3;
            for (const auto* line : {"[Event \"a\"]", "", is_bad ? "1.e4 {oh" : "1.e4 e5 1-0", ""})
                text.append(line).append(end);
            expected.push_back(is_bad ? 4 * game + 3 : 0);
        }
        std::vector<std::size_t> found;
        chess::for_each_game(
            chess::source_of(text),
            [&](const chess::ReadGame& game) { found.push_back(game ? 0 : game.error().line); },
            100);
        CHECK(found == expected);
    }
}

TEST_CASE("guide count names the cause of what it cannot do, and prints no table", "[chess]") {
    const auto refusal = [](const CommandResult& result) {
        CHECK(result.code == 2);
        CHECK(result.out.empty());
        return result.errors;
    };
    const auto* const game = "1.e4 1-0";
    CHECK_THAT(refusal(count_in(game, {"--depth", "x"})), StartsWith("--depth: Value"));
    CHECK_THAT(refusal(count_in(game, {"--bands", "1500,1200"})),
               StartsWith("--bands takes the rising"));
    CHECK_THAT(refusal(count_in(game, {"--bands", "1,200"})),
               StartsWith("--bands takes the rising"));
    CHECK_THAT(refusal(count_in(game, {"--deep", "2"})),
               ContainsSubstring("not expected") && ContainsSubstring("--deep"));
    CHECK_THAT(refusal(count_in(game, {"absent.pgn"})), StartsWith("absent.pgn could not be read"));
    CHECK_THAT(refusal(count_in("Dear diary")), ContainsSubstring("no finished game"));
    CHECK_THAT(refusal(count_in("\x1F\x8B\x08\x08 and no more")),
               ContainsSubstring("damaged or cut short"));
    CHECK_THAT(refusal(count_in(game, {}, "title,side,offer,accepted")),
               ContainsSubstring("gambits.tsv:1: There is no column “name”."));
    CHECK_THAT(
        refusal(count_in(game, {}, "name\tside\toffer\taccepted\nKing's\tblack\te4 e5 f4\t")),
        ContainsSubstring("gambits.tsv:2: The offer should end with a move by Black."));
}

TEST_CASE("guide count finds the known numbers of gambits in 58,551 Lichess rapid games",
          "[chess]") {
    const char* games = std::getenv("RAPID_GAMES");
    if (games == nullptr) SKIP("RAPID_GAMES does not name online-rapid.pgn.gz.");
    const auto* const gambits = "data/gambits.tsv";
    const auto result = run_guide({"count", games, "--gambits", gambits});
    CHECK_THAT(result.errors,
               ContainsSubstring("Games counted: 58,551. Unfinished: 0. Skipped: 0."));
    std::map<std::string, std::int64_t> from;
    const auto counts = chess::read_counts(result.out);
    for (const auto& count : counts.value()) from[count.line.plain()] += count.tally.games();
    CHECK(from["e4 e5 Nf3 Nf6 Nxe5 Nc6"] == 237);
    CHECK(from["e4 e5 d4 exd4 c3"] == 195);
    CHECK(from["e4 e5 Nf3 Nc6 Bc4 Bc5 b4"] == 95);
}

}  // namespace test
