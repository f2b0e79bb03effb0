#include <catch2/catch_test_macros.hpp>
#include <cmath>

#include "app/shell/catalogue.hpp"
#include "base/language.hpp"
#include "support/home_page.hpp"
#include "support/references.hpp"

namespace test {
namespace {

double worked_out(std::string_view expression) {
    return expr::evaluate(expression, {.functions = &catalogue().functions}).value_or(std::nan(""));
}

}  // namespace

TEST_CASE("distributions, counting and statistics agree with jStat") {
    const auto values = reference("numbers")["values"];
    CHECK(values.size() > 700);
    for (const auto& each : values) {
        const std::string expression = each[0];
        const double expected = each[1];
        CAPTURE(expression);
        CHECK_THAT(worked_out(expression), near(expected, 1e-9 + 1e-9 * std::abs(expected)));
    }
}

TEST_CASE("tails and money agree with published figures") {
    // Abramowitz and Stegun, tables 26.2 and 26.6.
    CHECK_THAT(worked_out("normal_cdf(-5)"), near(2.866516e-7, 1e-13));
    CHECK_THAT(worked_out("normal_inv(1e-9)"), near(-5.99781, 1e-5));
    CHECK(worked_out("normal_inv(0.5)") == 0);
    CHECK(worked_out("combinations(52, 5)") == 2'598'960);
    // The examples in Microsoft's help for Excel's NPV, IRR and PV.
    CHECK_THAT(worked_out("npv(8%, -40000, 8000, 9200, 10000, 12000, 14500)"),
               near(1922.06, 0.005));
    CHECK_THAT(worked_out("irr(-70000, 12000, 15000, 18000, 21000, 26000)"), near(0.087, 0.0005));
    CHECK_THAT(worked_out("irr(-70000, 12000, 15000)"), near(-0.444, 0.0005));
    CHECK_THAT(worked_out("annuity(500, 8% / 12, 240)"), near(59'777.15, 0.005));
    CHECK_THAT(worked_out("present_value(121, 10%, 2) + future_value(100, 10%, 2)"), near(221));
}

TEST_CASE("the ends of a distribution are right, and what has no value is refused") {
    CHECK(worked_out("binomial_pmf(0, 5, 0) + binomial_pmf(5, 5, 1) + poisson_pmf(0, 0)") == 3);
    CHECK(worked_out("binomial_cdf(-1, 5, 0.5) + poisson_pmf(1.5, 2) + combinations(2, 3)") == 0);
    CHECK(worked_out("binomial_inv(0.5, 1, 0.5) + binomial_inv(1, 7, 0.5)") == 7);
    CHECK(worked_out("poisson_inv(0.5, 100000)") == 100'000);
    CHECK_THAT(worked_out("annuity(100, 0.1 + 0.2 - 0.3, 10)"), near(1000));
    CHECK_THAT(worked_out("irr(-100, 111, -1.1)"), near(0.1));
    CHECK(shown_for("{factorial(18)} {combinations(50, 25)}") ==
          "6402373705728000 126410606437752\n");
    for (const auto* expression :
         {"normal_inv(1)", "normal_cdf(1, 0)", "normal_pdf(1, 0, 0)", "poisson_inv(1, 2)",
          "binomial_pmf(1, 2.5, 0.5)", "poisson_cdf(1, 1e9)", "factorial(-1)", "factorial(1e15)",
          "combinations(1e15, 1e14)", "exponential_inv(1, 2)", "npv(-1, 1, 1)", "irr(1, 2)",
          "irr(-100, 230, -132)"}) {
        CAPTURE(expression);
        CHECK(std::isnan(worked_out(expression)));
    }
}

TEST_CASE("a value hides one of these functions, and a typed answer has none") {
    CHECK(shown_for("```values\nmean = 3\nsd = 2\n```\n{mean(1 + sd)}") == "9\n");
    CHECK(!expr::evaluate("mean(1, 2)"));
}

TEST_CASE("money has its sign where the format or the language puts it") {
    CHECK(shown_for("{-1300.5:€} {1300.5:$0} {5:+£} {1300:¥} {2.5:1€}") ==
          "−€1,300.50 $1,301 +£5.00 ¥1,300 2.5\u00A0€\n");
    const auto german = test::load({{"course.md",
                                     "# T {#t lang=de}\n\n{-1300.5:€} {0.125:1%} $\\val{1.25} "
                                     "\\times \\val{1000:,0} = \\val{1250:,0}$"}});
    CHECK(document::plain_text(german.home.lead) ==
          "−1.300,50\u00A0€ 12,5% 1,25 × 1.000 = 1.250\n");
    CHECK_THAT(problems_in(german), Equals(""));
}

TEST_CASE("each language writes its numbers as Intl does") {
    const auto written = reference("numbers")["written"];
    for (const auto& each : written) {
        const std::string tag = each[0];
        CAPTURE(tag);
        CHECK(base::format(1234567.25, {.grouped = true, .notation = base::notation_of(tag)}) ==
              each[1].get<std::string>());
    }
    CHECK(base::language_tag("PT_br") == "pt-BR");
    CHECK(base::language_tag("German") == "de");
    CHECK(!base::language_tag("de\" onload"));
}

}  // namespace test
