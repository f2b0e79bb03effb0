#include "expr/typed.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "base/text.hpp"
#include "expr/keyboards.hpp"
#include "expr/numerals.hpp"

namespace expr {
namespace {

using ReadingsOrError = std::expected<std::vector<Reading>, std::string>;

constexpr std::string_view opening_words =
    "about,around,approximately,approx.,approx,roughly,ca.,£,$,€,¥,₹";

bool has_digit(std::string_view text) { return std::ranges::any_of(text, base::is_digit); }

std::string replace_all(std::string text, std::string_view from, std::string_view to) {
    for (auto at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size())) {
        text.replace(at, from.size(), to);
    }
    return text;
}

/// Takes an ending that says what the number is for, and leaves it as it is: "per minute".
void take_rate(std::string_view& text, std::string_view counted) {
    auto rest = text;
    if ((base::take_ending(rest, counted) || base::take_ending(rest, "minute,min")) &&
        base::take_ending(rest, "per,a,each,/")) {
        text = rest;
    } else {
        base::take_ending(text, "each,to 1,to one");
    }
}

struct Habits {
    std::string_view counted;
    std::string_view decimal_marks = ".,";
};

/// The entry without a label or working before its last "=", and without words around it.
std::string bare_answer(std::string_view text, std::string_view counted) {
    for (const auto side : base::split(text, '=')) {
        if (has_digit(side)) text = side;
    }
    const auto trails_off = [&] {
        return text.size() > 3 && text.ends_with("...") && base::is_digit(text[text.size() - 4]);
    };
    while (!trails_off() && base::take_ending(text, ".,?,;")) continue;
    if (const auto colon = text.find(':'); colon != std::string_view::npos) {
        if (!has_digit(text.substr(0, colon))) text = base::trim(text.substr(colon + 1));
    }
    take_rate(text, counted);
    const bool negative =
        base::take(text, "-") || base::take(text, "minus") || base::take(text, "negative");
    const std::string sign = negative ? "-" : "";
    if (!negative && !base::take(text, "+")) base::take(text, "plus");
    text = base::trim(text);
    for (const auto word : base::split(opening_words, ',')) {
        if (base::take(text, word)) text = base::trim(text);
    }
    // Turkish puts the sign first: %56.
    if (base::take(text, "%")) return sign + std::string(text) + "%";
    return sign + std::string(base::trim(text));
}

/// Reads "x" between numbers as a times sign, in the Latin alphabet or the Cyrillic.
std::string with_times_signs(std::string text) {
    text = replace_all(std::move(text), "\u0445", "x");
    for (std::size_t at = 1; at + 1 < text.size(); ++at) {
        if (text[at] == 'x' && !base::is_letter(text[at - 1]) && !base::is_letter(text[at + 1]))
            text[at] = '*';
    }
    return text;
}

/// Phone keyboards put a space after a full stop or comma: "0. 56".
std::string without_automatic_space(std::string text) {
    const auto mark = text.find_first_of(".,");
    if (mark == std::string::npos || mark == 0 || mark != text.find_last_of(".,")) return text;
    const bool split_in_two = base::is_digit(text[mark - 1]) && mark + 2 < text.size() &&
                              text[mark + 1] == ' ' && base::is_digit(text[mark + 2]);
    return split_in_two && !text.contains('(') ? text.erase(mark + 1, 1) : text;
}

/// The spellings that an entry may stand for: they differ in the decimal mark, in whether a colon
/// divides, whether digits recur, and whether a closing percent sign covers the whole entry.
std::vector<std::string> spellings_of(const std::string& answer, std::string_view marks) {
    std::vector<std::string> texts;
    // Alone, 0.1(6) is likelier to recur. In a sum such as 0.5(1) + 0.5(0) it is a product.
    const bool likely_recurs =
        answer.find_first_of("+-*/^", 1) == std::string::npos && !answer.contains("...");
    for (const bool recurs : {likely_recurs, !likely_recurs}) {
        for (const char mark : marks) {
            auto text = standardise_numerals(answer, {mark, recurs});
            if (!std::ranges::contains(texts, text)) texts.push_back(std::move(text));
        }
    }
    // An m is minutes or millions.
    if (answer.ends_with('m') && std::ranges::count_if(answer, base::is_letter) == 1)
        texts.push_back(standardise_numerals(answer + "illion", {}));
    // A raised dot is a decimal point in Britain and a times sign in much of Europe.
    if (answer.contains("·")) {
        const bool multiplies = answer.find_first_of("+-", 1) != std::string::npos;
        texts.insert(multiplies ? texts.end() : texts.begin(),
                     standardise_numerals(replace_all(answer, "·", "."), {}));
    }
    // Spain also writes 0'56.
    if (answer.contains('\'') && !answer.ends_with('\'') && !answer.ends_with('"')) {
        texts.insert(answer.starts_with("0'") ? texts.begin() : texts.end(),
                     standardise_numerals(replace_all(answer, "'", "."), {}));
    }
    // Much of Europe divides with a colon, so 3:10 is a fraction as well as a time.
    if (answer.contains(':')) {
        for (const auto& text : std::vector(texts)) texts.push_back(replace_all(text, ":", "/"));
    }
    if (answer.ends_with('%') && answer.find_first_of("+-/", 1) != std::string::npos) {
        texts.push_back("(" + texts.front() + ")");
    }
    return texts;
}

ReadingsOrError read_spellings(std::string_view keys, const Habits& habits) {
    std::vector<Reading> readings;
    std::string error;
    const auto answer =
        without_automatic_space(with_times_signs(bare_answer(keys, habits.counted)));
    for (const auto& text : spellings_of(answer, habits.decimal_marks)) {
        const auto reading = read_standard(text, habits.counted);
        // A colon that is no clock face divides, and that spelling has the more useful complaint.
        if (!reading && error.empty() && !text.contains(':')) error = reading.error();
        if (reading && !std::ranges::contains(readings, reading->value, &Reading::value)) {
            readings.push_back(*reading);
        }
    }
    if (readings.empty()) return std::unexpected(error);
    return readings;
}

bool restates(const Reading& aside, const Reading& answer) {
    constexpr double rounding = 0.02;
    const auto in_base_unit = [](const Reading& reading) {
        const auto base = reading.unit == Unit::percent ? Unit::none : Unit::seconds;
        return reading.value * conversion_factor(reading.unit, base).value_or(1);
    };
    const double value = in_base_unit(answer);
    return std::abs(in_base_unit(aside) - value) <= rounding * std::abs(value);
}

/// The readings of "0.56" in "0.56 (56%)", where the brackets only say it again.
std::vector<Reading> read_before_restatement(std::string_view keys, const Habits& habits) {
    const auto opening = keys.rfind(" (");
    if (opening == std::string_view::npos || !keys.ends_with(')')) return {};
    const auto aside = read_spellings(keys.substr(opening + 2, keys.size() - opening - 3), habits);
    auto answers = read_spellings(base::trim(keys.substr(0, opening)), habits)
                       .value_or(std::vector<Reading>());
    std::erase_if(answers, [&](const Reading& answer) {
        return !aside || !restates(aside->front(), answer);
    });
    return answers;
}

/// The readings of "(15.19)" as an accountant's negative.
std::vector<Reading> read_as_loss(std::string_view keys, const Habits& habits) {
    const auto answer = bare_answer(keys, habits.counted);
    const auto closing = answer.find(')');
    if (!answer.starts_with('(') || answer.starts_with("(+") || closing == std::string::npos ||
        has_digit(answer.substr(closing)))
        return {};
    const auto inside = answer.substr(1, closing - 1);
    if (inside.contains('=')) return {};
    auto losses = read_spellings("-" + inside + answer.substr(closing + 1), habits)
                      .value_or(std::vector<Reading>());
    std::erase_if(losses, [](const Reading& loss) { return !loss.decimals || loss.value >= 0; });
    return losses;
}

ReadingsOrError read_keys(std::string_view keys, const Habits& habits) {
    auto readings = read_before_restatement(keys, habits);
    if (readings.empty()) readings = read_as_loss(keys, habits);
    const auto whole = read_spellings(keys, habits);
    if (!whole && readings.empty()) return std::unexpected(whole.error());
    if (whole) readings.insert(readings.end(), whole->begin(), whole->end());
    return readings;
}

/// Why an entry is not one number, whatever its digits say.
std::optional<std::string> objection_to(std::string_view keys) {
    const auto has = [&](std::string_view sign) { return keys.contains(sign); };
    if (std::ranges::any_of(base::split("<,>,≤,≥,≠,!=", ','), has)) {
        return "Give one number, not a comparison.";
    }
    if (has("±") || has("+/-") || keys.starts_with("+-")) return "Choose one sign, + or −.";
    return std::nullopt;
}

}  // namespace

std::expected<std::vector<Reading>, std::string> read_typed(std::string_view entry,
                                                            std::string_view counted,
                                                            base::Notation notation) {
    constexpr std::size_t longest_character = 4;
    if (entry.size() > longest_entry * longest_character ||
        base::decode(entry).size() > longest_entry) {
        return std::unexpected("It is longer than " + std::to_string(longest_entry) +
                               " characters.");
    }
    const auto normalised = normalise_keys(entry);
    const auto keys = base::trim(normalised);
    if (keys.empty()) return std::unexpected("The box is empty: type a number.");
    if (!has_digit(keys))
        return std::unexpected(base::quote(base::trim(entry)) + " has no digits in it.");
    if (const auto objection = objection_to(keys)) return std::unexpected(*objection);

    // Where a point parts no thousands, it can only be a decimal point.
    const bool is_settled = notation == base::Notation::comma_and_point ||
                            (base::has_decimal_comma(notation) && keys.contains(','));
    if (is_settled) {
        if (auto readings = read_keys(keys, {counted, ","})) return readings;
    }
    return read_keys(keys, {counted});
}

}  // namespace expr
