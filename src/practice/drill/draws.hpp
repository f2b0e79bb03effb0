// One question made from a drill type.
#pragma once

#include <cstdint>
#include <expected>
#include <string>
#include <vector>

#include "course/item.hpp"
#include "course/route.hpp"
#include "document/blocks.hpp"
#include "practice/drill/drill_type.hpp"
#include "practice/drill/marking.hpp"
#include "practice/question.hpp"

namespace practice {

class TypedQuestion : public Question {
public:
    using Question::Question;

    [[nodiscard]] Blocks text() const override { return worked.text; }
    [[nodiscard]] Blocks hint() const override { return worked.hint; }
    [[nodiscard]] Blocks solution() const override { return worked.solution; }
    [[nodiscard]] Judgement judge(std::string_view answer) const override;
    [[nodiscard]] std::optional<std::string> in_words(std::string_view answer) const override {
        return std::string(answer);
    }
    [[nodiscard]] std::string right_answer() const override { return show_answer(key.answer, key); }
    [[nodiscard]] std::string form_of_answer() const override { return answer_form(key); }

    Key key;
    struct {
        document::Blocks text;
        document::Blocks hint;
        document::Blocks solution;
    } worked;

    /// Whether the values meet every requirement and no mistake passes for the answer.
    bool well_drawn = true;
    std::vector<base::Problem> problems;  ///< the author's, in working out the text
};

Key work_out_key(const DrillType& type, const expr::Scope& values);

/// `fixed` may set any of the picked values, and `seed` picks the rest.
std::expected<TypedQuestion, base::Problem> make_question(const course::Item& item,
                                                          std::uint32_t seed,
                                                          const course::Parameters& fixed = {});

}  // namespace practice
