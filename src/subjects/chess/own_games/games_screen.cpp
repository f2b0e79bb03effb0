// The course's questions, asked of the learner's own games.
#include "app/shell/page_parts.hpp"
#include "base/callback.hpp"
#include "base/plural.hpp"
#include "base/text.hpp"
#include "subjects/chess/contents.hpp"
#include "subjects/chess/own_games/account_choice.hpp"
#include "subjects/chess/own_games/clock_findings.hpp"
#include "subjects/chess/own_games/finding.hpp"
#include "subjects/chess/own_games/gambit_findings.hpp"
#include "subjects/chess/own_games/game_filters.hpp"
#include "subjects/chess/own_games/opening_panel.hpp"
#include "subjects/chess/own_games/rating_findings.hpp"
#include "subjects/chess/own_games/result_findings.hpp"
#include "ui/widgets/confirmation.hpp"
#include "ui/widgets/table.hpp"

namespace chess {
namespace {

struct GamesReport {
    Selection selection;
    RatingReport ratings;
    ClockReport clock;
    EvaluationReport evaluations;
};

GamesReport report_on(const Collection& collection, const GameFilter& filter) {
    GamesReport report{select_games(collection, filter)};
    report.ratings = rating_report(report.selection);
    report.clock = clock_report(report.selection);
    report.evaluations = evaluation_report(report.selection);
    return report;
}

void draw_left_out(ui::Frame& frame, const GamesReport& report) {
    const auto& chosen = report.selection;
    const auto used = chosen.games.size();
    ui::Table table{.name = "Games left out",
                    .alignments = {ui::Align::left, ui::Align::right, ui::Align::left}};
    table.add_row({"Why some are left out", "Games", "Left out of"});
    const auto add = [&](const char* why, std::size_t games, const char* what) {
        if (games > 0) table.add_row({why, base::count(static_cast<double>(games)), what});
    };
    add("You are neither player, or both", chosen.of_others, "Everything");
    add("A variant, or from a set-up position", chosen.variants, "Everything");
    add("Unfinished", chosen.unfinished, "Everything");
    add("Against a bot", chosen.against_bots, "Everything");
    add("Outside your filter", chosen.filtered_out, "Everything");
    add("Unrated", report.ratings.unrated, "Points and ratings");
    add("Daily, or no clock times", used - report.clock.games, "Use of time");
    add("No evaluations", used - report.evaluations.games, "Blunders and winning positions");
    frame.gap(14);
    if (table.rows.size() > 1) ui::table(frame, table);
    const auto& all = chosen.all_finished;
    frame.gap(8);
    if (all.games() == report.ratings.all.record.games()) return;
    ui::caption(frame, "With nothing filtered, and with bots and unrated games, you scored " +
                           base::format(all.wins + all.draws / 2, {.grouped = true}) +
                           " points in " + base::counted(all.games(), "finished game") + ".");
}

class GamesScreen : public app::Screen {
public:
    GamesScreen(const app::Learners& learners, app::Digester& digester, const Book& book,
                const course::Route& route)
        : course_(learners.course),
          book_(book),
          library_(learners.profiles, digester, book),
          opening_(library_, digester),
          filters_(route) {}

    [[nodiscard]] std::string title() const override { return "Your own games"; }

    void draw(ui::Frame& frame) override {
        if (!frame.on_paper() && library_.follow()) frame.requests().wake_in = 0;
        const auto column = app::reading_column(frame);
        const auto* collection = library_.collection();
        const bool has_games = collection != nullptr && !collection->games().empty();
        if (has_games) {
            app::printable_title(frame, ui::plain(title()));
        } else {
            app::page_title(frame, ui::plain(title()));
        }
        ui::paragraph(
            frame,
            ui::plain("Ask the course’s questions of your own play. Your games stay in this "
                      "browser, under your "
                      "profile. They are sent nowhere, and are in no export of your progress."),
            {.style = ui::type::aside});
        frame.gap(18);
        opening_.draw(frame);
        // A button there may have changed the collection.
        collection = library_.collection();
        if (collection == nullptr) return;
        if (!collection->games().empty()) draw_report(frame, *collection);
        if (!frame.on_paper()) how_to_download(frame);
        if (has_games && !library_.shows_sample() && !frame.on_paper()) draw_removal(frame);
    }

private:
    void draw_report(ui::Frame& frame, const Collection& collection) {
        frame.gap(20);
        const ui::Group group(frame, ui::Role::plain, "report");
        const auto games = base::Hash().number(library_.version());
        if (library_.shows_sample()) {
            ui::banner(
                frame,
                ui::led("This is a sample.", "Its games are simulated, and it is not saved."),
                ui::Tone::neutral);
        } else if (const auto chosen = choose_accounts(frame, collection, games)) {
            library_.choose_accounts(*chosen);
        }
        frame.gap(12);
        const auto inputs = base::Hash(games).text(filters_.address());
        const auto report =
            frame.keep(inputs, [&] { return report_on(collection, filters_.filter()); });
        filters_.draw(frame, report->selection.pools);
        lab::result_row(
            frame, {{"Games read", base::count(static_cast<double>(collection.games().size()))},
                    {"Games in this report",
                     base::count(static_cast<double>(report->selection.games.size()))}});
        draw_left_out(frame, *report);
        frame.gap(16);
        if (report->selection.games.empty()) {
            ui::banner(frame,
                       ui::led("No game is left to report on.", "Check your name and the filter."),
                       ui::Tone::warning);
            return;
        }
        draw_part(frame, "Ratings", inputs,
                  [&] { rating_findings(frame, course_, collection, report->ratings); });
        draw_part(frame, "The clock", inputs,
                  [&] { clock_findings(frame, course_, report->clock, report->evaluations); });
        draw_part(frame, "Gambits", base::Hash(inputs).number(gambit_), [&] {
            gambit_findings(frame, course_, book_, report->selection, inputs, gambit_);
        });
        draw_part(frame, "Teams", inputs,
                  [&] { draw_rate_finding(frame, course_, report->selection); });
        if (report->evaluations.games > 0)
            draw_part(frame, "Information and utility", inputs,
                      [&] { conversion_finding(frame, course_, report->evaluations); });
    }

    static void draw_part(ui::Frame& frame, const std::string& name, base::Hash inputs,
                          base::Callback<void()> draw) {
        app::section_title(frame, ui::plain(name));
        frame.part(name, inputs, draw);
    }

    void draw_removal(ui::Frame& frame) {
        frame.gap(32);
        const ui::Group group(frame, ui::Role::plain, "removal");
        if (!removal_.draw(
                frame,
                {.action = "Remove my games…",
                 .question = "Remove your games from this browser?",
                 .consequence = "Your own files are not touched, so you can open them again.",
                 .accept = "Yes, remove",
                 .decline = "Keep them"}))
            return;
        library_.remove_all();
        opening_.take_focus();
        removal_ = {};
        frame.requests().scroll_to = 0;
    }

    const course::Course& course_;
    const Book& book_;
    GameLibrary library_;
    OpeningPanel opening_;
    GameFilters filters_;
    ui::Confirmation removal_;
    std::size_t gambit_ = 0;
};

/// The report leans on our own chapters, and gives way to a page with its address.
bool offers_games(const course::Course& course) {
    return course.data.find<Book>(book_data) != nullptr &&
           course::find_by_id(course.chapters, "ratings") != nullptr &&
           course::find_by_id(course.references, "games") == nullptr;
}

app::ScreenPointer open_games(const app::Services& from, const app::Visit& visit) {
    return std::make_unique<GamesScreen>(
        from.learners, from.digester, *from.study.course.data.find<Book>(book_data), visit.route);
}

}  // namespace

const app::ScreenEntry games_screen{{.name = "games", .is_offered = offers_games},
                                    open_games,
                                    {"Practise", "Your own games"},
                                    "A report on your PGN from Lichess or Chess.com."};

}  // namespace chess
