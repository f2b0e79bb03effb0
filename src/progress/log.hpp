// Progress as a set of events, and a set of the ids of events that were superseded or reset.
// Merging is the union of both, so it can be done in any order and any number of times.
#pragma once

#include <compare>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <ranges>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace progress {

/// Milliseconds since 1970, by the clock of the device that made the event.
using Time = std::int64_t;

/// No stored time or number is larger, so that sums and differences of them cannot overflow.
inline constexpr std::int64_t largest_number = std::int64_t{1} << 53;

struct EventId {
    std::string writer;  ///< random, and new for every page load
    std::int64_t number = 0;

    auto operator<=>(const EventId&) const = default;
};

struct Event {
    Time time = 0;
    EventId id;
    std::string key;  ///< what it is about, such as "read/costs/fixed"
    std::string value;

    auto operator<=>(const Event&) const = default;
};

/// The text of values that were written without seeing each other: each in turn, unless another
/// has the whole of it.
std::string joined_text(std::span<const Event> versions);

/// Whether a value holds no work: it is empty, not ticked, or a choice that was not checked.
bool is_blank(const Event& event);

/// A set of event ids as runs of numbers, so that a thousand keystrokes leave one entry.
class IdSet {
public:
    using Runs = std::map<std::int64_t, std::int64_t>;  ///< first to last

    void add(const std::string& writer, std::int64_t first, std::int64_t last);
    void add(const EventId& id) { add(id.writer, id.number, id.number); }
    void add(const IdSet& others);
    [[nodiscard]] bool contains(const EventId& id) const;
    [[nodiscard]] const std::map<std::string, Runs>& by_writer() const { return runs_; }

    bool operator==(const IdSet&) const = default;

private:
    std::map<std::string, Runs> runs_;
};

class Log {
public:
    using EventsByKey = std::map<std::string, std::vector<Event>, std::less<>>;

    Log() = default;

    /// The events may be in any order, and may be repeated or dropped.
    Log(EventsByKey events, IdSet dropped);

    void add(const Event& event);

    /// Drops these ids, of which only events about `key` may be here.
    void drop(std::string_view key, const IdSet& ids);

    /// Returns the keys whose events may have changed.
    std::vector<std::string> merge(std::vector<Log> others);

    /// Oldest first.
    [[nodiscard]] std::span<const Event> events(std::string_view key) const;
    [[nodiscard]] bool holds(const Event& event) const;

    /// Of values that were set without seeing each other, the latest that is not blank.
    [[nodiscard]] std::string_view value(std::string_view key) const;

    [[nodiscard]] const EventsByKey& by_key() const { return events_; }

    /// The part of `by_key` whose keys start with `prefix`.
    [[nodiscard]] std::ranges::subrange<EventsByKey::const_iterator> under(
        std::string_view prefix) const;
    [[nodiscard]] const IdSet& dropped() const { return dropped_; }

    /// All that merging `other` would bring.
    [[nodiscard]] Log news_in(const Log& other) const;

    /// Events and runs of dropped ids.
    [[nodiscard]] std::size_t entries() const;

    bool operator==(const Log&) const = default;

private:
    /// Removes what is dropped or repeated, and sorts the rest.
    void tidy(std::vector<Event>& events) const;
    void forget_empty_keys();

    EventsByKey events_;
    IdSet dropped_;
};

}  // namespace progress
