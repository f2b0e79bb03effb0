#include "practice/drill/draws.hpp"

#include <algorithm>
#include <limits>
#include <optional>
#include <utility>

#include "base/decimal.hpp"
#include "course/link_fault.hpp"
#include "practice/drill/picks.hpp"
#include "subjects/chess/functions.hpp"

namespace practice {
namespace {

constexpr int most_draws = 400;

struct Draw {
    Question question;
    expr::Scope scope = chess::model_scope();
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

std::optional<base::Problem> draw_values(const course::DrillType& type, const course::Route& link,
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
        if (!value) return base::Problem{type.file, line.line, line.name + ": " + value.error()};
        if (line.name == "require" && *value == 0) draw.question.well_drawn = false;
        draw.scope.values[line.name] = *value;
    }
    const auto& key = draw.question.key = work_out_key(type, draw.scope);
    for (const double mistake : key.mistakes) {
        if (could_pass_for(mistake, key.answer, key)) draw.question.well_drawn = false;
    }
    return std::nullopt;
}

Question write_out(Draw draw) {
    auto& question = draw.question;
    const auto& type = *question.type;
    std::vector<std::string> exact;
    for (const auto& [name, value] : question.givens) exact.push_back(name);
    const base::Reporter report{.file = type.file, .problems = &question.problems};
    document::resolve(question.text = type.question, draw.scope, report, exact);
    document::resolve(question.hint = type.hint, draw.scope, report, exact);
    document::resolve(question.solution = type.solution, draw.scope, report, exact);
    return std::move(question);
}

}  // namespace

Key work_out_key(const course::DrillType& type, const expr::Scope& values) {
    Key key{.answer = expr::evaluate("answer", values).value_or(0),
            .decimals = type.decimals,
            .unit = type.unit,
            .is_fraction = type.unit == expr::Unit::none && type.lowest >= -1 && type.highest <= 1,
            .counts = type.counts};
    for (const auto& mistake : type.mistakes) {
        // A mistake that has no value for these numbers is one that nobody can make.
        key.mistakes.push_back(expr::evaluate(mistake.expression, values)
                                   .value_or(std::numeric_limits<double>::quiet_NaN()));
    }
    return key;
}

std::string Question::address() const {
    course::Route route{.path = {"drill"}, .parameters = givens};
    route.parameters.insert(route.parameters.begin(), {"type", type->id});
    return course::to_address(route);
}

document::Text Question::feedback(const Marking& marking) const {
    document::Text words{{.text = std::string(verdict_name(marking.verdict)) + ".", .strong = true},
                         {.text = " " + marking.remark + " "}};
    if (marking.mistake) {
        const auto& diagnosis = type->mistakes[*marking.mistake].diagnosis;
        words.insert(words.end(), diagnosis.begin(), diagnosis.end());
    }
    return words;
}

std::expected<Question, base::Problem> make_question(const course::DrillType& type,
                                                     std::uint32_t seed,
                                                     const course::Parameters& fixed) {
    const course::Route link{.parameters = fixed};
    sim::Random random(seed);
    std::optional<Draw> usable;
    base::Problem problem{type.file, type.line, "The answer lies outside the stated range."};
    for (int attempt = 0; attempt < most_draws; ++attempt) {
        Draw draw{.question = {.type = &type}};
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
    return make_question(type, seed).transform([](Question fresh) {
        fresh.notices.emplace_back(
            "The numbers in the link give this question no sensible answer. Fresh ones are used "
            "instead.");
        return fresh;
    });
}

}  // namespace practice
