// A game's time as one pool, and as a real clock that hands out its increments move by move.
// All times are in seconds.
#pragma once

#include <optional>
#include <vector>

namespace chess {

inline constexpr double seconds_per_minute = 60;

struct TimeControl {
    double start = 0;
    double increment = 0;
    int moves = 1;
};

struct LongThink {
    double length = 0;
    int move = 1;  ///< counted from 1
};

double time_budget(const TimeControl& control);
double average_per_move(const TimeControl& control);

/// What each other move gets if one takes `think`. Empty where the think exceeds the budget or
/// there is no other move.
std::optional<double> average_after_think(const TimeControl& control, double think);

/// What a real clock shows at the start of `move` if every earlier move took no time.
double most_time_at(const TimeControl& control, int move);

/// A game in which one move is a long think and the others share what is left evenly.
/// The real clock adds its increment after each move. There an ordinary move is hurried if it must
/// be, and those before the think leave enough time for it if they can. So only a think that is
/// longer than `most_time_at` its move loses on time.
/// Entry n of each list is the time left after move n, so entry 0 is the start.
struct ClockHistory {
    std::vector<double> pool;
    std::vector<double> real;  ///< ends at zero on the move that loses on time, if one does
    double before_think = 0;   ///< on the real clock
    double early_pace = 0;     ///< what each move before the think is given there
    bool lost_on_time = false;
    /// The earlier moves give up more than their share of the last increment, which no move can
    /// use.
    bool must_save_up = false;
};

ClockHistory play_out(const TimeControl& control, const LongThink& think);

}  // namespace chess
