// The papers that a learner is sitting or has handed in, as progress holds them.
//
// Handing in stores one record of the questions, answers and marks, which nothing changes
// afterwards. A paper that was answered differently on two devices has a record for each.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "practice/filter.hpp"
#include "progress/store.hpp"

namespace practice {

struct Marks {
    double earned = 0;
    double possible = 0;

    /// "7 of 20"
    [[nodiscard]] std::string words() const;
};

/// A question of a paper. Until that is handed in, it has only its address.
struct PaperEntry {
    std::string address;
    std::string answer;
    Marks marks;
    std::string chapter;
    course::Level level = course::Level::beginner;
};

struct Paper {
    std::string id;
    std::uint32_t seed = 0;
    int minutes = 0;  ///< 0 if untimed
    progress::Time started = 0;
    std::vector<PaperEntry> entries;
    std::size_t record = 0;  ///< from 1 once it is handed in, and more if that was done again

    [[nodiscard]] bool is_open() const { return record == 0; }

    /// Tells it from every other in `all_papers`.
    [[nodiscard]] std::string name() const;

    /// For the chapter or the level that the filter has.
    [[nodiscard]] Marks marks(const Filter& filter = {}) const;

    /// When time is up, if it is timed.
    [[nodiscard]] std::optional<progress::Time> deadline() const;
    [[nodiscard]] std::string answer_key(const PaperEntry& entry) const;

    /// As it is stored.
    [[nodiscard]] std::string text() const;
};

/// Those that are open come first, and otherwise the newest.
std::vector<Paper> all_papers(const progress::Store& progress);
std::vector<Paper> open_papers(const progress::Store& progress);

/// What has been handed in of one paper, oldest first.
std::vector<Paper> records_of(const progress::Store& progress, std::string_view id);

}  // namespace practice
