#include "practice/question.hpp"

namespace practice {

double Judgement::marks() const {
    if (verdict == Verdict::almost) return 0.5;
    return verdict == Verdict::correct ? 1 : 0;
}

std::string Question::address() const { return address_of(*item, givens); }

std::string address_of(const course::Item& item, course::Parameters givens) {
    const std::string activity(item.kind->activity);
    givens.insert(givens.begin(), {activity == "drill" ? "type" : "question", item.id});
    return course::to_address({{activity}, std::move(givens)});
}

}  // namespace practice
