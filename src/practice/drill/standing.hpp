// The level that the drill's Auto has reached, and the streaks, worked out from the attempts.
#pragma once

#include "course/level.hpp"
#include "progress/store.hpp"

namespace practice {

inline constexpr int streak_to_move_up = 3;

struct Standing {
    course::Level level = course::Level::beginner;  ///< that Auto has reached
    int towards_next = 0;                           ///< Auto's streak at that level
    int streak = 0;                                 ///< in any mode
    bool just_moved_up = false;                     ///< by the last attempt in Auto
};

Standing standing(const progress::Store& progress);

/// Makes `standing` go on from `kept`, now that some of the attempts that led there are gone.
void keep_standing(progress::Store& progress, const Standing& kept);

/// Keeps a level that is new, so that no miss which another device brings later takes it away.
void keep_level(progress::Store& progress);

/// The time that a new attempt must follow, since a clock may once have been ahead.
progress::Time end_of_drill(const progress::Store& progress);

}  // namespace practice
