#include <catch2/catch_test_macros.hpp>
#include <future>
#include <set>

#include "base/text.hpp"
#include "document/tex/arithmetic.hpp"
#include "practice/drill/draws.hpp"
#include "practice/filter.hpp"
#include "practice/kinds/card.hpp"
#include "practice/kinds/choice.hpp"
#include "practice/kinds/written.hpp"
#include "support/headless.hpp"

namespace test {
namespace {

document::ArithmeticCheck printed_steps(std::span<const document::Block> solution) {
    document::ArithmeticCheck total;
    const auto add = [&](const std::string& tex) {
        const auto check = document::check_arithmetic(document::parse_tex(tex).value());
        total.compared += check.compared;
        for (const auto& message : check.disagreements) total.disagreements.push_back(message);
    };
    document::for_each_block(solution, [&](const document::Block& block) {
        if (block.kind == document::BlockKind::formula) add(block.source);
        for (const auto& span : block.text) {
            if (span.math) add(span.text);
        }
    });
    return total;
}

/// The first promise that a drawn question breaks, or nothing.
std::string fault_in(const practice::TypedQuestion& question) {
    const auto& type = question.item->as<practice::DrillType>();
    const auto& key = question.key;
    if (!question.problems.empty()) return question.problems.front().message;
    if (!question.well_drawn) return "a requirement is not met";
    if (key.answer < type.lowest || key.answer > type.highest) return "the answer is out of range";
    if (practice::mark(practice::show_answer(key.answer, key), key).verdict !=
        practice::Verdict::correct)
        return "the displayed answer is not marked correct";
    for (std::size_t index = 0; index < key.mistakes.size(); ++index) {
        if (!practice::mark(practice::show_answer(key.mistakes[index], key), key).mistake)
            return "the mistake " + type.mistakes[index].id + " is not diagnosed";
    }
    const auto steps = printed_steps(question.solution());
    if (steps.compared == 0) return "no step can be checked";
    if (!steps.disagreements.empty()) return steps.disagreements.front();

    // A link refuses a value that is outside its limits, with a notice.
    const auto link = course::parse_route(question.address());
    const auto again = practice::make_question(*question.item, UINT32_MAX, link.parameters).value();
    if (!again.notices.empty()) return again.notices.front();
    if (again.givens != question.givens || again.key.answer != key.answer)
        return "the link gives another question";
    return {};
}

std::string fault_in_a_thousand(const course::Item& type) {
    std::set<std::string> links;
    for (std::uint32_t seed = 0; seed < 1000; ++seed) {
        const auto question = practice::make_question(type, seed).value();
        // A question that came up before has been checked.
        if (!links.insert(question.address()).second) continue;
        if (const auto fault = fault_in(question); !fault.empty())
            return fault + " at " + question.address();
    }
    return links.size() < 20 ? "the numbers hardly vary" : "";
}

std::size_t printed_length(const course::Option& option) {
    return base::decode(document::plain_text(option.text)).size();
}

std::set<char32_t> characters_in_practice() {
    std::set<char32_t> used;
    const auto add = [&](const auto&... parts) {
        for (const char32_t c : base::decode((document::plain_text(parts) + ...))) used.insert(c);
    };
    const auto& course = real_course();
    for (const auto& type : course.items("drill")) {
        const auto question = practice::make_question(type, 0).value();
        add(type.title, question.text(), question.hint(), question.solution());
        for (const auto& mistake : type.as<practice::DrillType>().mistakes) add(mistake.diagnosis);
    }
    for (const auto& item : course.items("quiz")) {
        const auto& question = item.as<practice::QuizQuestion>();
        add(item.title, question.stem, question.hint);
        for (const auto& option : question.options) add(option.text, option.explanation);
    }
    for (const auto& item : course.items("written")) {
        const auto& question = item.as<practice::WrittenQuestion>();
        add(item.title, question.prompt, question.hint, question.model_answer);
        for (const auto& point : question.key_points) add(point.text);
    }
    for (const auto& card : course.items("cards")) add(card.title, card.as<practice::Card>().back);
    used.erase(U'\n');
    return used;
}

}  // namespace

TEST_CASE("a thousand questions of every drill type are sound") {
    std::map<std::string, std::future<std::string>> faults;
    for (const auto& type : real_course().items("drill"))
        faults[type.id] = std::async(std::launch::async, fault_in_a_thousand, std::cref(type));
    for (auto& [type, fault] : faults) {
        CAPTURE(type);
        CHECK_THAT(fault.get(), Equals(""));
    }
}

TEST_CASE("each chapter has its share of every kind of practice") {
    const auto& course = real_course();
    for (const auto& chapter : real_course().chapters) {
        CAPTURE(chapter.id());
        const practice::Filter filter{.chapter = chapter.id()};
        const auto types = filter.select(course.items("drill"));
        for (const auto level : course::levels) {
            CHECK(std::ranges::count(types, level, &course::Item::level) >= 2);
            CHECK(std::ranges::contains(filter.select(course.items("quiz")), level,
                                        &course::Item::level));
        }
        for (const auto* example : document::find_blocks(chapter, course::is_example)) {
            CAPTURE(example->id);
            CHECK(std::ranges::contains(types, example->id, &course::Item::example));
        }
        const auto written = filter.select(course.items("written"));
        const std::size_t in_business =
            std::ranges::count_if(written, [](const course::Item* item) {
                return item->as<practice::WrittenQuestion>().in_business;
            });
        CHECK(written.size() >= 4);
        CHECK(in_business >= written.size() / 2);
        CHECK(filter.select(course.items("quiz")).size() >= 12);
        CHECK(filter.select(course.items("cards")).size() >= 16);
    }
}

TEST_CASE("guessing by position or length scores at most 40% in any chapter") {
    for (const auto& chapter : real_course().chapters) {
        const auto questions =
            practice::Filter{.chapter = chapter.id()}.select(real_course().items("quiz"));
        std::map<std::string, double> scores;
        for (const auto* question : questions) {
            const auto& options = question->as<practice::QuizQuestion>().options;
            const auto right = std::ranges::find(options, true, &course::Option::right);
            scores["position " + std::to_string(right - options.begin())] += 1;
            const auto length = printed_length(*right);
            // Among options of one length, the guess is a toss-up.
            const double share =
                1 / static_cast<double>(std::ranges::count(options, length, printed_length));
            const auto [shortest, longest] = std::ranges::minmax(options, {}, printed_length);
            if (length == printed_length(shortest)) scores["shortest"] += share;
            if (length == printed_length(longest)) scores["longest"] += share;
        }
        for (const auto& [guess, score] : scores) {
            CAPTURE(chapter.id(), guess);
            CHECK(score <= 0.4 * static_cast<double>(questions.size()));
        }
    }
}

TEST_CASE("the fonts have every character that the practice uses") {
    const auto used = characters_in_practice();
    REQUIRE(used.contains(U'×'));
    CHECK_THAT(missing_glyphs(used), Equals(""));
}

}  // namespace test
