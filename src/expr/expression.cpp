#include "expr/expression.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

#include "base/decimal.hpp"
#include "base/text.hpp"
#include "expr/calculator.hpp"

namespace expr {
namespace {

constexpr int deepest_nesting = 32;

/// Recursive descent that evaluates as it reads. The first error empties the input, which unwinds
/// every rule without further checks.
class Evaluator {
public:
    Evaluator(std::string_view text, const Scope& scope, Recorder* recorder)
        : rest_(text), scope_(scope), recorder_(recorder), unused_(scope.form_only) {}

    TermOrError run() {
        const auto result = comparison();
        if (!at_end()) fail_at_next_character();
        if (!error_.empty()) return std::unexpected(error_);
        return result;
    }

private:
    Term fail(const std::string& message) {
        if (error_.empty()) error_ = message;
        rest_ = {};
        return {};
    }

    Term fail_at_next_character() {
        if (at_end()) return fail("A number is missing at the end.");
        if (base::is_digit(rest_.front())) return fail("Two numbers have no sign between them.");
        if (rest_.front() == ')') return fail("A closing bracket is out of place.");
        return fail(base::quote(base::encode(std::u32string(1, base::take_character(rest_)))) +
                    " is out of place.");
    }

    /// The branch that an `if` does not take must be well formed, but needs no value.
    Term fail_if_used(const std::string& message) { return unused_ ? Term() : fail(message); }

    Term finite(double value) {
        return std::isfinite(value) ? Term{value}
                                    : fail_if_used("It has no value that can be worked out.");
    }

    Term record(std::string_view operation, Terms operands) {
        if (unused_ || !error_.empty()) return {};
        const auto result = recorder_->record(operation, operands);
        return result ? *result : fail(result.error());
    }

    /// `known` is the result if both sides are known.
    Term combine(std::string_view sign, Term left, Term right, double known) {
        return left.is_known() && right.is_known() ? finite(known)
                                                   : record(sign, std::array{left, right});
    }

    Term add(Term left, Term right) { return combine("+", left, right, left.value + right.value); }
    Term subtract(Term left, Term right) {
        return combine("-", left, right, left.value - right.value);
    }
    Term multiply(Term left, Term right) {
        return combine("*", left, right, left.value * right.value);
    }
    Term raise(Term left, Term right) {
        return combine("^", left, right, std::pow(left.value, right.value));
    }

    Term divide(Term left, Term right) {
        if (right.is_known() && right.value == 0) return fail_if_used("It divides by zero.");
        return combine("/", left, right, left.value / right.value);
    }

    Term compare(std::string_view sign, Term left, Term right) {
        const double difference = denoise(left.value - right.value);
        bool holds = (difference == 0) == (sign == "==");
        if (sign.starts_with('<')) holds = difference < 0 || (difference == 0 && sign == "<=");
        return combine(sign, left, right, holds ? 1 : 0);
    }

    bool at_end() {
        while (!rest_.empty() && base::is_space(rest_.front())) rest_.remove_prefix(1);
        return rest_.empty();
    }

    bool accept(std::string_view sign) {
        // Most signs are tried after every number, and the first byte turns nearly all away.
        return !at_end() && rest_.front() == sign.front() && base::take(rest_, sign);
    }
    bool accept_minus() { return accept("-") || accept("−") || accept("–"); }

    Term comparison() {
        const auto left = sum();
        for (const auto* sign : {"<=", "==", "!=", "<"}) {
            if (accept(sign)) return compare(sign, left, sum());
        }
        if (accept(">=")) return compare("<=", sum(), left);
        return accept(">") ? compare("<", sum(), left) : left;
    }

    Term sum() {
        auto value = product();
        while (true) {
            if (accept("+")) {
                value = add(value, product());
            } else if (accept_minus()) {
                value = subtract(value, product());
            } else {
                return value;
            }
        }
    }

    Term product() {
        auto value = signed_power();
        while (!at_end()) {
            const bool implied =
                rest_.front() == '(' || base::is_letter(rest_.front()) || rest_.starts_with("√");
            if (implied || accept("*") || accept("×") || accept("·")) {
                value = multiply(value, signed_power());
            } else if (accept("/") || accept("÷")) {
                value = divide(value, signed_power());
            } else {
                break;
            }
        }
        return value;
    }

    /// Every recursion passes through here, so this is where nesting is limited.
    Term signed_power() {
        if (depth_ == deepest_nesting) return fail("It is nested too deeply.");
        ++depth_;
        Term value;
        if (accept_minus()) {
            value = multiply({-1}, signed_power());
        } else if (accept("+")) {
            value = signed_power();
        } else if (accept("√")) {
            value = call(*find_on_calculator("sqrt"), {signed_power()});
        } else {
            value = operand();
            if (accept("%")) value = divide(value, {100});
            if (accept("^")) value = raise(value, signed_power());
        }
        --depth_;
        return value;
    }

    Term operand() {
        if (accept("(")) {
            const auto value = comparison();
            return closed() ? value : Term();
        }
        if (at_end()) return fail_at_next_character();
        if (base::is_digit(rest_.front()) || rest_.front() == '.') return number();
        return base::is_letter(rest_.front()) ? named() : fail_at_next_character();
    }

    bool closed() {
        if (accept(")")) return true;
        at_end() ? fail("A bracket is not closed.") : fail_at_next_character();
        return false;
    }

    Term number() {
        const auto start = rest_;
        base::take_while(rest_, [](char c) { return base::is_digit(c) || c == '.'; });
        if (auto exponent = rest_; base::take(exponent, "e")) {
            if (!base::take(exponent, "-")) base::take(exponent, "+");
            if (!base::take_while(exponent, base::is_digit).empty()) rest_ = exponent;
        }
        const auto text = start.substr(0, start.size() - rest_.size());
        const auto value = base::from_plain(text);
        return value ? Term{*value} : fail(base::quote(text) + " is not a number.");
    }

    [[nodiscard]] std::optional<Term> value_of(std::string_view name) const {
        if (const auto later = recorder_ != nullptr ? recorder_->find(name) : std::nullopt)
            return later;
        const auto found = scope_.values.find(name);
        return found == scope_.values.end() ? std::nullopt : std::optional(Term{found->second});
    }

    Term named() {
        const auto name = base::take_while(rest_, base::is_name_character);
        const auto lowered = base::lower_case(name);
        const auto* function = find_on_calculator(lowered);
        if (function == nullptr && scope_.functions != nullptr)
            function = scope_.functions->find(lowered);
        auto value = value_of(name);
        if (!value) value = value_of(lowered);
        const bool gives_way = function == nullptr || function->gives_way;
        if (function != nullptr && (!value || !gives_way) && accept("("))
            return call(*function, bracketed_arguments(lowered == "if"));
        if (value) return value->is_known() ? finite(value->value) : *value;
        // As on a calculator: "log 3".
        if (!gives_way) return call(*function, {signed_power()});
        return fail(base::quote(name) + " is not a known name.");
    }

    std::vector<Term> bracketed_arguments(bool conditional) {
        std::vector<Term> arguments{comparison()};
        const bool was_unused = unused_;
        const bool is_settled = conditional && arguments[0].is_known();
        const std::size_t taken = arguments[0].value != 0 ? 1 : 2;
        while (accept(",")) {
            unused_ = was_unused || (is_settled && arguments.size() != taken);
            arguments.push_back(comparison());
        }
        unused_ = was_unused;
        closed();
        return arguments;
    }

    Term call(const Function& function, const std::vector<Term>& arguments) {
        if (arguments.size() < function.fewest_arguments ||
            arguments.size() > function.most_arguments) {
            return fail(base::quote(function.name) + " has the wrong number of values.");
        }
        if (function.call == nullptr && recorder_ == nullptr)
            return fail(base::quote(function.name) +
                        " is random, so it needs a formula of its own.");
        if (function.call == nullptr || !std::ranges::all_of(arguments, &Term::is_known))
            return record(function.name, arguments);
        std::vector<double> values(arguments.size());
        std::ranges::transform(arguments, values.begin(), &Term::value);
        return finite(function.call(values));
    }

    std::string_view rest_;
    const Scope& scope_;
    Recorder* recorder_;
    std::string error_;
    int depth_ = 0;
    bool unused_;
};

}  // namespace

std::expected<double, std::string> evaluate(std::string_view expression, const Scope& scope) {
    return Evaluator(expression, scope, nullptr).run().transform([](Term term) {
        return term.value;
    });
}

TermOrError evaluate_or_record(std::string_view expression, const Scope& scope,
                               Recorder& recorder) {
    return Evaluator(expression, scope, &recorder).run();
}

}  // namespace expr
