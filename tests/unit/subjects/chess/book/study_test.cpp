#include "subjects/chess/book/study.hpp"

#include <catch2/catch_test_macros.hpp>
#include <cmath>

#include "subjects/chess/chess_support.hpp"
#include "subjects/chess/models/engine_score.hpp"
#include "support/support.hpp"

namespace test {
namespace {

// Mates and a level position make every Q-value 0, 0.5 or 1, so the sums can be done on paper.
// Englund is Black's gambit, and its 2.e4 is the offer of Other.
const chess::Book& small_book() {
    static const auto book =
        chess::read_book(
            "engine\tNone\t18\npool\tclub\tOurs\tlow\thigh\n"
            "gambit\tEnglund\tblack\td4 e5\tdxe5\ngambit\tOther\twhite\td4 e5 e4\texd4\n"
            "position\td4 e5\t0\tdxe5\n"
            "dxe5\t+M\t100 0 0,100 100 0\n"
            "e4\t0\t0 0 0,0 0 100\n"
            "position\td4 e5 dxe5\t0\tQh4\n"
            "Nc6\t0\t30 0 20,50 0 50\n"
            "d6\t+M\t50 0 0,0 0 0\n"
            "Qh4\t-M\t-\n"
            "position\td4 e5 e4\t0\texd4\n"
            "exd4\t+M\t500 0 0,0 0 0\n")
            .value();
    return book;
}

chess::Survey survey_of(chess::Study study, std::string_view moves = "") {
    study.book = &small_book();
    if (study.gambit == nullptr) study.gambit = &small_book().gambits.front();
    return study.survey(chess::parse_line(moves, study.gambit->offer.after()).value().moves);
}

const chess::Book& shipped_book() {
    static const auto book = chess::read_book(project_file("content/data/gambit-book.tsv")).value();
    return book;
}

chess::Survey accepted_online(std::string_view id) {
    const auto* gambit = shipped_book().find_gambit(id);
    return chess::Study{.book = &shipped_book(), .gambit = gambit}.survey(gambit->acceptance.moves);
}

}  // namespace

TEST_CASE("moments are those of the population, and a certainty has no skew", "[chess]") {
    // A coin that shows 1 with chance p has SD √(pq) and skewness (q − p) / √(pq).
    const auto coin = sim::moments(std::array{sim::Outcome{0.2, 1}, sim::Outcome{0.8, 0}});
    CHECK_THAT(coin.mean, near(0.2));
    CHECK_THAT(coin.deviation, near(0.4));
    CHECK_THAT(coin.skewness, near(1.5));
    CHECK_THAT(chess::ranking_score(coin, 2, 0.5), near(0.2 - 0.8 + 0.3));
    const auto sure = sim::moments(std::vector(10, sim::Outcome{0.1, 0.37}));
    CHECK(sure.deviation == 0);
    CHECK(sure.skewness == 0);
}

TEST_CASE("an interval is wide for a few games, even if all were won", "[chess]") {
    // 50 wins in 100 once four games are added: 0.5 ± 1.96 × 0.05.
    CHECK_THAT((chess::Record{48, 0, 48}.interval_95().high), near(0.598, 1e-5));
    CHECK(chess::Record{3, 0, 0}.interval_95().low < 0.5);
    CHECK(chess::Record{3, 0, 0}.interval_95().high == 1);
}

TEST_CASE("centipawns become a score by the published curve", "[chess]") {
    CHECK_THAT(chess::score_from_centipawns(0), near(0.5));
    CHECK_THAT(chess::score_from_centipawns(-160), near(0.3568, 1e-4));
}

TEST_CASE("a small tree backs up as on paper, with Black's sign", "[chess]") {
    const auto offer = survey_of({});
    // White takes 3 times in 4. Black then keeps 0.5 in 3 of 4, and is mated in the other.
    CHECK_THAT(offer.practical_value().value_or(-1), near(0.75 * 0.375 + 0.25 * 0.5));
    CHECK(offer.engine_value == 0);
    CHECK_FALSE(offer.bellman_gap);
    CHECK_THAT(offer.record.score(), near(150.0 / 400));
    const auto leaves =
        sim::moments(decisions::policy_outcomes(offer.tree.value_or(decisions::TreeNode{})));
    CHECK_THAT(leaves.deviation, near(0.5 * std::sqrt(3.0 / 16 * 13 / 16)));
    CHECK_THAT(leaves.skewness, near(-10 / std::sqrt(39.0)));
    CHECK_THAT(offer.thin_share, near(0.75));
    CHECK_THAT(survey_of({.depth = 2}).short_share, near(0.25));

    const auto taken = survey_of({}, "dxe5");
    CHECK(taken.engine_value == 1);
    CHECK_THAT(taken.bellman_gap.value_or(-1), near(1 - 0.375));
    CHECK_THAT(taken.coverage.value_or(-1), near(200.0 / 300));
}

TEST_CASE("depth, band and best play each change the backup", "[chess]") {
    CHECK_THAT(survey_of({.depth = 1}).practical_value().value_or(-1), near(0.25 * 0.5));
    CHECK_THAT(survey_of({.band = 0}).practical_value().value_or(-1), near(0.25));
    CHECK_THAT(survey_of({.band = 1}).practical_value().value_or(-1), near(0.5));
    CHECK_THAT(survey_of({.plays_best = true}).practical_value().value_or(-1), near(0.75 + 0.125));
    CHECK(survey_of({.plays_best = true}, "dxe5").practical_value() == 1);
    CHECK(chess::Study{
              .book = &small_book(), .gambit = small_book().find_gambit("englund"), .depth = 1}
              .reach() == 2);
}

TEST_CASE("a tree stops at another gambit's offer, and knows nothing beyond its leaves",
          "[chess]") {
    CHECK(survey_of({}, "e4").leaf == chess::Leaf::other_gambit);
    CHECK(survey_of({}, "e4").practical_value() == 0.5);
    CHECK_FALSE(survey_of({}, "e4 exd4").practical_value());
    CHECK(survey_of({.gambit = small_book().find_gambit("other")}).practical_value() == 1);
    const auto unknown = survey_of({}, "a3");
    CHECK_FALSE(unknown.engine_value);
    CHECK_FALSE(unknown.practical_value());
    CHECK(unknown.record.games() == 0);
}

TEST_CASE("a book that goes round in circles gives a tree of bounded size", "[chess]") {
    chess::Book book = small_book();
    // Every knight may go out and come home again.
    std::vector<chess::Line> lines{book.gambits.front().offer};
    for (std::size_t next = 0; next < lines.size(); ++next) {
        const auto line = lines[next];
        for (const auto move : chess::legal_moves(line.after())) {
            const auto is_near_home = [](chess::Square square) {
                return chess::rank_of(square) % 7 == 0 || chess::rank_of(square) % 3 == 2;
            };
            if (line.after().at(move.from).value_or(chess::Piece{}).kind != chess::Kind::knight ||
                !is_near_home(move.to))
                continue;
            book.reply_for(book.entry_for(line), move).tallies[0][0] = {1, 0, 0};
            auto longer = line;
            longer.moves.push_back(move);
            if (book.find(longer.after()) != nullptr) continue;
            book.entry_for(longer);
            lines.push_back(longer);
        }
    }
    const chess::Study study{.book = &book, .gambit = book.find_gambit("englund")};
    CHECK(study.reach() < chess::deepest_study);
    CHECK(study.reach() > 5);
    CHECK(decisions::policy_outcomes(study.survey().tree.value_or(decisions::TreeNode{})).size() <=
          100'000);
}

TEST_CASE("every backup of the shipped book agrees with a second working in JavaScript",
          "[chess]") {
    int checked = 0;
    chess::for_each_row(chess_reference("backups.tsv"), [&](chess::Cells cells) {
        const auto number = [&](std::size_t cell) { return std::stod(std::string(cells[cell])); };
        const auto index = [&](std::size_t cell) { return static_cast<std::size_t>(number(cell)); };
        const chess::Study study{&shipped_book(),
                                 &shipped_book().gambits.at(index(0)),
                                 index(1),
                                 number(2) < 0 ? std::nullopt : std::optional(index(2)),
                                 static_cast<int>(number(3)),
                                 number(4) == 1};
        const auto found = sim::moments(
            decisions::policy_outcomes(study.survey().tree.value_or(decisions::TreeNode{})));
        CAPTURE(cells[0], cells[1], cells[2], cells[3], cells[4]);
        CHECK_THAT(found.mean, near(number(5)));
        CHECK_THAT(found.deviation, near(number(6)));
        CHECK_THAT(found.skewness, near(number(7), 1e-6));
        ++checked;
        return "";
    });
    CHECK(checked > 100);
}

TEST_CASE("the shipped book tells the chapter's story", "[chess]") {
    const auto stafford = accepted_online("stafford");
    CHECK_THAT(stafford.engine_value.value_or(-1), near(0.36, 0.015));
    CHECK_THAT(stafford.practical_value().value_or(-1), near(0.45, 0.015));
    CHECK_THAT(stafford.record.score(), near(0.539, 0.0005));
    CHECK(stafford.record.games() == 17361);
    const auto goring = accepted_online("goring");
    CHECK_THAT(goring.engine_value.value_or(-1), near(0.49, 0.015));
    CHECK_THAT(goring.practical_value().value_or(-1), near(0.47, 0.015));
    CHECK_THAT(goring.record.score(), near(0.59, 0.005));
    CHECK_THAT(accepted_online("boden-kieseritzky-morphy").coverage.value_or(-1),
               near(0.47, 0.005));
}

TEST_CASE("the shipped book has every count of the files that it is made from", "[chess]") {
    const auto& book = shipped_book();
    CHECK(book.engine_depth >= 18);
    REQUIRE(book.pools.size() == 2);
    for (std::size_t pool = 0; pool < book.pools.size(); ++pool) {
        const auto counts =
            chess::read_counts(project_file("data/counts-" + book.pools[pool].name + ".tsv"));
        for (const auto& [line, move, band, tally] : counts.value()) {
            const auto* entry = book.find(line.after());
            REQUIRE(entry != nullptr);
            const auto reply = std::ranges::find(entry->replies, move, &chess::Reply::move);
            REQUIRE(reply != entry->replies.end());
            REQUIRE(reply->tallies[pool].at(book.pools[pool].find_band(band).value_or(SIZE_MAX)) ==
                    tally);
        }
    }
    CHECK(chess::write_book(book) == project_file("content/data/gambit-book.tsv"));
}

}  // namespace test
