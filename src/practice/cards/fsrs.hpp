// The Free Spaced Repetition Scheduler, version 6, by Jarrett Ye and the Open Spaced Repetition
// group. It has their default weights, 90% retention, learning steps of 1 and 10 minutes, a
// relearning step of 10, and no random fuzz.
#pragma once

#include <array>
#include <cstdint>

#include "practice/calendar.hpp"

namespace practice {

enum class Grade : std::uint8_t { again = 1, hard, good, easy };

inline constexpr std::array grades{Grade::again, Grade::hard, Grade::good, Grade::easy};

enum class Phase : std::uint8_t { unseen, learning, review, relearning };

struct Memory {
    Phase phase = Phase::unseen;
    double stability = 0;   ///< days until the chance of recall falls to 90%
    double difficulty = 0;  ///< from 1 to 10
    int step = 0;
    Moment reviewed;
    int interval = 0;  ///< days in the review phase, and otherwise minutes

    [[nodiscard]] bool is_due(Moment now) const;
};

Memory after_review(const Memory& memory, Grade grade, Moment now);

}  // namespace practice
