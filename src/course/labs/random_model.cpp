#include "course/labs/random_model.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <ranges>

#include "base/text.hpp"
#include "expr/calculator.hpp"
#include "expr/distributions.hpp"

namespace course {
namespace {

using expr::Term;
using expr::TermOrError;
using expr::Terms;
using sim::Operation;

constexpr auto listed_draws = std::to_array<expr::Function>({
    {"normal", 2, 2},
    {"lognormal", 2, 2},
    {"uniform", 2, 2},
    {"whole", 2, 2},
    {"triangular", 3, 3},
    {"exponential", 1, 1},
    {"bernoulli", 1, 1},
    {"binomial", 2, 2},
    {"poisson", 1, 1},
    {"discrete", 2, expr::any_number},
});

/// Those that are one step for one or two operands, and one more for each further operand.
constexpr auto plain_operations = std::to_array<std::pair<std::string_view, Operation>>({
    {"+", Operation::add},
    {"-", Operation::subtract},
    {"*", Operation::multiply},
    {"/", Operation::divide},
    {"^", Operation::power},
    {"<", Operation::less},
    {"<=", Operation::less_or_equal},
    {"==", Operation::equal},
    {"min", Operation::least},
    {"max", Operation::greatest},
    {"abs", Operation::absolute},
    {"floor", Operation::floor},
    {"exp", Operation::exp},
    {"ln", Operation::ln},
    {"sqrt", Operation::sqrt},
});

/// What a draw asks of its values, if they are known and fail it. Otherwise nothing.
std::string_view unmet_need(std::string_view draw, Terms a) {
    const auto is_below = [](Term one, Term other) {
        return one.is_known() && other.is_known() && expr::denoise(one.value - other.value) < 0;
    };
    const auto is_chance = [&](Term term) { return !is_below(term, {0}) && !is_below({1}, term); };
    if (draw.ends_with("normal") && is_below(a[1], {0}))
        return "a standard deviation of at least 0";
    if (draw == "exponential" && a[0].is_known() && a[0].value <= 0) return "a rate above 0";
    if (draw == "bernoulli" && !is_chance(a[0])) return "a chance from 0 to 1";
    const bool is_ordered = draw == "uniform" || draw == "whole" || draw == "triangular";
    if (is_ordered && (is_below(a[1], a[0]) || is_below(a.back(), a[1])))
        return "its values from low to high";
    const auto is_broken = [](Term term) {
        return expr::denoise(term.value) != std::round(term.value);
    };
    if (draw == "whole" && std::ranges::any_of(a, is_broken)) return "whole numbers";
    if (draw != "discrete") return {};
    double total = 0;
    for (std::size_t at = 1; at < a.size(); at += 2)
        total += a[at].is_known() && is_chance(a[at]) ? a[at].value : 2;
    const bool is_sound = a.size() % 2 == 0 && std::abs(total - 1) < 1e-9;
    return is_sound ? "" : "each value followed by its chance, with fixed chances that sum to 1";
}

/// Spells out functions and draws in the few operations that a program has.
class StepWriter {
public:
    explicit StepWriter(sim::Program& program) : program_(program) {}

    TermOrError write(std::string_view name, Terms a) {
        if (name == "^" && a[1].is_known() && a[1].value == 2) return times(a[0], a[0]);
        for (const auto& [known, operation] : plain_operations) {
            if (name == known) return a.size() == 1 ? step(operation, a[0]) : fold(operation, a);
        }
        if (std::ranges::contains(listed_draws, name, &expr::Function::name)) return draw(name, a);
        if (name == "!=") return minus({1}, step(Operation::equal, a[0], a[1]));
        if (name == "if") return choose(a[0], a[1], a[2]);
        if (name == "ceil") return minus({0}, step(Operation::floor, minus({0}, a[0])));
        if (name == "log" || name == "lg" || name == "log10")
            return over(step(Operation::ln, a[0]), {std::numbers::ln10});
        if (name == "round" && (a.size() == 1 || a[1].is_known()))
            return rounded(a[0], a.size() == 1 ? 0 : a[1].value);
        if (name == "mean") return over(fold(Operation::add, a), {static_cast<double>(a.size())});
        if (name == "npv") return discounted(a[0], a.subspan(1));
        if (name == "present_value" || name == "future_value") {
            const auto growth = step(Operation::power, not_negative(plus({1}, a[1])), a[2]);
            return name == "future_value" ? times(a[0], growth) : over(a[0], growth);
        }
        return std::unexpected(base::quote(name) + " cannot take a random quantity there.");
    }

    int step_of(Term term) {
        return term.is_known() ? program_.add_constant(term.value) : term.step;
    }

private:
    Term step(Operation operation, Term first = {.step = 0}, Term second = {.step = 0},
              Term third = {.step = 0}) {
        const std::array steps{step_of(first), step_of(second), step_of(third)};
        return {.step = program_.add(operation, steps[0], steps[1], steps[2])};
    }
    Term arithmetic(Operation operation, Term one, Term other, double known) {
        return one.is_known() && other.is_known() ? Term{known} : step(operation, one, other);
    }
    Term plus(Term one, Term other) {
        return arithmetic(Operation::add, one, other, one.value + other.value);
    }
    Term minus(Term one, Term other) {
        return arithmetic(Operation::subtract, one, other, one.value - other.value);
    }
    Term times(Term one, Term other) {
        return arithmetic(Operation::multiply, one, other, one.value * other.value);
    }
    Term over(Term one, Term other) { return step(Operation::divide, one, other); }

    /// The same, but without a value in a trial where it is negative.
    Term not_negative(Term term) {
        return term.is_known() ? term
                               : plus(term, times({0}, step(Operation::sqrt, plus(term, {1e-10}))));
    }
    Term if_whole(Term term) {
        return term.is_known()
                   ? term
                   : minus(term, not_negative(minus(step(Operation::floor, term), term)));
    }

    Term choose(Term test, Term yes, Term no) {
        if (test.is_known()) return test.value != 0 ? yes : no;
        return step(Operation::select, test, yes, no);
    }

    Term fold(Operation operation, Terms operands) {
        auto result = operands.front();
        for (const auto next : operands.subspan(1)) result = step(operation, result, next);
        return result;
    }

    /// Half away from zero.
    Term rounded(Term value, double decimals) {
        const Term scale{std::pow(10.0, std::floor(std::clamp(decimals, 0.0, 12.0)))};
        const auto scaled = times(step(Operation::absolute, value), scale);
        const auto size = over(step(Operation::floor, plus(scaled, {0.5})), scale);
        const auto is_negative = step(Operation::less, value, {0});
        return choose(is_negative, minus({0}, size), size);
    }

    Term discounted(Term rate, Terms flows) {
        const auto factor = over({1}, not_negative(plus({1}, rate)));
        Term value;
        for (const auto flow : std::views::reverse(flows)) value = plus(flow, times(value, factor));
        return value;
    }

    TermOrError draw(std::string_view name, Terms a) {
        if (const auto need = unmet_need(name, a); !need.empty())
            return std::unexpected(base::quote(name) + " needs " + std::string(need) + ".");
        if (name == "binomial" || name == "poisson") return count(name, a);
        if (name.ends_with("normal")) {
            const auto drawn = plus(a[0], times(not_negative(a[1]), step(Operation::normal)));
            return name == "normal" ? drawn : step(Operation::exp, drawn);
        }
        const auto share = step(Operation::uniform);
        if (name == "uniform") return plus(a[0], times(not_negative(minus(a[1], a[0])), share));
        if (name == "whole") {
            const auto low = if_whole(a[0]);
            return plus(low,
                        step(Operation::floor,
                             times(plus(not_negative(minus(if_whole(a[1]), low)), {1}), share)));
        }
        if (name == "exponential")
            return over(step(Operation::ln, share), minus({0}, not_negative(a[0])));
        if (name == "bernoulli")
            return step(Operation::less, share,
                        minus({1}, not_negative(minus({1}, not_negative(a[0])))));
        return name == "discrete" ? one_of(share, a) : triangular(share, a[0], a[1], a[2]);
    }

    Term one_of(Term share, Terms pairs) {
        auto result = pairs[0];
        double so_far = 0;
        for (std::size_t at = 2; at < pairs.size(); at += 2) {
            so_far += pairs[at - 1].value;
            result = choose(step(Operation::less, share, {so_far}), result, pairs[at]);
        }
        return result;
    }

    Term triangular(Term share, Term low, Term likeliest, Term high) {
        const auto before = not_negative(minus(likeliest, low));
        const auto length = plus(before, not_negative(minus(high, likeliest)));
        const auto along = times(share, length);
        const auto rising = plus(low, step(Operation::sqrt, times(along, before)));
        const auto falling =
            minus(high, step(Operation::sqrt, times(minus(length, along), minus(high, likeliest))));
        return choose(step(Operation::less, along, before), rising, falling);
    }

    TermOrError count(std::string_view name, Terms a) {
        if (!std::ranges::all_of(a, &Term::is_known)) {
            return std::unexpected(
                base::quote(name) +
                " cannot take a random quantity. Draw once for each case, and choose with if(…).");
        }
        const auto counts = name == "poisson" ? expr::Counts::poisson(a[0].value)
                                              : expr::Counts::binomial(a[0].value, a[1].value);
        if (!counts) {
            return std::unexpected(
                base::quote(name) +
                (name == "poisson"
                     ? " needs a mean from 0 to 100,000."
                     : " needs 0 to 100,000 whole trials, and a chance from 0 to 1."));
        }
        // A draw has 32 bits, so it could not pick anything rarer.
        constexpr double rarest = 1e-10;
        const double first = counts->quantile(rarest);
        std::vector<double> chances(static_cast<std::size_t>(counts->quantile(1 - rarest) - first) +
                                    1);
        for (std::size_t place = 0; place < chances.size(); ++place)
            chances[place] = counts->chance_of(first + static_cast<double>(place));
        const Term place{.step = program_.add_table(chances)};
        return first == 0 ? place : plus({first}, place);
    }

    sim::Program& program_;
};

}  // namespace

constinit const std::span<const expr::Function> random_draws = listed_draws;

std::optional<Term> RandomModel::find(std::string_view name) const {
    const auto found = quantities.find(name);
    return found == quantities.end() ? std::nullopt : std::optional(found->second);
}

TermOrError RandomModel::record(std::string_view operation, Terms operands) {
    if (program_.fits()) {
        auto result = StepWriter(program_).write(operation, operands);
        if (program_.fits()) return result;
    }
    return std::unexpected("The random formulas are too large to simulate.");
}

sim::Program RandomModel::program_for(Term result) const {
    auto program = program_;
    program.steps.resize(StepWriter(program).step_of(result) + 1);
    return program;
}

}  // namespace course
