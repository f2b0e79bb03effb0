
#include <catch2/catch_test_macros.hpp>

#include "cli/files.hpp"
#include "support/commands.hpp"
#include "support/support.hpp"

namespace test {
namespace {

constexpr std::string_view scripted_engine = "tests/fixtures/scripted-engine";

/// `guide book` on two positions.
struct BookRun {
    [[nodiscard]] CommandResult run(int searches_to_live,
                                    std::vector<std::string_view> options = {}) const {
        setenv("ENGINE_LOG", log.c_str(), 1);
        setenv("ENGINE_LIFE", std::to_string(searches_to_live).c_str(), 1);
        options.insert(options.begin(), {"book", counts, "--gambits", gambits, "--out", out,
                                         "--engine", scripted_engine});
        return run_guide(options);
    }

    [[nodiscard]] auto searches() const {
        return std::ranges::count(cli::read_file(log).value(), '\n');
    }

    /// From the engine's row on, with bars for tabs.
    [[nodiscard]] std::string table() const {
        auto text = cli::read_file(out).value();
        std::ranges::replace(text, '\t', '|');
        return text.substr(text.find("engine|"));
    }

    ScratchFolder folder;
    std::string gambits =
        folder.write("gambits.tsv", "name\tside\toffer\taccepted\nEnglund\tblack\td4 e5\tdxe5\n");
    std::string counts = folder.write(
        "counts-club.tsv",
        "# Our own games.\nline\treply\tband\twhite\tdraws\tblack\n"
        "d4 e5\te4\t1500+\t1\t2\t3\nd4 e5\te4\t<1500\t4\t0\t0\nd4 e5 e4 d6\tQh5\t1500+\t0\t0\t7\n");
    std::string log = folder.write("log", "");
    std::string out = folder.write("book.tsv", "the old table");
};

constexpr std::string_view scripted_book =
    "engine|Scripted 1|18\npool|club|Our own games.|<1500|1500+\ngambit|Englund|Black|d4 e5|dxe5\n"
    "position|d4 e5|30|a3\ne4|-30|4 0 0,1 2 3\na3|-30|-\n"
    "position|d4 e5 e4 d6|30|a3\nQh5|+M|0 0 0,0 0 7\na3|-30|-\n";

}  // namespace

TEST_CASE("guide book evaluates each position, reply and engine move for White", "[chess]") {
    const BookRun book;
    const auto result = book.run(99);
    CHECK(result.code == 0);
    CHECK_THAT(result.errors, ContainsSubstring("Position 2 of 2"));
    CHECK(book.table() == scripted_book);
    CHECK(book.searches() == 6);
}

TEST_CASE("guide book goes on after an interruption, and keeps the old table until then",
          "[chess]") {
    const BookRun book;
    const auto interrupted = book.run(4);
    CHECK(interrupted.code == 2);
    CHECK_THAT(interrupted.errors, ContainsSubstring("Scripted 1 stopped answering."));
    CHECK(cli::read_file(book.out) == "the old table");
    std::ofstream(book.out + ".analyses", std::ios::app) << "rnbqkbnr/ppp";

    CHECK(book.run(99).code == 0);
    CHECK(book.table() == scripted_book);
    CHECK(book.searches() == 6);
    CHECK(book.run(99, {"--depth", "19"}).code == 0);
    CHECK(book.searches() == 12);
}

TEST_CASE("guide book prunes whole positions, and refuses a shallow search or no engine",
          "[chess]") {
    const BookRun book;
    CHECK(book.run(99, {"--positions", "1"}).code == 0);
    CHECK(book.table() == scripted_book.substr(0, scripted_book.rfind("position")));
    CHECK_THAT(book.run(99, {"--depth", "17"}).errors,
               StartsWith("--depth: Value") && ContainsSubstring("not in range [18 - 99]"));
    CHECK_THAT(book.run(99, {"--engine", "no-such-engine"}).errors,
               StartsWith("no-such-engine could not be started"));
    CHECK(book.run(99, {"--engine", "true"}).errors ==
          "true did not answer as a UCI engine does.\n");
}

TEST_CASE("a course quotes its book, and is told of a figure that the book lacks", "[chess]") {
    std::string table(scripted_book);
    std::ranges::replace(table, '|', '\t');
    const auto load = [&](const std::string& text) {
        return test::load(
            {{"course.md", "# Club {#club}\n\n" + text}, {"data/gambit-book.tsv", table}});
    };
    CHECK(
        document::plain_text(load("A book(let): {book(real, englund, club):2} of {2 * book(games, "
                                  "englund, club, band=<1500)}, "
                                  "{book(centipawns, englund, club, e4)}.")
                                 .home.lead) == "A book(let): 0.40 of 8, 30.\n");
    CHECK(problems_in(load("```values\nx = book(gap, englund, club)\n```")) ==
          "course.md:4: book(gap, englund, club): The book has no figure “gap” there.\n");
    CHECK(document::plain_text(
              load("A pen, book(s): {2 ^ book(draws, englund, club, band=all)}").home.lead) ==
          "A pen, book(s): 4\n");
    CHECK_THAT(problems_in(load("{book(q, englund, club, e4, a3)}")),
               ContainsSubstring("not commas"));
    CHECK_THAT(problems_in(load("{book(real, evans, club)}")),
               ContainsSubstring("no gambit “evans”"));
    CHECK(problems_in(
              test::load({{"course.md", "# Club {#club}"},
                          {"01/chapter.md", "# A {#a}\n\n## B {#b}\n\n> [!LAB] C {#ranking}"}})) ==
          "01/chapter.md:5: This lab needs the file data/gambit-book.tsv.\n");
    table += "Ke9\t0\t-\n";
    CHECK(problems_in(load("")) == "data/gambit-book.tsv:10: “Ke9” is not a move.\n");
}

}  // namespace test
