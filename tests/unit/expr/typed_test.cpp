#include "expr/typed.hpp"

#include <algorithm>
#include <array>
#include <catch2/catch_test_macros.hpp>
#include <cmath>

#include "sim/random.hpp"
#include "support/support.hpp"

namespace test {
namespace {

constexpr std::string_view counted_words = "games,game,moves,move,wins,";

using Entries = std::initializer_list<std::string_view>;

/// Every reading of an entry, the likeliest first, or why there is none.
std::string understood(std::string_view entry) {
    const auto readings = expr::read_typed(entry, counted_words);
    if (!readings) return "Refused: " + readings.error();
    std::string text;
    for (const auto& reading : *readings) {
        text += (text.empty() ? "" : " or ") + expr::describe(reading);
    }
    return text;
}

/// Checks that each entry's likeliest reading is `value` in `unit`.
void check_read_as(double value, expr::Unit unit, Entries entries) {
    for (const auto entry : entries) {
        CAPTURE(entry, understood(entry));
        const auto reading =
            expr::read_typed(entry, counted_words).value_or(std::vector<expr::Reading>(1)).at(0);
        const double factor = expr::conversion_factor(reading.unit, unit).value_or(0);
        CHECK_THAT(reading.value * factor, near(value, 1e-6));
    }
}

void check_read_as(double value, Entries entries) {
    check_read_as(value, expr::Unit::none, entries);
}

void check_refused(const std::string& cause, Entries entries) {
    for (const auto entry : entries) {
        CAPTURE(entry);
        CHECK_THAT(understood(entry), StartsWith("Refused") && ContainsSubstring(cause));
    }
}

}  // namespace

TEST_CASE("a language with a decimal comma settles what a comma or a point means") {
    const auto values = [](std::string_view entry, base::Notation notation) {
        std::vector<double> all;
        for (const auto& reading : expr::read_typed(entry, {}, notation).value())
            all.push_back(reading.value);
        return all;
    };
    using enum base::Notation;
    CHECK(values("1,250", comma_and_point) == std::vector{1.25});
    CHECK(values("1.250", comma_and_point) == std::vector{1250.0});
    CHECK(values("0.125", comma_and_point) == std::vector{0.125});
    CHECK(values("1.25", comma_and_point) == std::vector{1.25});
    CHECK(values("min(3, 7)", comma_and_point) == std::vector{3.0});
    CHECK(values("1,250", comma_and_space) == std::vector{1.25});
    CHECK(values("1.250", comma_and_space).at(0) == 1.25);
}

TEST_CASE("any decimal mark is read") {
    check_read_as(0.56, {"0.56", ".56", "0,56", ",56", "0,560", "0·56", "0•56", "0'56", "0’56",
                         "0. 56", "0, 56", "00.56", "0.560 000", "5.6e-1", "5,6E-1"});
}

TEST_CASE("any script's digits are read") {
    check_read_as(0.56,
                  {"٠٫٥٦", "۰٫۵۶", "०.५६", "০.৫৬", "๐.๕๖", "０．５６", "0。56", "５６％", "٥٦٪"});
}

TEST_CASE("spaces, invisible marks and closing punctuation are ignored") {
    check_read_as(0.56, {"  0.56\t", "\u200F0.56\u200E", "\uFEFF0.56\r\n", "0.56\u00A0", "0.56.",
                         "0.56?", "0.56…", "0.56;"});
}

TEST_CASE("thousands may be grouped in any country's way") {
    check_read_as(1300,
                  {"1,300", "1 300", "1\u202F300", "1'300", "1,300.00", "1.300,00", "1 300,0"});
    check_read_as(1234567, {"1,234,567", "1.234.567", "12,34,567", "1 234 567"});
    check_read_as(32.5, {"1 300/40", "1 300 / 40", "1,300/40"});
}

TEST_CASE("percentages and fractions are read") {
    check_read_as(0.56, {"56%", "56 %", "56,0 %", "%56", "56 per cent", "56 Prozent", "14/25",
                         "14 ÷ 25", "14⁄25", "56 : 100", "56:100"});
    check_read_as(2.5, {"2 1/2", "2½", "2 ½", "5/2", "2 + ½", "5×½"});
    check_read_as(-2.5, {"-2 1/2", "−2½"});
}

TEST_CASE("a fraction character is one number inside arithmetic") {
    check_read_as(2, {"1/½", "4^½", "¼^-½"});
}

TEST_CASE("any minus sign is read") {
    check_read_as(-15.19, {"-15.19", "−15.19", "–15.19", "—15.19", "‑15.19", "－15.19", "ー15.19",
                           "- 15,19", "minus 15.19", "about -15.19", "ΔR = −15.19", "-£15.19"});
    check_read_as(15.19, {"+15.19", "＋15.19", "plus 15.19"});
}

TEST_CASE("arithmetic is worked out in any notation") {
    check_read_as(0.56, {"0.4*0.8 + 0.6*0.4", "0,4×0,8+0,6×0,4", "0.4x0.8 + 0.6 X 0.4",
                         "0,4х0,8+0,6х0,4", "0,4·0,8 + 0,6·0,4", "0.4(0.8) + 0.6(0.4)",
                         "0.4 (0.8) + 0.6 (0.4)", "40% * 0.8 + 60% * 0.4", "40%*80% + 60%*40%",
                         "[0.32 + 0.24]", "=0.32+0.24", "0·7×0·8"});
    check_read_as(1300, {"15·60 + 10·40"});
    check_read_as(190.848502, {"400*log(3)", "400 log 3", "400log10(3)", "400·log₁₀(3)",
                               "400 LG(0,75/0,25)", "400 ln(3)/ln(10)"});
    check_read_as(3.162278, {"10^0.5", "10**0,5", "10^(1/2)", "√10", "sqrt(10)", "1/10^-0.5"});
    check_read_as(0.056, {"5.6×10⁻²", "5.6 x 10^-2"});
}

TEST_CASE("labels and working around an answer are set aside") {
    check_read_as(0.56, {"EV = 0.56", "p*=0.56", "Answer: 0.56", "≈0.56", "~0.56", "approx. 0.56",
                         "EV = 0.32 + 0.24 = 0.56", "0.56 = EV", "0.56 =", "0.56 (56%)",
                         "14/25 (0.56)", "0.56 points a game"});
    check_read_as(15.19, {"15,19 points", "15.19pts", "£15.19", "15,19 €", "₹15.19"});
}

TEST_CASE("times are read in any unit") {
    check_read_as(
        1300, expr::Unit::seconds,
        {"1300", "1300s", "1300 sec.", "1 300 Sekunden", "1300秒", "21:40", "0:21:40", "21:40 min",
         "21 min 40 s", "21m40", "21′40″", "21'40''", "21分40秒", "21 minutes and 40 seconds",
         "21 min, 40 s", "21⅔ min", "15 min + 400 s", "1300 s (21.7 min)", "1300 (21:40)"});
    check_read_as(5400, expr::Unit::seconds, {"1,5 h", "1h30", "1:30 h", "1½ hours", "90'"});
    check_read_as(32.5, expr::Unit::seconds, {"32.5 s/move", "32,5 seconds per move", "0:32.5"});
    CHECK(!expr::conversion_factor(expr::Unit::minutes, expr::Unit::none));
    CHECK(!expr::conversion_factor(expr::Unit::percent, expr::Unit::seconds));
}

TEST_CASE("an entry with two meanings gets both, and others only one") {
    CHECK(understood("1,300") == "1300 or 1.300");
    CHECK(understood("1.300") == "1.300 or 1300");
    CHECK(understood("3:10") == "190 s or 0.3");
    CHECK(understood("21'40") == "1300 s or 21.40");
    CHECK(understood("1 - 40%") == "−39% or 0.6");
    CHECK(understood("0.4 (0.4)") == "0.4 or 0.16");
    CHECK(understood("0,523") == "0.523");
    CHECK(understood("20 (0.76)") == "15.2");
}

TEST_CASE("a recurring decimal is read in any country's notation") {
    check_read_as(2.0 / 3, {"0.(6)", "0,(6)", ".(6)", "0. (6)", "0.6(6)", "0.6\u0305", "0,6\u0307",
                            "0.6r", "0.66 recurring", "0.6 repeating", "66.(6)%", "2 * 0.(3)"});
    check_read_as(1.0 / 6, {"0.1(6)", "0.16\u0305", "0.166 recurring"});
    check_read_as(-1.0 / 7, {"-0.(142857)", "−0.1\u030742857\u0307"});
    check_read_as(3.0 / 11, {"0.2\u03057\u0305", "0.27 recurring"});
    check_read_as(1300, expr::Unit::seconds, {"21.(6) min", "1 299,(9) s"});
    CHECK(understood("1.(3)") == "1.333333");
    CHECK(understood("0.1(6)") == "0.166667 or 0.6");
    CHECK(understood("0.27 recurring") == "0.272727 or 0.277778");
    CHECK(understood("0.66…") == "0.66 or 0.666667");
    CHECK(understood("27.2727...%") == "27.2727% or 27.272727%");
    CHECK(understood("0.56…") == "0.56");
    check_read_as(0.5, {"0.5(1) + 0.5(0)"});
    check_refused("", {"(2).(3)", "0.5.(3)"});
}

TEST_CASE("a lone number in brackets is an accountant's negative first") {
    check_read_as(-15.19, {"(15.19)", "(15,19)", "( 15.19 )", "(£15.19)", "£(15.19)", "(15,19 €)",
                           "(15.19) points", "ΔR = (15.19)", "（15.19）"});
    check_read_as(-0.15, {"(15%)", "(15)%"});
    check_read_as(-1300, {"(1,300)", "(1.3k)"});
    CHECK(understood("(15.19)") == "−15.19 or 15.19");
    for (const auto* entry : {"(1+2)", "(+3)", "(6/2)", "(1)(3)", "(1)+2", "-(-3)"})
        CHECK(understood(entry) == "3");
    CHECK(understood("(-3)") == "−3");
}

TEST_CASE("thousands and millions may be abbreviated") {
    check_read_as(1300, {"1.3k", "1,3k", "1.3 K", "£1.3k", "1.3 thousand", "1,3 тыс.", "0.13万",
                         "1k + 300", "52k/40"});
    check_read_as(1300, expr::Unit::seconds, {"1.3k s", "1.3k seconds"});
    check_read_as(2'500'000, {"2.5 million", "2,5 Mio. €", "25 lakh", "0.0025bn"});
    CHECK(understood("1.2345k") == "1234.5");
    CHECK(understood("2.5m") == "2.5 min or 2500000");
    check_refused("not a known name", {"1k3", "5 km"});
}

TEST_CASE("a reading records how precisely it was typed") {
    const auto reading = [](std::string_view entry) {
        return expr::read_typed(entry, counted_words).value().at(0);
    };
    CHECK(reading("−0,0520").decimals == 4);
    CHECK(reading("−0,0520").significant_figures == 3);
    CHECK(reading("21.7 min").decimals == 1);
    CHECK(reading("1 300").significant_figures == 4);
    CHECK(!reading("14/25").decimals);
}

TEST_CASE("nonsense is refused with its cause") {
    check_refused("empty", {"", "   ", "\u200B"});
    check_refused("no digits", {"NaN", "inf", "half", "-", "%", "∞"});
    check_refused("is not a number", {"0.5.6", "1e999"});
    check_refused("divides by zero", {"1/0", "1:0"});
    check_refused("no value", {"log(0)", "9^9^9^9", "√-1"});
    check_refused("no sign between", {"1 2", "0.56 100", "2 5/3", "13 00"});
    check_refused("comparison", {"p > 0.3", "p >= 0.3", "p ≤ 0.3", "p != 0.3"});
    check_refused("one sign", {"±15.19", "+/-15.19", "+-15.19"});
    check_refused("one unit", {"1300 s / 40", "15 min + 40*10 s"});
    check_refused("not a known name", {"0.5 or 0.6", "not 0.56", "500 ms", "1.3q", "O.56"});
    check_refused("out of place", {"56%%", "1,2,3", "5!", "5‰", "5\xFF"});
    check_refused("not closed", {"(1 + 2"});
    check_refused("missing", {"1 +", "15-", "21:"});
    check_refused("nested too deeply", {std::string(90, '(') + "1" + std::string(90, ')')});
}

TEST_CASE("the length limit counts characters, not bytes") {
    std::string zeros;
    for (int count = 0; count < 199; ++count) zeros += "０";
    check_read_as(7, {zeros + "7"});
    check_refused("longer than 200", {zeros + "07", std::string(1'000'000, '1')});
}

TEST_CASE("any jumble of keys gives finite readings or a sentence") {
    constexpr auto keys = std::to_array<std::string_view>(
        {"0", "1", "25",  "300", ".", ",",  " ", ":", "'",   "\"",     "%",   "-",
         "+", "/", "x",   "^",   "(", " (", ")", "=", "½",   "²",      "·",   "e",
         "s", "h", "min", "log", "£", "k",  "m", "r", "...", "\u0305", "(6)", "\xE2"});
    sim::Random random(1);
    std::string faulty;
    for (int round = 0; round < 2000; ++round) {
        std::string entry;
        for (auto left = random.below(7) + 1; left > 0; --left) {
            entry += keys.at(random.below(keys.size()));
        }
        const auto readings = expr::read_typed(entry, counted_words);
        const auto finite = [](const expr::Reading& each) { return std::isfinite(each.value); };
        const bool sound = readings ? !readings->empty() && std::ranges::all_of(*readings, finite)
                                    : readings.error().ends_with('.');
        if (!sound) faulty += entry + "\n";
    }
    CHECK_THAT(faulty, Equals(""));
}

}  // namespace test
