#include "expr/expression.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

#include "base/decimal.hpp"
#include "base/text.hpp"

namespace expr {
namespace {

constexpr int deepest_nesting = 32;
constexpr std::size_t any_number = 64;

/// Takes off binary noise, so that floor(0.29 * 100) is 29 and 0.1 + 0.2 == 0.3.
double denoise(double value) { return base::round_to(value, 10); }

double round_function(Arguments a) {
    return base::round_to(a[0], a.size() > 1 ? static_cast<int>(std::clamp(a[1], 0.0, 12.0)) : 0);
}

constexpr auto calculator_functions = std::to_array<Function>({
    {.name = "abs", .call = [](Arguments a) { return std::abs(a[0]); }},
    {.name = "ceil", .call = [](Arguments a) { return std::ceil(denoise(a[0])); }},
    {.name = "exp", .call = [](Arguments a) { return std::exp(a[0]); }},
    {.name = "floor", .call = [](Arguments a) { return std::floor(denoise(a[0])); }},
    {.name = "lg", .call = [](Arguments a) { return std::log10(a[0]); }},
    {.name = "ln", .call = [](Arguments a) { return std::log(a[0]); }},
    {.name = "log", .call = [](Arguments a) { return std::log10(a[0]); }},
    {.name = "log10", .call = [](Arguments a) { return std::log10(a[0]); }},
    {.name = "sqrt", .call = [](Arguments a) { return std::sqrt(a[0]); }},
    {"if", 3, 3, [](Arguments a) { return a[0] != 0 ? a[1] : a[2]; }},
    {"max", 2, any_number, [](Arguments a) { return std::ranges::max(a); }},
    {"min", 2, any_number, [](Arguments a) { return std::ranges::min(a); }},
    {"round", 1, 2, round_function},
});

const Function* find_function(std::span<const Function> functions, std::string_view name) {
    const auto found = std::ranges::find(functions, name, &Function::name);
    return found == functions.end() ? nullptr : &*found;
}

/// Recursive descent that evaluates as it reads. The first error empties the input, which unwinds
/// every rule without further checks.
class Evaluator {
public:
    Evaluator(std::string_view text, const Scope& scope)
        : rest_(text), scope_(scope), unused_(scope.form_only) {}

    std::expected<double, std::string> run() {
        const double value = comparison();
        if (!at_end()) fail_at_next_character();
        if (!error_.empty()) return std::unexpected(error_);
        return value;
    }

private:
    double fail(const std::string& message) {
        if (error_.empty()) error_ = message;
        rest_ = {};
        return 0;
    }

    double fail_at_next_character() {
        if (at_end()) return fail("A number is missing at the end.");
        if (base::is_digit(rest_.front())) return fail("Two numbers have no sign between them.");
        if (rest_.front() == ')') return fail("A closing bracket is out of place.");
        return fail(base::quote(base::encode(std::u32string(1, base::take_character(rest_)))) +
                    " is out of place.");
    }

    /// The branch that an `if` does not take must be well formed, but needs no value.
    double fail_if_used(const std::string& message) { return unused_ ? 0 : fail(message); }

    double finite(double value) {
        return std::isfinite(value) ? value
                                    : fail_if_used("It has no value that can be worked out.");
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

    double comparison() {
        const double left = sum();
        const auto difference = [&] { return denoise(left - sum()); };
        if (accept("<=")) return difference() <= 0 ? 1 : 0;
        if (accept(">=")) return difference() >= 0 ? 1 : 0;
        if (accept("==")) return difference() == 0 ? 1 : 0;
        if (accept("!=")) return difference() != 0 ? 1 : 0;
        if (accept("<")) return difference() < 0 ? 1 : 0;
        if (accept(">")) return difference() > 0 ? 1 : 0;
        return left;
    }

    double sum() {
        double value = product();
        while (true) {
            if (accept("+")) {
                value = finite(value + product());
            } else if (accept_minus()) {
                value = finite(value - product());
            } else {
                return value;
            }
        }
    }

    double product() {
        double value = signed_power();
        while (!at_end()) {
            const bool implied =
                rest_.front() == '(' || base::is_letter(rest_.front()) || rest_.starts_with("√");
            if (implied || accept("*") || accept("×") || accept("·")) {
                value = finite(value * signed_power());
            } else if (accept("/") || accept("÷")) {
                const double divisor = signed_power();
                value =
                    divisor == 0 ? fail_if_used("It divides by zero.") : finite(value / divisor);
            } else {
                break;
            }
        }
        return value;
    }

    /// Every recursion passes through here, so this is where nesting is limited.
    double signed_power() {
        if (depth_ == deepest_nesting) return fail("It is nested too deeply.");
        ++depth_;
        double value = 0;
        if (accept_minus()) {
            value = -signed_power();
        } else if (accept("+")) {
            value = signed_power();
        } else if (accept("√")) {
            value = finite(std::sqrt(signed_power()));
        } else {
            value = operand();
            if (accept("%")) value /= 100;
            if (accept("^")) value = finite(std::pow(value, signed_power()));
        }
        --depth_;
        return value;
    }

    double operand() {
        if (accept("(")) {
            const double value = comparison();
            return closed() ? value : 0;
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

    double number() {
        const auto start = rest_;
        base::take_while(rest_, [](char c) { return base::is_digit(c) || c == '.'; });
        if (auto exponent = rest_; base::take(exponent, "e")) {
            if (!base::take(exponent, "-")) base::take(exponent, "+");
            if (!base::take_while(exponent, base::is_digit).empty()) rest_ = exponent;
        }
        const auto text = start.substr(0, start.size() - rest_.size());
        const auto value = base::from_plain(text);
        return value ? *value : fail(base::quote(text) + " is not a number.");
    }

    double named() {
        const auto name = base::take_while(rest_, base::is_name_character);
        const auto lowered = base::lower_case(name);
        const auto* function = find_function(calculator_functions, lowered);
        if (function == nullptr && scope_.functions != nullptr)
            function = scope_.functions->find(lowered);
        auto value = scope_.values.find(name);
        if (value == scope_.values.end()) value = scope_.values.find(lowered);
        const bool has_value = value != scope_.values.end();
        if (function != nullptr && accept("("))
            return call(*function, bracketed_arguments(lowered == "if"));
        if (has_value) return finite(value->second);
        // As on a calculator: "log 3".
        if (function != nullptr) return call(*function, {signed_power()});
        return fail(base::quote(name) + " is not a known name.");
    }

    std::vector<double> bracketed_arguments(bool conditional) {
        std::vector<double> arguments{comparison()};
        const bool was_unused = unused_;
        const std::size_t taken = arguments[0] != 0 ? 1 : 2;
        while (accept(",")) {
            unused_ = was_unused || (conditional && arguments.size() != taken);
            arguments.push_back(comparison());
        }
        unused_ = was_unused;
        closed();
        return arguments;
    }

    double call(const Function& function, const std::vector<double>& arguments) {
        if (arguments.size() < function.fewest_arguments ||
            arguments.size() > function.most_arguments) {
            return fail(base::quote(function.name) + " has the wrong number of values.");
        }
        return finite(function.call(arguments));
    }

    std::string_view rest_;
    const Scope& scope_;
    std::string error_;
    int depth_ = 0;
    bool unused_;
};

}  // namespace

std::expected<double, std::string> evaluate(std::string_view expression, const Scope& scope) {
    return Evaluator(expression, scope).run();
}

}  // namespace expr
