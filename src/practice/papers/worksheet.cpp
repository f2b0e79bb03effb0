#include "practice/papers/worksheet.hpp"

#include <algorithm>
#include <utility>

#include "sim/random.hpp"

namespace practice {

std::vector<Question> make_worksheet(const std::vector<course::DrillType>& types,
                                     const Filter& filter, std::size_t count, std::uint32_t seed) {
    sim::Random random(seed);
    auto order = filter.select(types);
    // std::shuffle differs between standard libraries, and a link must give everyone one sheet.
    for (auto left = order.size(); left > 1; --left)
        std::swap(order[left - 1], order[random.below(left)]);

    constexpr std::size_t tries_each = 10;
    std::vector<Question> drawn;
    for (std::size_t turn = 0; !order.empty() && drawn.size() < count && turn < tries_each * count;
         ++turn) {
        auto question = make_question(*order[turn % order.size()], random.next());
        if (question && std::ranges::none_of(drawn, [&](const Question& other) {
                return other.type == question->type && other.givens == question->givens;
            })) {
            drawn.push_back(std::move(*question));
        }
    }

    std::vector<Question> sheet;
    for (const auto& type : types) {
        for (auto& question : drawn) {
            if (question.type == &type) sheet.push_back(std::move(question));
        }
    }
    return sheet;
}

}  // namespace practice
