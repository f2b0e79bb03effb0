#include "practice/drill/standing.hpp"

#include <algorithm>
#include <ranges>
#include <utility>

#include "base/decimal.hpp"
#include "base/text.hpp"
#include "progress/keys.hpp"

namespace practice {
namespace {

/// The attempts at each type. These can be very long, so what follows reads only as far as it must.
using Histories = std::vector<std::span<const progress::Event>>;

/// With those of types that the course no longer has, so that a change to it costs no level.
Histories drill_histories(const progress::Store& progress) {
    Histories histories;
    for (const auto& [key, events] : progress.log().under("drill/")) histories.emplace_back(events);
    return histories;
}

std::size_t attempts_in(const Histories& histories) {
    std::size_t count = 0;
    for (const auto history : histories) count += history.size();
    return count;
}

bool was_right(const progress::Event& attempt) { return attempt.value.starts_with("right,"); }
bool made_in_drill(const progress::Event& attempt) { return !attempt.value.contains(",exam,"); }
bool made_in_auto(const progress::Event& attempt) { return attempt.value.contains(",auto,"); }

/// `before` is the streak that the histories start with.
int current_streak(const Histories& histories, bool (*counts)(const progress::Event&), int before) {
    const progress::Event* last_miss = nullptr;
    for (const auto history : histories) {
        for (const auto& event : std::views::reverse(history)) {
            if (last_miss != nullptr && event < *last_miss) break;
            if (counts(event) && !was_right(event)) last_miss = &event;
        }
    }
    std::ptrdiff_t streak = last_miss == nullptr ? before : 0;
    for (const auto history : histories) {
        const auto since =
            last_miss == nullptr ? history.begin() : std::ranges::upper_bound(history, *last_miss);
        streak += std::count_if(since, history.end(), counts);
    }
    return static_cast<int>(streak);
}

/// Removes the oldest attempt made in Auto, with any before it of its type, and returns it.
const progress::Event* take_auto_attempt(Histories& histories) {
    std::span<const progress::Event>* oldest = nullptr;
    for (auto& history : histories) {
        while (!history.empty() && !made_in_auto(history.front())) history = history.subspan(1);
        if (!history.empty() && (oldest == nullptr || history.front() < oldest->front()))
            oldest = &history;
    }
    return oldest == nullptr ? nullptr : std::exchange(*oldest, oldest->subspan(1)).data();
}

Standing replay_attempts(Histories histories, Standing result) {
    result.streak = current_streak(histories, made_in_drill, result.streak);
    while (result.level != course::levels.back()) {
        const auto* attempt = take_auto_attempt(histories);
        if (attempt == nullptr) return result;
        result.towards_next = was_right(*attempt) ? result.towards_next + 1 : 0;
        result.just_moved_up = result.towards_next == streak_to_move_up;
        if (result.just_moved_up) {
            result.level = course::levels.at(std::to_underlying(result.level) + 1);
            result.towards_next = 0;
        }
    }
    result.towards_next = current_streak(histories, made_in_auto, result.towards_next);
    result.just_moved_up = result.just_moved_up && take_auto_attempt(histories) == nullptr;
    return result;
}

struct Checkpoint {
    const progress::Event* event = nullptr;
    Standing standing;
    std::size_t attempts = 0;  ///< that there were then
};

/// The latest of those with the highest level.
Checkpoint best_checkpoint(const progress::Store& progress) {
    Checkpoint best;
    for (const auto& event : progress.history(progress::keys::drill_standing)) {
        auto parts = base::split(event.value, ',');
        parts.resize(5);
        const auto number = [&](std::size_t index) {
            return static_cast<int>(
                std::clamp(base::from_plain(parts[index]).value_or(0), 0.0, 1e9));
        };
        const auto level = course::parse_level(parts[0]).value_or(course::Level::beginner);
        if (level >= best.standing.level)
            best = {&event,
                    {level, number(1), number(2), parts[4] == "up"},
                    static_cast<std::size_t>(number(3))};
    }
    return best;
}

}  // namespace

Standing standing(const progress::Store& progress) {
    const auto all = drill_histories(progress);
    const auto kept = best_checkpoint(progress);
    if (kept.event == nullptr) return replay_attempts(all, {});

    auto since = all;
    for (auto& history : since)
        history = {std::ranges::upper_bound(history, *kept.event), history.end()};
    const auto carried_on = replay_attempts(since, kept.standing);
    if (attempts_in(all) - attempts_in(since) <= kept.attempts) return carried_on;

    // An import has brought older attempts, which may lead further.
    const auto from_start = replay_attempts(all, {});
    return from_start.level > carried_on.level ? from_start : carried_on;
}

void keep_standing(progress::Store& progress, const Standing& kept) {
    progress.append(progress::keys::drill_standing,
                    std::string(course::level_id(kept.level)) + "," +
                        std::to_string(kept.towards_next) + "," + std::to_string(kept.streak) +
                        "," + std::to_string(attempts_in(drill_histories(progress))) +
                        (kept.just_moved_up ? ",up" : ""),
                    end_of_drill(progress));
}

void keep_level(progress::Store& progress) {
    const auto reached = standing(progress);
    if (reached.level > best_checkpoint(progress).standing.level) keep_standing(progress, reached);
}

progress::Time end_of_drill(const progress::Store& progress) {
    const auto kept = progress.history(progress::keys::drill_standing);
    progress::Time end = kept.empty() ? -1 : kept.back().time;
    for (const auto history : drill_histories(progress)) end = std::max(end, history.back().time);
    return end;
}

}  // namespace practice
