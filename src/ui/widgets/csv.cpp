#include "ui/widgets/csv.hpp"

#include <optional>

#include "base/text.hpp"

namespace ui {
namespace {

/// Without its separators and plus sign, and with the minus sign that spreadsheets know.
std::optional<std::string> csv_number(std::string_view shown) {
    std::string number = base::take(shown, "−") || base::take(shown, "-") ? "-" : "";
    if (number.empty()) base::take(shown, "+");
    const auto take_digits = [&] {
        const auto digits = base::take_while(shown, base::is_digit);
        number += digits;
        return digits.size();
    };
    if (take_digits() == 0) return std::nullopt;
    while (base::take(shown, ",")) {
        if (take_digits() != 3) return std::nullopt;
    }
    if (base::take(shown, ".")) {
        number += '.';
        if (take_digits() == 0) return std::nullopt;
    }
    if (base::take(shown, "%")) number += '%';
    return shown.empty() ? std::optional(number) : std::nullopt;
}

bool could_start_formula(std::string_view text) {
    constexpr std::u32string_view openers = U"=+-@＝＋－＠";
    if (text.starts_with('\t') || text.starts_with('\r')) return true;
    text = base::trim(text);
    return !text.empty() && openers.contains(base::take_character(text));
}

/// Always in quotes, since some countries' spreadsheets split at semicolons too.
std::string csv_text(std::string_view text) {
    std::string cell = could_start_formula(text) ? "\"'" : "\"";
    for (const char c : text) cell.append(c == '"' ? 2 : 1, c);
    return cell + '"';
}

}  // namespace

FileToSave csv_file(const Table& contents, std::size_t text_columns) {
    // Without a byte order mark, Excel reads UTF-8 as Windows-1252.
    std::string csv = "\xEF\xBB\xBF";
    for (const auto& row : contents.rows) {
        for (std::size_t column = 0; column < row.size(); ++column) {
            const auto shown = document::plain_text(row[column]);
            if (column > 0) csv += ',';
            if (column < text_columns) {
                csv += csv_text(shown);
            } else if (!shown.empty() && shown != "–") {
                csv += csv_number(shown).value_or(csv_text(shown));
            }
        }
        csv += "\r\n";
    }
    const auto name = file_name_part(contents.name);
    return {.name = (name.empty() ? "data" : name) + ".csv", .type = "text/csv", .bytes = csv};
}

std::string file_name_part(std::string_view words) {
    constexpr std::size_t longest = 60;
    std::u32string part;
    for (const char32_t c : base::decode(words)) {
        const bool is_punctuation = c >= U'\u2000' && c < U'\u3001';
        if (c < U'\x80' ? base::is_name_character(static_cast<char>(c))
                        : c >= U'À' && !is_punctuation) {
            part += c;
        } else if (!part.empty() && part.back() != U'-') {
            part += U'-';
        }
        if (part.size() == longest) break;
    }
    if (part.ends_with(U'-')) part.pop_back();
    return base::encode(part);
}

}  // namespace ui
