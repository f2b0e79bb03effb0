// Whatever is typed, the reader, the evaluator and the marker keep their promises.
// Run with: python3 serve.py fuzz typed_answer
#include <algorithm>
#include <cmath>
#include <cstdint>

#include "base/decimal.hpp"
#include "base/text.hpp"
#include "expr/expression.hpp"
#include "expr/typed.hpp"
#include "practice/drill/marking.hpp"
#include "promise.hpp"

namespace {

using practice::Verdict;

void check_evaluator(std::string_view text) {
    const auto value = expr::evaluate(text);
    if (!value) {
        require(!value.error().empty(), "a refused expression has a reason");
        return;
    }
    require(std::isfinite(*value), "an expression's value is finite");
    const auto negated = expr::evaluate("-(" + std::string(text) + ")");
    require(negated ? *negated == -*value : negated.error().contains("nested"),
            "a minus sign before brackets negates what they hold");
}

void check_reading(std::string_view entry, const expr::Reading& reading) {
    require(std::isfinite(reading.value), "a reading is finite");
    const practice::Key key{.answer = reading.value, .decimals = 2, .unit = reading.unit};
    require(practice::mark(entry, key).verdict == Verdict::correct,
            "an entry is correct if any of its readings is the answer");
    // Beyond this, two decimals are more figures than are printed.
    constexpr double largest_shown = 1e9;
    if (std::abs(reading.value) > largest_shown) return;
    require(practice::mark(practice::show_answer(key.answer, key), key).verdict == Verdict::correct,
            "an answer is correct as it is displayed");
}

void check_marker(std::string_view entry, bool readable) {
    for (const practice::Key& key : {
             practice::Key{0.5225, 3, expr::Unit::none, true, {0.64, NAN}},
             practice::Key{1300, 0, expr::Unit::seconds, false, {900}},
             practice::Key{-30, 1, expr::Unit::percent, false, {70}},
         }) {
        const auto marking = practice::mark(entry, key);
        require(!marking.remark.empty(), "every verdict has a remark");
        require(readable || marking.verdict == Verdict::unreadable,
                "what cannot be read is not judged");
        require(!marking.mistake || (marking.verdict == Verdict::not_quite &&
                                     std::isfinite(key.mistakes.at(*marking.mistake))),
                "only a wrong answer is diagnosed, with a mistake that can be made");
    }
}

}  // namespace

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer chose the name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::string_view entry(reinterpret_cast<const char*>(data), size);
    check_evaluator(entry);
    const auto readings = expr::read_typed(entry);
    check_marker(entry, readings.has_value());
    if (!readings) {
        require(!readings.error().empty(), "a refused entry has a reason");
        return 0;
    }
    require(!readings->empty(), "an accepted entry has a reading");
    require(base::decode(entry).size() <= expr::longest_entry, "a long entry is refused");
    for (const auto& reading : *readings) check_reading(entry, reading);
    return 0;
}
