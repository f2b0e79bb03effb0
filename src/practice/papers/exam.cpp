#include "practice/papers/exam.hpp"

#include "practice/filter.hpp"
#include "sim/random.hpp"

namespace practice {
namespace {

const course::Item* any_of(const course::Items& items, const Filter& filter, sim::Random& random) {
    const auto candidates = filter.select(items);
    return candidates.empty() ? nullptr : candidates[random.below(candidates.size())];
}

}  // namespace

bool has_exam(const course::Course& course) {
    return !course.items("drill").empty() || !course.items("quiz").empty();
}

Asked question_at(const course::Course& course, std::string_view address, std::uint32_t seed) {
    const auto route = course::parse_route(address);
    const auto type = route.parameter("type");
    const auto* item =
        type ? course::find_by_id(course.items("drill"), *type)
             : course::find_by_id(course.items("quiz"), route.parameter("question").value_or(""));
    return item == nullptr ? nullptr : ask(*item, seed, route.parameters);
}

std::vector<Asked> make_paper(const course::Course& course, std::uint32_t seed) {
    sim::Random random(seed);
    const auto first_kind = random.below(2);
    std::vector<Asked> paper;
    for (const auto level : course::levels) {
        for (const auto& chapter : course.chapters) {
            const Filter filter{.level = level, .chapter = chapter.id()};
            const auto* typed = any_of(course.items("drill"), filter, random);
            const auto numbers = random.next();
            const auto* chosen = any_of(course.items("quiz"), filter, random);
            auto first = typed == nullptr ? nullptr : ask(*typed, numbers);
            auto second = chosen == nullptr ? nullptr : ask(*chosen, numbers);
            // The two alternate both by chapter and by level.
            if ((first_kind + chapter.number + std::to_underlying(level)) % 2 == 0)
                std::swap(first, second);
            if (auto& question = first ? first : second) paper.push_back(std::move(question));
        }
    }
    return paper;
}

}  // namespace practice
