// One question made from a drill type.
#pragma once

#include <cstdint>
#include <expected>
#include <string>
#include <vector>

#include "course/practice.hpp"
#include "course/route.hpp"
#include "practice/drill/marking.hpp"

namespace practice {

struct Question {
    const course::DrillType* type = nullptr;
    course::Parameters givens;  ///< the picked values, which a link can fix to make it again
    Key key;
    document::Blocks text;
    document::Blocks hint;
    document::Blocks solution;

    /// Whether the values meet every requirement and no mistake passes for the answer.
    bool well_drawn = true;
    std::vector<std::string> notices;     ///< about fixed values that could not be used
    std::vector<base::Problem> problems;  ///< the author's, in working out the text

    [[nodiscard]] std::string address() const;

    /// The verdict, how the entry was read and any diagnosis, as one sentence after another.
    [[nodiscard]] document::Text feedback(const Marking& marking) const;
};

Key work_out_key(const course::DrillType& type, const expr::Scope& values);

/// `fixed` may set any of the picked values, and `seed` picks the rest.
std::expected<Question, base::Problem> make_question(const course::DrillType& type,
                                                     std::uint32_t seed,
                                                     const course::Parameters& fixed = {});

}  // namespace practice
