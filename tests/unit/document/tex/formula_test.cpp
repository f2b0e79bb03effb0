#include <catch2/catch_test_macros.hpp>

#include "document/tex/arithmetic.hpp"
#include "document/tex/tex.hpp"
#include "support/support.hpp"

namespace test {

TEST_CASE("a formula on one line means what it meant typeset") {
    const std::vector<std::pair<std::string, std::string>> cases{
        {R"(p^* = \frac{Q - B}{G - B})", "p* = (Q − B)/(G − B)"},
        {R"(\frac{1}{1 + 10^{-0.5}})", "1/(1 + 10^(−0.5))"},
        {R"(1 \div \frac12)", "1 ÷ (1/2)"},
        {R"(\frac{1}{2}x)", "(1/2)x"},
        {R"(2\frac{1}{2})", "2 1/2"},
        {R"(\frac{1}{2}(x^22x))", "(1/2)(x^2 2x)"},
        {R"(\log_{10} \frac{3}{4})", "log10 (3/4)"},
        {R"(\sqrt{p \left(1 - p\right)})", "√(p(1 − p))"},
        {R"(\sigma_i^2 \le 1{,}300 \text{ s})", "σ_i^2 ≤ 1,300 s"},
        {R"(\sqrt[3]{8} + \binom{n}{k} f'(\bar x))", "8^(1/3) + (n choose k)f′(x̄)"},
        {R"(\begin{pmatrix} 4 & 0 \\ 1 & 3 \end{pmatrix} \tag{1})", "(4, 0; 1, 3)  (1)"}};
    for (const auto& [tex, line] : cases) {
        CHECK(document::parse_tex(tex).transform(document::linear_text).value_or("refused") ==
              line);
    }
}

TEST_CASE("a minus is a sign before a term and an operator between two") {
    const auto parts = document::parse_tex("-1 - 2 = -3").value().parts;
    CHECK(parts.at(0).kind == document::MathKind::sign);
    CHECK(parts.at(2).kind == document::MathKind::binary);
    CHECK(parts.at(5).kind == document::MathKind::sign);
}

TEST_CASE("a bad formula's message names the cause") {
    const std::vector<std::pair<std::string, std::string>> cases{
        {"{a", "is not closed"},
        {"a}", "has no {"},
        {R"(\frac{1})", "lacks what it applies to"},
        {"a^1^2", "two powers"},
        {R"(\left( a)", "no matching"},
        {R"(\left a \right))", "bracket is missing"},
        {R"(\begin{cases} a \end{matrix})", "no matching \\end"},
        {R"(\begin{tikz} a \end{tikz})", "not a known environment"},
        {R"(a \right))", "has no \\left"},
        {R"(\text a)", "in braces"},
        {R"(a \text{\rightarow} b)", "\\rightarow is not a known command"},
        {R"(\£5)", "\\£ is not a known command"},

        {std::string(1000, '{'), "nested too deeply"}};
    for (const auto& [tex, cause] : cases) {
        CHECK_THAT(document::parse_tex(tex).error_or(std::vector<std::string>{"accepted"}).at(0),
                   ContainsSubstring(cause));
    }
}

TEST_CASE("printed arithmetic must hold to one unit in the last place") {
    const std::vector<std::tuple<std::string, int, std::size_t>> cases{
        {R"(0.40 \times 0.80 = 0.33)", 1, 0},
        {R"(0.40 \times 0.80 = 0.34)", 1, 1},
        {R"(20 \times 0.76 \approx 15.18)", 1, 1},
        {R"(p = \frac{0.12}{0.40} = 30\%)", 1, 0},
        {R"(\frac{0.12}{0.40} = 32\%)", 1, 1},
        {R"(900 + 400 = 1{,}300 \text{ s} \approx 21.7 \text{ min})", 1, 0},
        {R"(400 \log_{10} 3 \approx 190.8.)", 1, 0},
        {R"(1 + 1 = 2 \quad 2 + 2 = 7)", 2, 1},
        {R"(1 + 1 < 5)", 0, 0},
        {R"(0{,}5 \times 1{,}250 = 0{,}625)", 1, 0},
        {R"(0{,}5 \times 3 = 1{,}9)", 1, 1},
        {R"(2\frac{1}{2} = 2.5)", 0, 0}};
    for (const auto& [tex, compared, wrong] : cases) {
        CAPTURE(tex);
        const auto check = document::check_arithmetic(document::parse_tex(tex).value());
        CHECK(check.compared == compared);
        CHECK(check.disagreements.size() == wrong);
    }
}

}  // namespace test
