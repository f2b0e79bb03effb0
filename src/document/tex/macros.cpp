#include "document/tex/macros.hpp"

#include <algorithm>
#include <vector>

#include "base/text.hpp"
#include "document/limits.hpp"
#include "document/tex/commands.hpp"

namespace document {
namespace {

std::string_view& past_spaces(std::string_view& tex) {
    base::take_while(tex, base::is_space);
    return tex;
}

/// A group without its braces, a command or a character.
std::optional<std::string_view> take_macro_argument(std::string_view& tex) {
    if (past_spaces(tex).empty() || tex.front() == '}') return std::nullopt;
    if (base::take(tex, "{")) return take_group(tex);
    const auto start = tex;
    if (base::take_character(tex) == '\\') take_command_name(tex);
    return start.substr(0, start.size() - tex.size());
}

std::optional<std::string_view> take_bracketed(std::string_view& tex) {
    const auto end = past_spaces(tex).find(']');
    if (!tex.starts_with('[') || end == std::string_view::npos) return std::nullopt;
    const auto inside = tex.substr(1, end - 1);
    tex.remove_prefix(end + 1);
    return inside;
}

/// With a space if a command's name would otherwise run into the letter after it.
void join_tex(std::string& tex, std::string_view more) {
    if (more.empty()) return;
    auto before = std::string_view(tex);
    while (!before.empty() && base::is_letter(before.back())) before.remove_suffix(1);
    const bool ends_in_name = before.size() < tex.size() && before.ends_with('\\');
    tex.append(ends_in_name && base::is_letter(more.front()) ? " " : "").append(more);
}

}  // namespace

bool Macros::defines(std::string_view command) {
    return command == "newcommand" || command == "renewcommand" || command == "providecommand" ||
           command == "def" || command == "gdef" || command == "DeclareMathOperator";
}

bool Macros::take_definition(std::string_view command, std::string_view& tex) {
    const bool is_starred = base::take(tex, "*");
    auto name = base::trim(take_macro_argument(tex).value_or(""));
    Macro macro;
    if (const auto count = take_bracketed(tex)) {
        if (count->size() != 1 || !base::is_digit(count->front())) return false;
        macro.arguments = count->front() - '0';
        macro.first_if_absent = take_bracketed(tex);
    }
    while (command.ends_with("def") && base::take(tex, "#" + std::to_string(macro.arguments + 1)))
        ++macro.arguments;
    const auto body = take_macro_argument(tex);
    if (!body || !base::take(name, "\\") || name.empty()) return false;
    macro.body = *body;
    if (command.starts_with('D'))
        macro.body = (is_starred ? "\\operatorname*{" : "\\operatorname{") + macro.body + "}";
    if (command != "providecommand" || (!defined_.contains(name) && !is_command(name)))
        defined_[std::string(name)] = std::move(macro);
    return true;
}

std::optional<std::string> Macros::take_use(const Macro& macro, std::string_view& tex) {
    std::vector<std::string_view> given;
    if (macro.first_if_absent)
        given.push_back(take_bracketed(tex).value_or(*macro.first_if_absent));
    while (given.size() < macro.arguments) {
        const auto next = take_macro_argument(tex);
        if (!next) return std::nullopt;
        given.push_back(*next);
    }
    std::string filled;
    for (std::string_view body = macro.body;
         !body.empty() && filled.size() <= limits::formula_length;) {
        join_tex(filled, base::take_while(body, [](char c) { return c != '#'; }));
        if (!base::take(body, "#")) break;
        const std::size_t place = body.empty() ? given.size() : body.front() - '1';
        const bool is_argument = place < given.size() && !filled.ends_with('\\');
        join_tex(filled, is_argument ? given[place] : "#");
        if (is_argument) body.remove_prefix(1);
    }
    return filled;
}

std::expected<std::string, std::string> Macros::expand(std::string_view tex,
                                                       std::size_t& allowance) {
    constexpr int most_uses = 500;
    int uses = 0;
    std::string done;
    std::string pending;
    for (auto at = tex.find('\\'); at != std::string_view::npos; at = tex.find('\\')) {
        join_tex(done, tex.substr(0, at));
        tex.remove_prefix(at + 1);
        const std::string name(take_command_name(tex));
        const auto macro = defined_.find(name);
        if (defines(name)) {
            if (!take_definition(name, tex) || defined_.size() > limits::macros)
                return std::unexpected(
                    "A definition should read \\newcommand{\\name}[arguments]{meaning}, and there "
                    "may be " +
                    std::to_string(limits::macros) + ".");
        } else if (macro == defined_.end()) {
            done += "\\" + name;
        } else {
            auto meaning = take_use(macro->second, tex);
            if (!meaning)
                return std::unexpected("\\" + base::shorten(name) + " lacks what it applies to.");
            join_tex(*meaning, tex);
            allowance -= std::min(allowance, meaning->size() + macro->second.body.size() + 1);
            if (++uses > most_uses || done.size() + meaning->size() > limits::formula_length ||
                allowance == 0)
                return std::unexpected("\\" + base::shorten(name) +
                                       " expands without end, or too far.");
            pending = std::move(*meaning);
            tex = pending;
        }
    }
    join_tex(done, tex);
    return done;
}

}  // namespace document
