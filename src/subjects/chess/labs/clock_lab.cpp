// The time budget and one long think, in the pool model and on a real clock.
#include <algorithm>

#include "app/labs/lab.hpp"
#include "base/decimal.hpp"
#include "subjects/chess/contents.hpp"
#include "subjects/chess/models/clock.hpp"
#include "ui/plots/plot.hpp"

namespace chess {
namespace {

std::string in_seconds(double seconds, int decimals) {
    return base::fixed(seconds, decimals) + " s";
}

std::string short_seconds(double seconds) {
    return base::format(base::round_to(seconds, 1)) + " s";
}

ui::DataPoints minutes_by_move(const std::vector<double>& seconds) {
    ui::DataPoints points;
    for (const double left : seconds) {
        points.push_back({static_cast<double>(points.size()), left / seconds_per_minute});
    }
    return points;
}

class ClockLab : public lab::Lab {
public:
    std::vector<lab::Input*> inputs() override {
        return {&minutes_, &increment_, &moves_, &think_, &think_move_};
    }

    void draw_controls(ui::Frame& frame) override {
        lab::sliders(frame, {&minutes_, &increment_, &moves_, &think_, &think_move_});
        if (think_move_.value > moves_.value)
            ui::caption(frame, "The game ends sooner, so the think falls on its last move.");
    }

    void draw_figures(ui::Frame& frame) override {
        const auto history = play_out(control(), think());
        const auto& colours = frame.colours();
        const auto real = minutes_by_move(history.real);
        ui::Plot plot{
            .name = "Time left, move by move",
            .description =
                "The one-pool model starts with the whole budget, and a real clock with only the "
                "starting "
                "time. " +
                verdict().opening,
            .x = {.label = "Moves played", .range = {0, moves_.value}, .whole = true},
            .y = {.label = "Minutes left",
                  .range = ui::round_range(0, history.pool.front() / seconds_per_minute, 1),
                  .precise = [](double minutes) { return base::fixed(minutes, 1); }},
            .height = frame.is_phone() ? 280.0F : 420.0F,
            .series = {{"One pool", minutes_by_move(history.pool), colours.second, true},
                       {"Real clock", real, colours.accent}},
            .guides = {{static_cast<double>(think().move), std::to_string(think().move)}}};
        // A clock that runs out early leaves too short a line to write on.
        plot.lines_in_legend = history.lost_on_time;
        if (history.lost_on_time)
            plot.markers.push_back({real.back(), colours.text, "Lost on time"});
        ui::plot(frame, plot);
    }

    [[nodiscard]] std::vector<lab::Result> results() const override {
        const double budget = time_budget(control());
        const auto after = average_after_think(control(), think().length);
        return {{"Total budget", short_seconds(budget)},
                {"Average per move", in_seconds(average_per_move(control()), 1)},
                {"Average after the long think", after ? in_seconds(*after, 1) : "None"}};
    }

    [[nodiscard]] lab::Verdict verdict() const override {
        const auto history = play_out(control(), think());
        if (history.lost_on_time)
            return {"You lose on time.", why_lost(history), ui::Tone::warning};
        const auto after = average_after_think(control(), think().length);
        if (!after)
            return {"The think fits.", "There is no other move to pay for it.", ui::Tone::neutral};
        if (base::round_to(*after, 1) == 0 && think().length > 0) {
            return {"The think takes the whole budget.", "No time is left for any other move.",
                    ui::Tone::warning};
        }
        const bool hurried = in_seconds(history.early_pace, 1) != in_seconds(*after, 1);
        const auto pace = "the moves before it can average only " +
                          in_seconds(history.early_pace, 1) + ", not " + in_seconds(*after, 1) +
                          ".";
        if (hurried && history.must_save_up) {
            return {"You must save up for this think.",
                    "A real clock has not yet paid the later increments, so " + pace,
                    ui::Tone::warning};
        }
        auto verdict = cost_verdict(*after);
        if (hurried)
            verdict.rest += " On a real clock the last increment comes too late, so " + pace;
        return verdict;
    }

private:
    [[nodiscard]] std::string why_lost(const ClockHistory& history) const {
        if (base::round_to(think().length - time_budget(control()), 6) > 0)
            return "The think is longer than the whole budget.";
        auto words = "The one-pool model allows this think, but on move " +
                     std::to_string(think().move) + " a real clock shows only " +
                     short_seconds(history.before_think) + ".";
        const auto most = short_seconds(most_time_at(control(), think().move));
        if (most != short_seconds(history.before_think))
            words += " Even if you had moved at once until then, it would show only " + most + ".";
        return words;
    }

    [[nodiscard]] lab::Verdict cost_verdict(double after) const {
        const double average = average_per_move(control());
        const double cost = average - after;
        if (base::round_to(cost, 1) <= 0) {
            return {"This think costs the other moves nothing.",
                    think().length > average ? "It is not much longer than an average move."
                                             : "It is no longer than an average move.",
                    ui::Tone::neutral};
        }
        return {"The think costs every other move " + in_seconds(cost, 1) + ".",
                "That is " + base::percent(cost / average, 0) +
                    " of the time that each would have had."};
    }

    [[nodiscard]] TimeControl control() const {
        return {minutes_.value * seconds_per_minute, increment_.value,
                static_cast<int>(moves_.value)};
    }

    /// A think set for a move past the end of the game falls on its last move.
    [[nodiscard]] LongThink think() const {
        return {think_.value * seconds_per_minute,
                static_cast<int>(std::min(think_move_.value, moves_.value))};
    }

    lab::Input minutes_{"minutes",
                        {.label = "Starting time",
                         .range = {1, 120},
                         .limits = ui::Range{0, 600},
                         .unit = expr::Unit::minutes},
                        15};
    lab::Input increment_{"increment",
                          {.label = "Increment",
                           .range = {0, 60},
                           .limits = ui::Range{0, 600},
                           .unit = expr::Unit::seconds},
                          10};
    lab::Input moves_{"moves",
                      {.label = "Moves in the game",
                       .range = {10, 100},
                       .limits = ui::Range{1, 300},
                       .on_steps = true},
                      40};
    lab::Input think_{"think",
                      {.label = "One long think",
                       .range = {0, 30},
                       .limits = ui::Range{0, 600},
                       .step = 0.5,
                       .unit = expr::Unit::minutes},
                      6};
    lab::Input think_move_{"move",
                           {.label = "Move of the long think",
                            .range = {1, 100},
                            .limits = ui::Range{1, 300},
                            .on_steps = true},
                           15};
};

std::unique_ptr<lab::Lab> make_clock_lab(const lab::Supplies& /*from*/) {
    return std::make_unique<ClockLab>();
}

}  // namespace

const lab::Entry clock_lab{{.name = "clock"}, make_clock_lab};

}  // namespace chess
