#include "practice/cards/fsrs.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace practice {
namespace {

/// The published weights, under their published numbers.
constexpr std::array w{0.212,  1.2931, 2.3065, 8.2956, 6.4133, 0.8334, 3.0194,
                       0.001,  1.8722, 0.1666, 0.796,  1.4835, 0.0614, 0.2629,
                       1.6483, 0.6014, 1.8729, 0.5425, 0.0912, 0.0658, 0.1542};

constexpr double retention = 0.9;
constexpr double least_stability = 0.001;
constexpr double longest_days = 36500;

/// From −2 for Again to 1 for Easy.
double above_good(Grade grade) {
    return std::to_underlying(grade) - std::to_underlying(Grade::good);
}

double first_difficulty(Grade grade) { return w[4] - std::exp(w[5] * (above_good(grade) + 2)) + 1; }

/// A change that shrinks towards the top of the scale, and a slight pull back towards easy.
double next_difficulty(double difficulty, Grade grade) {
    const double moved = difficulty - w[6] * above_good(grade) * (10 - difficulty) / 9;
    return std::lerp(moved, first_difficulty(Grade::easy), w[7]);
}

/// A power law that passes through `retention` after `stability` days.
double chance_of_recall(double days, double stability) {
    const double pace = std::pow(retention, -1 / w[20]) - 1;
    return std::pow(1 + pace * days / stability, -w[20]);
}

double next_stability(const Memory& memory, Grade grade, Day days_passed) {
    const double stability = memory.stability;
    if (days_passed <= 0) {
        const double growth =
            std::exp(w[17] * (above_good(grade) + w[18])) * std::pow(stability, -w[19]);
        return stability * (grade == Grade::again ? growth : std::max(growth, 1.0));
    }
    const double forgotten = 1 - chance_of_recall(static_cast<double>(days_passed), stability);
    if (grade == Grade::again) {
        const double relearnt = w[11] * std::pow(memory.difficulty, -w[12]) *
                                (std::pow(stability + 1, w[13]) - 1) * std::exp(w[14] * forgotten);
        return std::min(relearnt, stability / std::exp(w[17] * w[18]));
    }
    double growth = std::exp(w[8]) * (11 - memory.difficulty) * std::pow(stability, -w[9]) *
                    std::expm1(w[10] * forgotten);
    if (grade == Grade::hard) growth *= w[15];
    if (grade == Grade::easy) growth *= w[16];
    return stability * (1 + growth);
}

double stability_after(const Memory& memory, Grade grade, Moment now) {
    if (memory.phase == Phase::unseen) return w.at(std::to_underlying(grade) - 1);
    return std::clamp(next_stability(memory, grade, now.day - memory.reviewed.day), least_stability,
                      longest_days);
}

/// At 90% retention, the interval is the stability itself.
int days_after(const Memory& memory, Grade grade, Moment now) {
    return static_cast<int>(std::max(std::round(stability_after(memory, grade, now)), 1.0));
}

/// A better grade always earns a longer wait, by at least a day.
int review_interval(const Memory& memory, Grade grade, Moment now) {
    const int good = days_after(memory, Grade::good, now);
    const int hard = std::min(days_after(memory, Grade::hard, now), good);
    if (grade == Grade::hard) return hard;
    const int spaced_good = std::max(good, hard + 1);
    return grade == Grade::good ? spaced_good
                                : std::max(days_after(memory, Grade::easy, now), spaced_good + 1);
}

}  // namespace

bool Memory::is_due(Moment now) const {
    if (phase == Phase::unseen) return false;
    if (phase == Phase::review) return now.day >= reviewed.day + interval;
    // If the clock has been put back, there is no knowing how long the card has waited.
    return now.time >= reviewed.time + interval * minute || now.time < reviewed.time;
}

Memory after_review(const Memory& memory, Grade grade, Moment now) {
    const bool is_new = memory.phase == Phase::unseen;
    Memory next{.phase = Phase::review,
                .stability = stability_after(memory, grade, now),
                .difficulty = std::clamp(
                    is_new ? first_difficulty(grade) : next_difficulty(memory.difficulty, grade),
                    1.0, 10.0),
                .reviewed = now};
    const bool learning = is_new || memory.phase == Phase::learning;
    const auto wait = [&](int step, int minutes) {
        next.phase = learning ? Phase::learning : Phase::relearning;
        next.step = step;
        next.interval = minutes;
    };
    if (grade == Grade::again) {
        wait(0, learning ? 1 : 10);
    } else if (memory.phase == Phase::review) {
        next.interval = review_interval(memory, grade, now);
    } else if (grade == Grade::hard) {
        // Halfway between the two steps, or half as long again as the only one.
        wait(memory.step, learning ? 6 : 15);
    } else if (grade == Grade::good && learning && memory.step == 0) {
        wait(1, 10);
    } else {
        next.interval = days_after(memory, grade, now);
    }
    return next;
}

}  // namespace practice
