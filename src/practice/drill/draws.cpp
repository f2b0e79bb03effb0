#include "practice/drill/draws.hpp"

#include <algorithm>
#include <limits>
#include <optional>
#include <utility>

#include "base/decimal.hpp"
#include "course/link_fault.hpp"
#include "practice/drill/picks.hpp"

namespace practice {
namespace {

constexpr int most_draws = 400;

struct Draw {
    TypedQuestion question;
    expr::Scope scope;
    bool used_random = false;
};

double given_value(const std::string& name, const Pick& pick, const course::Route& link,
                   sim::Random& random, Draw& draw) {
    if (const auto written = link.parameter(name)) {
        if (const auto value = base::from_plain(*written); value && pick.allows(*value))
            return *value;
        draw.question.notices.push_back(course::link_fault(name, *written, pick.requirement()) +
                                        " A fresh value is used instead.");
    }
    draw.used_random = true;
    return pick.draw(random);
}

std::optional<base::Problem> draw_values(const DrillType& type, const course::Route& link,
                                         sim::Random& random, Draw& draw) {
    for (const auto& line : type.values) {
        std::expected<double, std::string> value;
        if (const auto pick = Pick::read(line.expression, draw.scope)) {
            value = pick->transform(
                [&](const Pick& from) { return given_value(line.name, from, link, random, draw); });
            draw.question.givens.emplace_back(line.name, base::to_plain(value.value_or(0)));
        } else {
            value = expr::evaluate(line.expression, draw.scope);
        }
        if (!value)
            return base::Problem{draw.question.item->file, line.line,
                                 line.name + ": " + value.error()};
        if (line.name == "require" && *value == 0) draw.question.well_drawn = false;
        draw.scope.values[line.name] = *value;
    }
    const auto& key = draw.question.key = work_out_key(type, draw.scope);
    for (const double mistake : key.mistakes) {
        if (could_pass_for(mistake, key.answer, key)) draw.question.well_drawn = false;
    }
    return std::nullopt;
}

TypedQuestion write_out(Draw draw) {
    auto& question = draw.question;
    const auto& type = question.item->as<DrillType>();
    std::vector<std::string> exact;
    for (const auto& [name, value] : question.givens) exact.push_back(name);
    const base::Reporter report{.file = question.item->file, .problems = &question.problems};
    document::resolve(question.worked.text = type.question, draw.scope, report, exact);
    document::resolve(question.worked.hint = type.hint, draw.scope, report, exact);
    document::resolve(question.worked.solution = type.solution, draw.scope, report, exact);
    return std::move(question);
}

}  // namespace

Key work_out_key(const DrillType& type, const expr::Scope& values) {
    Key key{.answer = expr::evaluate("answer", values).value_or(0),
            .decimals = type.decimals,
            .unit = type.unit,
            .is_fraction = type.unit == expr::Unit::none && type.lowest >= -1 && type.highest <= 1,
            .counts = type.counts,
            .counted_words = type.counted_words,
            .notation = values.notation};
    for (const auto& mistake : type.mistakes) {
        // A mistake that has no value for these numbers is one that nobody can make.
        key.mistakes.push_back(expr::evaluate(mistake.expression, values)
                                   .value_or(std::numeric_limits<double>::quiet_NaN()));
    }
    return key;
}

Judgement TypedQuestion::judge(std::string_view answer) const {
    const auto marking = mark(answer, key);
    Judgement result{marking.verdict,
                     {{.text = std::string(verdict_name(marking.verdict)) + ".", .strong = true},
                      {.text = " " + marking.remark + " "}}};
    if (marking.mistake) {
        const auto& mistake = item->as<DrillType>().mistakes[*marking.mistake];
        result.mistake = mistake.id;
        result.feedback.insert(result.feedback.end(), mistake.diagnosis.begin(),
                               mistake.diagnosis.end());
    }
    return result;
}

std::expected<TypedQuestion, base::Problem> make_question(const course::Item& item,
                                                          std::uint32_t seed,
                                                          const course::Parameters& fixed) {
    const auto& type = item.as<DrillType>();
    const course::Route link{.parameters = fixed};
    sim::Random random(seed);
    std::optional<Draw> usable;
    base::Problem problem{item.file, item.line, "The answer lies outside the stated range."};
    for (int attempt = 0; attempt < most_draws; ++attempt) {
        Draw draw{TypedQuestion(item), type.scope};
        const auto failure = draw_values(type, link, random, draw);
        const bool can_vary = draw.used_random;
        const double answer = base::round_to(draw.question.key.answer, 10);
        if (failure) problem = *failure;
        // A teacher's own numbers may give an answer that no drawn ones would, but never an
        // impossible chance or score.
        const bool in_range = answer >= type.lowest && answer <= type.highest;
        const bool is_possible =
            !can_vary && (!draw.question.key.is_fraction ||
                          (answer >= (type.lowest < 0 ? -1 : 0) && answer <= 1));
        if (!failure && (in_range || is_possible)) usable = std::move(draw);
        if (!can_vary || (usable && usable->question.well_drawn)) break;
    }
    if (usable) return write_out(std::move(*usable));

    const bool fixes_any = std::ranges::any_of(
        type.values, [&](const auto& line) { return link.parameter(line.name).has_value(); });
    if (!fixes_any) return std::unexpected(problem);
    return make_question(item, seed).transform([](TypedQuestion fresh) {
        fresh.notices.emplace_back(
            "The numbers in the link give this question no sensible answer. Fresh ones are used "
            "instead.");
        return fresh;
    });
}

}  // namespace practice
