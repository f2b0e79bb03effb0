#include "subjects/chess/models/clock.hpp"

#include <algorithm>

namespace chess {
namespace {

constexpr double time_tolerance = 1e-6;

}  // namespace

double time_budget(const TimeControl& control) {
    return control.start + control.increment * control.moves;
}

double average_per_move(const TimeControl& control) { return time_budget(control) / control.moves; }

std::optional<double> average_after_think(const TimeControl& control, double think) {
    const double rest = time_budget(control) - think;
    if (rest < -time_tolerance || control.moves < 2) return std::nullopt;
    return std::max(rest, 0.0) / (control.moves - 1);
}

double most_time_at(const TimeControl& control, int move) {
    return control.start + control.increment * (move - 1);
}

ClockHistory play_out(const TimeControl& control, const LongThink& think) {
    const double ordinary = average_after_think(control, think.length).value_or(0);
    const double spare = most_time_at(control, think.move) - think.length;
    ClockHistory history{.pool = {time_budget(control)},
                         .real = {control.start},
                         .early_pace = ordinary,
                         .lost_on_time = spare < -time_tolerance};
    if (!history.lost_on_time && think.move > 1) {
        history.early_pace = std::min(ordinary, std::max(spare, 0.0) / (think.move - 1));
        const double even_pace = ordinary - control.increment / (control.moves - 1);
        history.must_save_up = history.early_pace < even_pace - time_tolerance;
    }
    for (int move = 1; move <= control.moves; ++move) {
        const double spent = move == think.move ? think.length : ordinary;
        history.pool.push_back(std::max(history.pool.back() - spent, 0.0));
        if (history.lost_on_time && move > think.move) continue;

        const double available = history.real.back();
        if (move == think.move) history.before_think = available;
        const double used = move < think.move ? history.early_pace : spent;
        history.real.push_back(history.lost_on_time && move == think.move
                                   ? 0
                                   : std::max(available - used, 0.0) + control.increment);
    }
    return history;
}

}  // namespace chess
