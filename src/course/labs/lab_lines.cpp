#include "course/labs/lab_lines.hpp"

#include <algorithm>
#include <array>

#include "base/text.hpp"

namespace course {
namespace {

struct EntryForm {
    std::string_view keyword;
    std::string_view required;
    std::string_view optional;
    bool named = false;
};

constexpr auto entry_forms = std::to_array<EntryForm>({
    {"slider", "range, step, start", "unit", true},
    {"choice", "option", "start", true},
    {"switch", "", "start", true},
    {"output", "show", "when"},
    {"verdict", "", "when, tone"},
    {"plot", "", "when, describe"},
    {"x-axis", "range", "format", true},
    {"y-axis", "", "range, format"},
    {"line", "y", "when, colour, style"},
    {"dots", "at", "when, colour"},
    {"point", "at", "when, colour"},
    {"guide", "x", "when"},
    {"bars", "", "y, at, when, colour"},
    {"chart", "", "when, format"},
    {"bar", "value", "when, colour"},
    {"simulate", "", "format", true},
});

const EntryForm* find_form(std::string_view keyword) {
    const auto found = std::ranges::find(entry_forms, keyword, &EntryForm::keyword);
    return found == entry_forms.end() ? nullptr : &*found;
}

std::string details_of(const EntryForm& form) {
    return std::string(form.required) + (form.required.empty() ? "" : ", ") +
           std::string(form.optional);
}

void add_detail(std::vector<LabEntry>& entries, const std::string& key, LabText value,
                const base::Reporter& report) {
    const auto allowed = entries.empty() ? "" : details_of(*find_form(entries.back().keyword));
    if (entries.empty() || !std::ranges::contains(base::split(allowed, ','), key)) {
        std::string keywords;
        for (const auto& form : entry_forms)
            keywords += (keywords.empty() ? "" : ", ") + std::string(form.keyword);
        report(value.line,
               base::quote(key) + " is not a part of a lab (" + keywords + ")" +
                   (entries.empty() ? "." : " or a detail of this one (" + allowed + ")."));
        return;
    }
    auto& entry = entries.back();
    if (key != "when" && key != "at" && key != "option" && entry.find(key))
        report(value.line, base::quote(key) + " is given twice.");
    entry.details.emplace_back(key, std::move(value));
}

void check_entry(const LabEntry& entry, const base::Reporter& report) {
    const auto& form = *find_form(entry.keyword);
    const bool is_name = !entry.name.empty() && base::is_letter(entry.name.front()) &&
                         std::ranges::all_of(entry.name, base::is_name_character);
    if ((form.named ? !is_name : !entry.name.empty()) || entry.label.text.empty()) {
        report(entry.label.line,
               "This should read " +
                   base::quote(entry.keyword + (form.named ? " name" : "") + ": Words to show") +
                   (form.named ? ", with a name of letters a to z, digits and _." : "."));
    }
    for (const auto key : base::split(form.required, ',')) {
        if (!key.empty() && !entry.find(key)) {
            report(entry.label.line, "This " + entry.keyword + " needs a line " +
                                         base::quote(std::string(key) + ": …") + " under it.");
        }
    }
}

}  // namespace

std::vector<LabText> LabEntry::all(std::string_view key) const {
    std::vector<LabText> values;
    for (const auto& [each, value] : details) {
        if (each == key) values.push_back(value);
    }
    return values;
}

std::optional<LabText> LabEntry::find(std::string_view key) const {
    const auto values = all(key);
    return values.empty() ? std::nullopt : std::optional(values.front());
}

LabLines read_lab_lines(const document::Block& block, const base::Reporter& report) {
    LabLines lines;
    int line = block.line - 1;
    for (const auto text : base::split(block.source, '\n')) {
        ++line;
        if (text.empty() || text.starts_with('#')) continue;
        const auto sign = text.find_first_of(":=~");
        if (sign == std::string_view::npos || sign == 0) {
            report(line, "A line of a lab should read “keyword: words” or “name = expression”.");
        } else if (text[sign] != ':') {
            const auto equation = std::string(text).replace(sign, 1, "=");
            for (auto& formula :
                 document::read_assignments({.line = line, .source = equation}, report))
                lines.formulas.push_back(std::move(formula));
        } else {
            auto head = base::trim(text.substr(0, sign));
            LabText rest{std::string(base::trim(text.substr(sign + 1))), line};
            auto key = base::lower_case(head);
            const auto keyword =
                base::lower_case(base::take_while(head, std::not_fn(base::is_space)));
            if (find_form(keyword) != nullptr) {
                lines.entries.push_back({keyword, std::string(base::trim(head)), std::move(rest)});
            } else {
                add_detail(lines.entries, key == "color" ? "colour" : key, std::move(rest), report);
            }
        }
    }
    for (const auto& entry : lines.entries) check_entry(entry, report);
    return lines;
}

}  // namespace course
