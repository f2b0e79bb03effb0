#include "expr/calculator.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace expr {
namespace {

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

}  // namespace

const Function* find_on_calculator(std::string_view name) {
    const std::span functions = calculator_functions;
    const auto found = std::ranges::find(functions, name, &Function::name);
    return found == functions.end() ? nullptr : &*found;
}

}  // namespace expr
