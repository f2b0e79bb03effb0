#include "course/labs/lab_details.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace course {
namespace {

/// Cuts at the first `separator` outside brackets.
std::optional<LabPair> split_pair(const LabText& whole, std::string_view separator) {
    const auto text = base::lower_case(whole.text);
    int depth = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        depth += (text[at] == '(' ? 1 : 0) - (text[at] == ')' ? 1 : 0);
        if (depth == 0 && std::string_view(text).substr(at).starts_with(separator)) {
            return LabPair{{whole.text.substr(0, at), whole.line},
                           {whole.text.substr(at + separator.size()), whole.line}};
        }
    }
    return std::nullopt;
}

}  // namespace

LabText LabDetails::text(std::string_view key) const {
    return entry.find(key).value_or(LabText{.line = entry.label.line});
}

std::optional<std::size_t> LabDetails::place_among(const std::string& key,
                                                   const std::string& words) const {
    const auto given = entry.find(key);
    if (!given) return std::nullopt;
    const auto options = base::split(words, ',');
    const auto found = std::ranges::find(options, base::lower_case(given->text));
    if (found != options.end()) return found - options.begin();
    report(given->line, "The " + key + " should be one of: " + words + ".");
    return std::nullopt;
}

double LabDetails::number(const LabText& written) const {
    const auto value = expr::evaluate(written.text, scope);
    if (!value) report(written.line, value.error());
    return value.value_or(0);
}

std::string LabDetails::words(const LabText& written) const {
    return document::fill_words(written.text, written.line, scope, report);
}

std::optional<LabPair> LabDetails::range() const {
    const auto given = entry.find("range");
    if (!given) return std::nullopt;
    auto ends = split_pair(*given, given->text.contains("..") ? ".." : " to ");
    if (!ends) report(given->line, "A range should read like “range: 0 to 10”.");
    return ends;
}

std::vector<LabPair> LabDetails::places() const {
    std::vector<LabPair> all;
    for (const auto& at : entry.all("at")) {
        if (const auto place = split_pair(at, ",")) {
            all.push_back(*place);
        } else {
            report(at.line, "A place should read like “at: 2, 50”.");
        }
    }
    return all;
}

std::optional<base::NumberFormat> LabDetails::format() const {
    const auto given = entry.find("format");
    if (!given) return std::nullopt;
    const auto style = base::parse_format(given->text, scope.notation);
    if (!style) report(given->line, base::format_advice);
    return style;
}

}  // namespace course
