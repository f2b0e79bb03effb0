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
#include <span>
#include <string>
#include <string_view>

#include "base/table.hpp"

namespace expr {

using Arguments = std::span<const double>;

struct Function {
    std::string_view name;
    std::size_t fewest_arguments = 1;
    std::size_t most_arguments = 1;
    double (*call)(Arguments) = nullptr;
};

struct Scope {
    std::map<std::string, double, std::less<>> values;
    const base::Table<Function>* functions = nullptr;  ///< besides the calculator's own
    bool form_only = false;  ///< names and syntax must be right, but the result means nothing
};

/// A finite number, or a sentence that says what is wrong.
std::expected<double, std::string> evaluate(std::string_view expression, const Scope& scope = {});

}  // namespace expr
