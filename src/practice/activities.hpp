// The ways to practise. Each has a file, a screen and records of its own, whatever kinds it holds.
#pragma once

#include "course/item.hpp"
#include "progress/store.hpp"

namespace practice {

/// How many times each known mistake was made, by its id.
using MistakeCounts = std::map<std::string, std::size_t>;

struct Activity {
    std::string_view name;

    /// How far an item is mastered, from 0 to 1.
    double (*credit)(const progress::Store& progress, const course::Item& item) = nullptr;
    std::size_t (*answers)(const progress::Store& progress, const course::Item& item) = nullptr;
    MistakeCounts (*mistakes)(const progress::Store& progress, const course::Item& item) = nullptr;
};

/// The drill, multiple choice, written questions and flashcards.
std::span<const Activity> activities();

const Activity& activity_of(const course::Item& item);

}  // namespace practice
