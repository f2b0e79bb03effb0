#include <array>
#include <catch2/catch_test_macros.hpp>
#include <cmath>
#include <cstdio>
#include <cstdlib>

#include "base/decimal.hpp"
#include "base/text.hpp"
#include "expr/expression.hpp"
#include "sim/random.hpp"
#include "support/support.hpp"

namespace test {
namespace {

/// Ten-thousandths to three decimals, by integer arithmetic alone.
std::string in_thousandths(int ten_thousandths) {
    const int rounded = (std::abs(ten_thousandths) + 5) / 10;
    return (ten_thousandths < 0 && rounded > 0 ? "−" : "") + std::to_string(rounded / 1000) + "." +
           std::to_string(1000 + rounded % 1000).substr(1);
}

}  // namespace

TEST_CASE("every two-decimal gambit that ends on a half rounds away from zero") {
    int halves = 0;
    std::string wrong;
    for (int p = 0; p <= 100; ++p) {
        for (int good = 0; good <= 100; ++good) {
            for (int bad = 0; bad <= 100; ++bad) {
                const int exact = p * good + (100 - p) * bad;
                // Only a half is close enough to a boundary for binary noise to matter.
                if (exact % 10 != 5) continue;
                ++halves;
                const double value = p / 100.0 * (good / 100.0) + (1 - p / 100.0) * (bad / 100.0);
                const bool right = base::fixed(value, 3) == in_thousandths(exact) &&
                                   base::fixed(value - 0.52, 3) == in_thousandths(exact - 5200);
                if (!right) wrong = std::to_string(exact);
            }
        }
    }
    CHECK(halves > 90'000);
    CHECK_THAT(wrong, Equals(""));
}

TEST_CASE("every four-decimal score and edge rounds as integers do") {
    std::string wrong;
    for (int exact = -10'000; exact <= 10'000; ++exact) {
        if (base::fixed(exact / 10'000.0, 3) != in_thousandths(exact))
            wrong = std::to_string(exact);
    }
    CHECK_THAT(wrong, Equals(""));
}

TEST_CASE("numbers print as a textbook prints them") {
    CHECK(base::fixed(0.425, 2) == "0.43");
    CHECK(base::fixed(999.9996, 3) == "1000.000");
    CHECK(base::fixed(-2.5, 0) == "−3");
    CHECK(base::fixed(1e-300, 2) == "0.00");
    CHECK(base::signed_fixed(0.04, 2) == "+0.04");
    CHECK(base::signed_fixed(-0.0001, 2) == "0.00");
    CHECK(base::percent(0.285, 0) == "29%");
    CHECK(base::count(-1234567) == "−1,234,567");
    CHECK(base::count(999) == "999");
    CHECK(base::format(0.1 + 0.2) == "0.3");
    CHECK(base::format(2.0 / 3) == "0.666667");
    CHECK(base::format(std::nan("")) == "–");
    CHECK(base::round_to(1.005, 2) == 1.01);
    CHECK(!std::signbit(base::round_to(-0.001, 2)));
}

TEST_CASE("links and storage take only plain finite numbers") {
    CHECK(base::to_plain(0.1 + 0.2) == "0.3");
    CHECK(base::from_plain(base::to_plain(-1.5e-7)) == -1.5e-7);
    for (const auto* text : {"", " 1", "1,5", "nan", "inf", "0x10", "1e999", "1e", "-", "1.2.3"}) {
        CAPTURE(text);
        CHECK(!base::from_plain(text));
    }
}

TEST_CASE("expressions follow a calculator's rules") {
    const expr::Scope scope{.values = {{"p", 0.4}, {"min", 15}}};
    const std::vector<std::pair<std::string, double>> cases{{"1 + 2 * 3", 7},
                                                            {"8 - 3 - 2", 3},
                                                            {"8 / 4 / 2", 1},
                                                            {"2^3^2", 512},
                                                            {"-2^2", -4},
                                                            {"2^-1", 0.5},
                                                            {"2(3 + 1)", 8},
                                                            {"3√4", 6},
                                                            {"6 ÷ 3 × 2 − 1", 3},
                                                            {"50% * 4", 2},
                                                            {"1.5e3", 1500},
                                                            {"p * 0.8 + (1 - p) * 0.4", 0.56},
                                                            {"log 1000", 3},
                                                            {"ln(exp(2))", 2},
                                                            {"min(min, 20, 16)", 15},
                                                            {"floor(0.29 * 100)", 29},
                                                            {"ceil(0.07 * 100)", 7},
                                                            {"round(0.5225, 3)", 0.523},
                                                            {"0.1 + 0.2 == 0.3", 1},
                                                            {"if(p >= 0.5, 1, 2)", 2}};
    for (const auto& [text, value] : cases) {
        CAPTURE(text);
        CHECK_THAT(expr::evaluate(text, scope).value_or(-99), near(value));
    }
}

TEST_CASE("only the branch that an if takes needs a value") {
    CHECK(expr::evaluate("if(1, 5, 1 / 0) + if(0, max(1, log(0)), 2)") == 7);
    CHECK(!expr::evaluate("if(0, 5, 1 / 0)"));
    CHECK(!expr::evaluate("if(1, 5, 6) / 0"));
    CHECK(!expr::evaluate("if(1, 5, misspelt)"));
}

TEST_CASE("a bad expression's message names the cause") {
    const std::vector<std::pair<std::string, std::string>> cases{
        {"", "missing at the end"},
        {"1 +", "missing at the end"},
        {"1 2", "no sign between"},
        {"(1", "not closed"},
        {"1)", "closing bracket"},
        {"1 / (2 - 2)", "divides by zero"},
        {"sqrt(-1)", "no value"},
        {"9^9^9", "no value"},
        {"2 * q", "“q” is not a known name"},
        {"max(1)", "“max” has the wrong number"},
        {"1.2.3", "“1.2.3” is not a number"},
        {"1 ♞ 2", "“♞” is out of place"},
        {std::string(100'000, '('), "nested too deeply"},
        {std::string(100'000, '-'), "nested too deeply"}};
    for (const auto& [text, cause] : cases) {
        CHECK_THAT(expr::evaluate(text).error_or("accepted"), ContainsSubstring(cause));
    }
}

TEST_CASE("malformed UTF-8 becomes replacement characters, and the rest is kept") {
    CHECK(base::encode(base::decode("aé−𝟘")) == "aé−𝟘");
    CHECK(base::encode(base::decode("\xC0\xAF|\xED\xA0\x80|\x80|\xE2\x88")) ==
          "\uFFFD\uFFFD|\uFFFD\uFFFD\uFFFD|\uFFFD|\uFFFD\uFFFD");
}

TEST_CASE("numbers are written as printf writes them to twelve figures", "[decimal]") {
    sim::Random random(3);
    for (int trial = 0; trial < 20000; ++trial) {
        const double digits = trial % 2 == 0 ? random.next() % 2000 : random.next() / 7.0;
        const double value = (trial % 3 == 0 ? -digits : digits) / std::pow(10, trial % 13);
        std::array<char, 40> printed{};
        REQUIRE(std::snprintf(printed.data(), printed.size(), "%.12g", value) > 0);
        REQUIRE(base::to_plain(value) == printed.data());
        if (std::abs(value) >= 1) REQUIRE(base::round_to(value, 12) == std::stod(printed.data()));
    }
}

TEST_CASE("a plain number is read exactly as the C library reads it") {
    for (const auto* text : {"0", "-0.1", "0.3", "7.", "2.675", "999999999999999",
                             "0.0000000000007", "9007199254740993", "1e3"}) {
        CAPTURE(text);
        CHECK(base::from_plain(text) == std::strtod(text, nullptr));
    }
    for (const auto* text : {"", "-", "1.2.3", "1-", "--1"}) CHECK_FALSE(base::from_plain(text));
}

}  // namespace test
