#pragma once

#include <optional>
#include <vector>

#include "practice/papers/exam.hpp"
#include "practice/papers/papers.hpp"

namespace app {

/// A paper with its questions written out. One that the course no longer has is empty.
struct AskedPaper : practice::Paper {
    AskedPaper(const practice::Paper& paper, const course::Practice& practice) : Paper(paper) {
        for (const auto& entry : entries)
            questions.push_back(practice::question_at(practice, entry.address, seed));
    }

    std::vector<std::optional<practice::ExamQuestion>> questions;
};

}  // namespace app
