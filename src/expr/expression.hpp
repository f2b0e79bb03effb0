// The one expression language behind computed numbers, generated questions and typed answers.
//
//     Scope scope;
//     scope.values["p"] = 0.4;
//     evaluate("p * 0.8 + (1 - p) * 0.4", scope);  // 0.56
#pragma once

#include <cstddef>
#include <expected>
#include <functional>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "base/decimal.hpp"
#include "base/table.hpp"
#include "expr/function.hpp"

namespace expr {

struct Scope {
    std::map<std::string, double, std::less<>> values;
    const base::Table<Function>* functions = nullptr;  ///< besides the calculator's own
    bool form_only = false;  ///< names and syntax must be right, but the result means nothing
    base::Notation notation = base::Notation::point;  ///< in which results are shown
};

/// A finite number, or a sentence that says what is wrong.
std::expected<double, std::string> evaluate(std::string_view expression, const Scope& scope = {});

/// A number that is known now or, if it has a `step`, that a Recorder will work out later.
struct Term {
    double value = 0;
    int step = -1;

    [[nodiscard]] bool is_known() const { return step < 0; }
};

using Terms = std::span<const Term>;
using TermOrError = std::expected<Term, std::string>;

/// Takes down the parts of an expression that depend on what is not yet known.
class Recorder {
public:
    virtual ~Recorder() = default;
    [[nodiscard]] virtual std::optional<Term> find(std::string_view name) const = 0;

    /// `operation` is a function's name, or one of + - * / ^ < <= == !=.
    virtual TermOrError record(std::string_view operation, Terms operands) = 0;
};

TermOrError evaluate_or_record(std::string_view expression, const Scope& scope, Recorder& recorder);

}  // namespace expr
