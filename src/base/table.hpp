// An open list. Its entries are constants with a `name`, and stay in the order they were added.
#pragma once

#include <algorithm>
#include <span>
#include <string_view>
#include <vector>

namespace base {

template <typename Entry>
class Table {
public:
    Table() = default;

    /// The same entries, as far as a lower layer knows them.
    template <std::derived_from<Entry> Fuller>
    explicit Table(const Table<Fuller>& fuller) : entries_(fuller.begin(), fuller.end()) {}

    /// Takes entries, and arrays of them.
    template <typename... More>
    void add(More&... more) {
        (add_all(more), ...);
    }

    /// Null if there is none.
    [[nodiscard]] const Entry* find(std::string_view name) const {
        const auto found = std::ranges::find(entries_, name, &Entry::name);
        return found == entries_.end() ? nullptr : *found;
    }

    [[nodiscard]] auto begin() const { return entries_.begin(); }
    [[nodiscard]] auto end() const { return entries_.end(); }

private:
    void add_all(const Entry& entry) { entries_.push_back(&entry); }
    void add_all(std::span<const Entry> several) {
        for (const auto& entry : several) add_all(entry);
    }

    std::vector<const Entry*> entries_;
};

}  // namespace base
