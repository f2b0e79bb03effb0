#include "practice/papers/worksheet.hpp"

#include <algorithm>
#include <utility>

#include "sim/random.hpp"

namespace practice {

std::vector<Asked> make_worksheet(const course::Items& types, const Filter& filter,
                                  std::size_t count, std::uint32_t seed) {
    sim::Random random(seed);
    auto order = filter.select(types);
    // std::shuffle differs between standard libraries, and a link must give everyone one sheet.
    for (auto left = order.size(); left > 1; --left)
        std::swap(order[left - 1], order[random.below(left)]);

    constexpr std::size_t tries_each = 10;
    std::vector<Asked> drawn;
    for (std::size_t turn = 0; !order.empty() && drawn.size() < count && turn < tries_each * count;
         ++turn) {
        auto question = ask(*order[turn % order.size()], random.next());
        if (question && std::ranges::none_of(drawn, [&](const Asked& other) {
                return other->item == question->item && other->givens == question->givens;
            })) {
            drawn.push_back(std::move(question));
        }
    }

    std::vector<Asked> sheet;
    for (const auto& type : types) {
        for (const auto& question : drawn) {
            if (question->item == &type) sheet.push_back(question);
        }
    }
    return sheet;
}

}  // namespace practice
