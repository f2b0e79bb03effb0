#include <catch2/catch_test_macros.hpp>
#include "subjects/chess/own_games/games_support.hpp"
#include "support/layout_faults.hpp"

namespace test {
namespace {

bool holds_games(const StoredFiles& files) {
    return std::ranges::any_of(files,
                               [](const auto& file) { return file.second.contains("rival"); });
}

}  // namespace

TEST_CASE("the page says which games it left out of what, and reads on past a damaged one") {
    Headless guide("#/games");
    open_games(guide, "My games\n\n" + game_with({}) + game_with({}, "1. e4 e5 2. Ke3") +
                          game_with({{"Variant", "Atomic"}}, "1. Nf3 a6 2. Kxe8") +
                          game_with({{"Result", "*"}}) + game_with({{"BlackTitle", "BOT"}}) +
                          game_with({{"Event", "Casual Rapid game"}}) +
                          game_with({{"White", "Carl"}}) + game_with({{"Result", "1/2-1/2"}}));
    CHECK(guide.output("Opening result") == "Added 7 games. Skipped 1 damaged game.");
    CHECK_THAT(guide.page_text(), ContainsSubstring("“games.pgn”. Line 25: "));
    CHECK(guide.output("Your points") == "1.5");
    CHECK(guide.output("Expected points") == "1.00");
    CHECK(guide.output("Performance rating") == "1691");
    const auto table = guide.text(guide.find(ui::Role::table, "Games left out"));
    for (const char* row :
         {"or both\n1\n", "position\n1\n", "Unfinished\n1\n", "bot\n1\n", "Unrated\n1\nPoints"})
        CHECK_THAT(table, ContainsSubstring(row));
    CHECK_THAT(guide.page_text(), ContainsSubstring("Too few to tell."));
    CHECK(!guide.page_text().contains("by more than luck"));
    CHECK(!guide.page_text().contains("winning position become"));
}

TEST_CASE("a file that is not PGN is refused with its cause, and the games that were there stay") {
    Headless guide("#/games");
    open_games(guide, game_with({}));
    CHECK(guide.output("Performance rating") == "Too high to say");
    for (const auto& [bytes, cause] : {std::pair{"PK\x03\x04", "Unpack it first"},
                                       {"\xFF\xFE[", "UTF-16"},
                                       {"Name,Rating\nAnn,1500\n", "no games in PGN"}}) {
        open_games(guide, bytes);
        CHECK_THAT(guide.page_text(), ContainsSubstring(cause));
        CHECK(guide.output("Games read") == "1");
    }
    guide.app->digester().job = {
        .pieces = {{"more.pgn", pieces_of(game_with({})).at(0)},
                   {"huge.pgn", std::make_shared<std::string>(chess::piece::too_many)}},
        .has_ended = true};
    catch_up(guide);
    CHECK_THAT(guide.output("Opening result"), ContainsSubstring("more than 250,000 games"));
    CHECK(guide.output("Games read") == "1");
}

TEST_CASE("accounts are joined for good, pools are kept apart, and a filter is in the address") {
    Headless guide("#/games");
    open_games(guide, game_with({}) + game_with({{"Result", "0-1"}}) +
                          game_with({{"White", "Bob"},
                                     {"Black", "=ann_2"},
                                     {"Event", "Rated Blitz game"},
                                     {"Result", "0-1"}}));
    CHECK(guide.output("Your points") == "1");
    CHECK(!guide.page_text().contains("rating pools"));
    guide.press("Change or join names");
    guide.enter("Another name", "=ANN_2");
    guide.reload();
    catch_up(guide);
    CHECK(guide.output("Player") == "You are “Ann” and “=ann_2”.");
    CHECK(guide.output("Your points") == "2");
    CHECK_THAT(guide.page_text(), ContainsSubstring("These games mix 2 rating pools."));
    CHECK_THAT(guide.download("Save as CSV: Rating pools").bytes,
               ContainsSubstring("\"Lichess rapid, Ann\",2,1,1.00,1500"));
    guide.press("Speed: All");
    guide.pick("Blitz");
    CHECK(guide.address == "#/games?speed=blitz");
    CHECK(guide.output("Games in this report") == "1");
    guide.go("#/games?colour=white&from=2024-04&site=moon");
    catch_up(guide);
    CHECK_THAT(guide.page_text(), ContainsSubstring("No game is left to report on."));
    CHECK_THAT(guide.page_text(), ContainsSubstring("moon"));
}

TEST_CASE("games belong to one profile, are in no export, and go when it does") {
    Headless guide("#/profiles");
    guide.enter("Name of the new profile", "Ann");
    const auto ann = guide.profiles->current().id;
    guide.go("#/games");
    open_games(guide, game_with({}));
    CHECK(holds_games(guide.saved));
    guide.store->set("read/gambits/goal", "1");
    guide.go("#/progress");
    CHECK(!guide.download("Export progress").bytes.contains("rival"));

    // Games that are still being read when someone else sits down are not given to them.
    guide.app->digester().job = {.profile = ann,
                                 .pieces = {{"late.pgn", pieces_of(game_with({})).at(0)}},
                                 .has_ended = true};
    guide.go("#/profiles");
    guide.press(guide.find(ui::Role::radio, "Guest"));
    guide.go("#/games");
    catch_up(guide);
    CHECK(guide.has(ui::Role::button, "Try a sample"));
    guide.go("#/profiles");
    guide.press(guide.find(ui::Role::radio, "Ann"));
    guide.profiles->remove(ann);
    guide.update();
    CHECK(!holds_games(guide.saved));
}

TEST_CASE("games stored in the first format open whole") {
    Headless guide("#/games");
    guide.saved["attached.~old.1.bin"] = project_file("tests/fixtures/games-format-1.bin");
    guide.saved["attached.~old.2.bin"] = "A11798180000000\nZoë";
    guide.reload();
    catch_up(guide);
    CHECK(guide.output("Player") == "You are “Zoë”.");
    CHECK(guide.output("Expected points") == "0.36");
    for (const char* words : {"Stafford, offered: 1.00", "Yours: 100.0%"})
        CHECK(std::ranges::any_of(guide.find_all(ui::Role::figure), [&](const auto* figure) {
            return figure->name.contains(words);
        }));
    // It is the same game as its PGN, which a learner may well open again.
    open_games(guide, project_file("tests/fixtures/games-format-1.pgn"));
    CHECK(guide.output("Opening result") == "Added 0 games. Passed over 1 repeat.");
}

TEST_CASE("a stored game whose date is damaged still counts") {
    auto stored = project_file("tests/fixtures/games-format-1.bin");
    // After the piece's two letters and the hash of the moves.
    stored.replace(10, 8, 8, '\xFF');
    Headless guide("#/games");
    guide.saved["attached.~old.1.bin"] = stored;
    guide.saved["attached.~old.2.bin"] = "A11798180000000\nZoë";
    guide.reload();
    catch_up(guide);
    CHECK(guide.output("Expected points") == "0.36");
}

TEST_CASE("the sample answers every question, links to labs and sections, and is not stored") {
    Headless guide("#/games");
    catch_up(guide);
    guide.press("Try a sample");
    CHECK(!guide.page_text().contains("Too few to tell"));
    CHECK(std::ranges::none_of(guide.saved,
                               [](const auto& file) { return file.first.ends_with(".bin"); }));
    std::vector<std::string> labs;
    int sections = 0;
    for (const auto* link : guide.find_all(ui::Role::link)) {
        if (link->name.starts_with("Use my numbers"))
            labs.emplace_back(link->get("href").value_or(""));
        sections += guide.name_of(*link).starts_with("Read: ") ? 1 : 0;
    }
    CHECK(sections == 12);
    CHECK(labs.size() == 6);
    for (const auto& address : labs) {
        CAPTURE(address);
        guide.go(address);
        CHECK(!guide.page_text().contains("The link"));
        CHECK(guide.output("Verdict").size() > 10);
    }
}

TEST_CASE("the report fits every screen", "[layout]") {
    Headless guide("#/games");
    catch_up(guide);
    guide.press("Try a sample");
    guide.press("Dates: All");
    for (const char* size : {"normal", "largest"}) {
        guide.store->set("setting/text-size", size);
        for (const float width : {320.0F, 390.0F, 820.0F, 1280.0F}) {
            CAPTURE(size, width);
            guide.surface.viewport.coarse_pointer = width < 1000;
            guide.resize(width);
            CHECK_THAT(layout_faults(guide), Equals(""));
            CHECK_THAT(figure_faults(guide), Equals(""));
        }
    }
}

}  // namespace test
