#include <catch2/catch_test_macros.hpp>

#include "subjects/chess/olympiad_bands.hpp"
#include "support/commands.hpp"
#include "support/support.hpp"

namespace test {
namespace {

CommandResult score_games(std::string_view csv) {
    const ScratchFolder folder;
    return run_guide({"olympiad", folder.write("games.csv", csv)});
}

/// The first of two games is a favourite's win by Black, at a gap of 110.
CommandResult score_with(const std::string& second_game) {
    return score_games("WhiteElo;BlackElo;Result\n2000;2110;0-1\n" + second_game);
}

// With a gap of 150. Scores of 1 and ½ have a deviation of ¼, and 1.96 × ¼ ÷ √2 is 0.3465.
constexpr const char* win_and_draw = "margin\n100\t2\t130.0\t0.7500\t0.3465\n";
constexpr const char* two_wins = "margin\n100\t2\t130.0\t1.0000\t0.0000\n";

}  // namespace

TEST_CASE("games are banded by the favourite's lead, and those left out are counted") {
    const auto result = score_games(
        "Team,WhiteElo,BlackElo,Result\r\n\"Korea, South\",2000,2110,0-1\r\nA,2150,2000,1/2-1/2\r\n"
        "B,,2000,1-0\r\nC,2000,2000,1-0\r\nD,2100,2000,+ - -\r\nE,2100,2000,*\r\n,,,\r\n");
    CHECK_THAT(result.out, ContainsSubstring(win_and_draw));
    CHECK(result.errors ==
          "Games counted: 2. Not played: 2. Without two ratings: 1. With equal ratings: 1.\n");
    for (const auto* csv :
         {"Games\r\rteam\twhite elo\tBLACK_ELO\tresult\r\"Two\nlines\"\t2000\t2110\t0-1\r"
          "A\t2150\t2000\t½-½",
          "\uFEFFWho;WhiteElo;BlackElo;Result\na,b,c,d,e,f,g,h,i;2000;2110;0-1\n"
          "Who;WhiteElo;BlackElo;Result\nj,k,l,m,n,o;2150;2000;½-½",
          "Who,WhiteElo,BlackElo,Result\nO\"Neil,2000,2110,0-1\nA,2150,2000,½-½"})
        CHECK(score_games(csv).out == result.out);
}

TEST_CASE("results and ratings are read however they are written") {
    for (const std::string draw : {"0.5-0.5", "0,5 - 0,5", "½–½", "½ : ½", "1/2", "=", "Draw"})
        CHECK_THAT(score_with("2150;2000;" + draw).out, ContainsSubstring(win_and_draw));
    for (const std::string win : {"1–0", "1 - 0", "1:0", "'1-0", "Jan-00", "01/01/2000"})
        CHECK_THAT(score_with("2150;2000;" + win).out, ContainsSubstring(two_wins));
    for (const std::string rating : {"2,150", "2.150", "2 150", "2150.0", "2150,00"})
        CHECK_THAT(score_with(rating + ";2000;1-0").out, ContainsSubstring(two_wins));
}

TEST_CASE("a game that cannot be read stops guide olympiad, with its line and the cause") {
    const auto refusal = [](const CommandResult& result) {
        CHECK(result.code == 2);
        CHECK(result.out.empty());
        return result.errors;
    };
    for (const auto& [row, cause] :
         {std::pair{"2150;2000;won", "“won” is not a result"},
          {"2150;2000;1", "“1” is not a result"},
          {"2150;2000;2-0", "“2-0” is not a result"},
          {"21.50;2000;1-0", "“21.50” is not a rating"},
          {"2150;Smith;1-0", "“Smith” is not a rating"},
          {"2;150;2000;1-0", "The row has more cells"},
          {"\"2150;2000;1-0\n2150;2000;1-0", "A cell's opening quote is not closed"},
          {"\"2150;2000;1-0\n\"2150\";2000;1-0", "A cell's opening quote is not closed"}})
        CHECK_THAT(refusal(score_with(row)),
                   ContainsSubstring(std::string("games.csv:3: ") + cause));
    for (const auto& [csv, cause] :
         {std::pair{"WhiteElo,Result\n", "no column BlackElo"},
          {"WhiteElo,BlackElo,Result,Result\n", "Two columns are called Result"},
          {"WhiteElo,BlackElo,Result\n2150,2000,Jan-00", "a date that a spreadsheet made"},
          {"Team,WhiteElo,BlackElo,Result\nT\xFCrkiye,2150,2000,1-0", "“CSV UTF-8”"}})
        CHECK_THAT(refusal(score_games(csv)), ContainsSubstring(cause));
}

TEST_CASE("a lab's table with a cell that is no number is reported, and not drawn as 0") {
    const std::string table = "games\tmean_gap\tscore\tmargin\n40\t50\t0.6\t0.1\n40\t150\t0,7\t0.1";
    std::vector<base::Problem> problems;
    const auto rows = chess::olympiad_data.read(table, {.problems = &problems});
    CHECK(std::any_cast<std::vector<chess::DataRow>>(rows).size() == 1);
    const auto report_on = [](const std::string& text) {
        return check_report({{"course.md", "# T {#t}"},
                             {"1/chapter.md", "# C {#c}\n## S {#s}\n> [!LAB] L {#rating}"},
                             {"data/olympiad-2022.tsv", text}});
    };
    CHECK_THAT(report_on(table), StartsWith("data/olympiad-2022.tsv:3: The row needs a number"));
    CHECK_THAT(report_on("games\tmean_gap\tscore\n40\t50\t0.6"), ContainsSubstring("“margin”"));
}

TEST_CASE("the shipped Olympiad table has the two bands that the chapter quotes") {
    const auto rows = *real_course().data.find<std::vector<chess::DataRow>>(chess::olympiad_data);
    CHECK(rows.at(1)["games"] == 989);
    CHECK_THAT(rows.at(1)["score"], near(0.663, 0.0005));
    CHECK(rows.at(4)["games"] == 239);
    CHECK_THAT(rows.at(4)["score"], near(0.845, 0.0005));
}

TEST_CASE("the shipped Olympiad table is what the games give") {
    const char* path = std::getenv("OLYMPIAD_CSV");
    if (path == nullptr)
        SKIP("OLYMPIAD_CSV does not name the file of games, which is not part of the project.");
    CHECK(run_guide({"olympiad", path}).out == project_file("content/data/olympiad-2022.tsv"));
}

}  // namespace test
