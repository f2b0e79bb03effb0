#include "document/front_matter.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace document {
namespace {

std::string scalar_in(std::string_view written) {
    written = base::trim(written);
    const bool is_quoted = written.starts_with('"') || written.starts_with('\'');
    if (is_quoted && written.rfind(written.front()) > 0)
        return std::string(written.substr(1, written.rfind(written.front()) - 1));
    // What goes on over several lines is not read.
    return written.starts_with('|') || written.starts_with('>')
               ? ""
               : std::string(base::trim(written.substr(0, written.find(" #"))));
}

}  // namespace

FrontMatter take_front_matter(std::string& source) {
    std::string_view rest = source;
    const auto take_line = [&] {
        const auto line = base::take_while(rest, [](char c) { return c != '\n'; });
        base::take(rest, "\n");
        return line;
    };
    if (base::trim(take_line()) != "---") return {};
    FrontMatter found;
    for (bool has_key = false; !rest.empty();) {
        auto line = take_line();
        if (const auto bare = base::trim(line); has_key && (bare == "---" || bare == "...")) {
            const auto written = std::string_view(source).substr(0, source.size() - rest.size());
            source.replace(0, written.size(), std::ranges::count(written, '\n'), '\n');
            return found;
        }
        if (line.starts_with('#') || base::trim(line).empty()) continue;
        const bool goes_on = std::string_view(" \t-]}").contains(line.front());
        const auto key = base::lower_case(base::take_while(line, [](char c) { return c != ':'; }));
        const bool is_entry = !goes_on && base::take(line, ":");
        // Two rules with prose between them are no front matter.
        if (!is_entry && (!has_key || !goes_on)) break;
        has_key = true;
        if (key == "title") found.title = scalar_in(line);
        if (key == "id") found.id = scalar_in(line);
        if (key == "lang" || key == "language") found.language = scalar_in(line);
    }
    return {};
}

std::string with_bare_front_matter(std::string source) {
    const auto written = source;
    const auto [title, id, language] = take_front_matter(source);
    if (source == written) return source;
    std::string kept = "---\n";
    for (const auto& [key, value] : {std::pair{"title", title}, {"id", id}, {"lang", language}}) {
        if (!value.empty()) kept += std::string(key) + ":'" + value + "'\n";
    }
    if (kept == "---\n") kept += "x:\n";
    return source.replace(0, std::ranges::count(kept, '\n'), kept + "---");
}

}  // namespace document
