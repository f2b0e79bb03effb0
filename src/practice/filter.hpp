#pragma once

#include <optional>
#include <string>
#include <vector>

#include "course/item.hpp"
#include "course/level.hpp"

namespace practice {

/// Which items a learner has asked for. What is unset lets everything through.
struct Filter {
    std::optional<course::Level> level;
    std::string chapter;
    std::string item;

    [[nodiscard]] bool passes(const course::Item& candidate) const {
        if (!item.empty()) return candidate.id == item;
        return (!level || candidate.level == *level) &&
               (chapter.empty() || candidate.chapter == chapter);
    }

    [[nodiscard]] std::vector<const course::Item*> select(const course::Items& entries) const {
        std::vector<const course::Item*> chosen;
        for (const auto& entry : entries) {
            if (passes(entry)) chosen.push_back(&entry);
        }
        return chosen;
    }

    bool operator==(const Filter&) const = default;
};

}  // namespace practice
