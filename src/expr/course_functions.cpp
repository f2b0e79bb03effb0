#include "expr/course_functions.hpp"

#include <array>
#include <cmath>
#include <limits>
#include <numeric>

#include "expr/calculator.hpp"
#include "expr/cash_flows.hpp"
#include "expr/distributions.hpp"

namespace expr {
namespace {

constexpr double undefined = std::numeric_limits<double>::quiet_NaN();

/// The mean and standard deviation follow the first argument, both or neither.
double normal_mean(Arguments a) { return a.size() > 1 ? a[1] : 0; }
double normal_deviation(Arguments a) {
    if (a.size() == 1) return 1;
    return a.size() == 3 && a[2] > 0 ? a[2] : undefined;
}
double standard_score(Arguments a) { return (a[0] - normal_mean(a)) / normal_deviation(a); }

double normal_pdf(Arguments a) { return normal_density(standard_score(a)) / normal_deviation(a); }
double normal_cdf(Arguments a) { return normal_chance_below(standard_score(a)); }
double normal_inv(Arguments a) {
    return normal_mean(a) + normal_deviation(a) * normal_quantile(a[0]);
}

/// With three arguments it is binomial, and with two Poisson.
template <double (Counts::*Ask)(double) const>
double of_counts(Arguments a) {
    const auto counts = a.size() == 3 ? Counts::binomial(a[1], a[2]) : Counts::poisson(a[1]);
    return counts ? (*counts.*Ask)(a[0]) : undefined;
}

double exponential_rate(Arguments a) { return a[1] > 0 ? a[1] : undefined; }
double exponential_pdf(Arguments a) {
    return exponential_rate(a) * (a[0] < 0 ? 0 : std::exp(-a[1] * a[0]));
}
double exponential_cdf(Arguments a) {
    return 1 - std::exp(-exponential_rate(a) * std::fmax(a[0], 0));
}
double exponential_inv(Arguments a) {
    return a[0] < 0 ? undefined : -std::log(1 - a[0]) / exponential_rate(a);
}

double growth(double rate, double periods) {
    return rate > -1 ? std::pow(1 + rate, periods) : undefined;
}
double annuity(Arguments a) {
    return a[0] * (a[1] == 0 ? a[2] : -std::expm1(-a[2] * std::log1p(a[1])) / a[1]);
}

double mean_of(Arguments a) {
    return std::accumulate(a.begin(), a.end(), 0.0) / static_cast<double>(a.size());
}

template <int Lost>
double deviation_of(Arguments a) {
    const double mean = mean_of(a);
    double squares = 0;
    for (const double value : a) squares += (value - mean) * (value - mean);
    return std::sqrt(squares / (static_cast<double>(a.size()) - Lost));
}

constexpr auto listed_functions = [] {
    auto all = std::to_array<Function>({
        {"normal_pdf", 1, 3, normal_pdf},
        {"normal_cdf", 1, 3, normal_cdf},
        {"normal_inv", 1, 3, normal_inv},
        {"binomial_pmf", 3, 3, of_counts<&Counts::chance_of>},
        {"binomial_cdf", 3, 3, of_counts<&Counts::chance_up_to>},
        {"binomial_inv", 3, 3, of_counts<&Counts::quantile>},
        {"poisson_pmf", 2, 2, of_counts<&Counts::chance_of>},
        {"poisson_cdf", 2, 2, of_counts<&Counts::chance_up_to>},
        {"poisson_inv", 2, 2, of_counts<&Counts::quantile>},
        {"exponential_pdf", 2, 2, exponential_pdf},
        {"exponential_cdf", 2, 2, exponential_cdf},
        {"exponential_inv", 2, 2, exponential_inv},
        {"factorial", 1, 1, [](Arguments a) { return permutations(a[0], a[0]); }},
        {"combinations", 2, 2, [](Arguments a) { return combinations(a[0], a[1]); }},
        {"permutations", 2, 2, [](Arguments a) { return permutations(a[0], a[1]); }},
        {"present_value", 3, 3, [](Arguments a) { return a[0] / growth(a[1], a[2]); }},
        {"future_value", 3, 3, [](Arguments a) { return a[0] * growth(a[1], a[2]); }},
        {"annuity", 3, 3, annuity},
        {"npv", 2, any_number, [](Arguments a) { return net_present_value(a[0], a.subspan(1)); }},
        {"irr", 2, any_number, internal_rate_of_return},
        {"mean", 1, any_number, mean_of},
        {"sd", 2, any_number, deviation_of<1>},
        {"sd_population", 1, any_number, deviation_of<0>},
    });
    for (auto& function : all) function.gives_way = true;
    return all;
}();

}  // namespace

constinit const std::span<const Function> course_functions = listed_functions;

}  // namespace expr
