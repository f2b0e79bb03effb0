#include "document/tex/parser.hpp"

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "document/tex/symbols.hpp"

namespace document {
namespace {

constexpr int deepest_formula = 24;

/// Whether a sign after `row` has no term on its left, as the minus in "= −3".
bool expects_term(const Math& row, bool follows_term) {
    const auto parts = row.parts.rbegin();
    const auto last = std::find_if(parts, row.parts.rend(),
                                   [](const Math& part) { return part.kind != MathKind::space; });
    if (last == row.parts.rend())
        return !follows_term && (row.parts.empty() || !parts->is_wide_space());
    const auto& head = last->kind == MathKind::scripts ? last->parts[0] : *last;
    if (head.kind == MathKind::sign || head.kind == MathKind::bracket)
        return !head.text.empty() && std::string_view("([{⟨⌊⌈,;:/").contains(head.text);
    return head.kind == MathKind::binary || head.kind == MathKind::relation ||
           head.kind == MathKind::large || head.kind == MathKind::function;
}

bool is_prime(const Math& part) { return part.kind == MathKind::sign && part.text == "′"; }

}  // namespace

std::string_view take_command_name(std::string_view& tex) {
    const auto name = base::take_while(tex, base::is_letter);
    if (!name.empty() || tex.empty()) return name;
    const auto start = tex;
    base::take_character(tex);
    return start.substr(0, start.size() - tex.size());
}

void TexParser::note_unknown(std::string_view command) {
    const auto message = "\\" + base::shorten(command) + " is not a known command.";
    if (!std::ranges::contains(faults, message)) faults.push_back(message);
}

Math TexParser::fail(const std::string& message) {
    if (!has_failed_) faults.push_back(message);
    // So that an author hears of them all at once.
    for (auto at = rest.find('\\'); at != std::string_view::npos; at = rest.find('\\')) {
        rest.remove_prefix(at + 1);
        if (const auto name = take_command_name(rest); !commands_.has(name)) note_unknown(name);
    }
    rest = {};
    has_failed_ = true;
    return {};
}

bool TexParser::accept(std::string_view sign) {
    base::take_while(rest, base::is_space);
    return base::take(rest, sign);
}

bool TexParser::accept_command(std::string_view name) {
    base::take_while(rest, base::is_space);
    auto after = rest;
    if (!base::take(after, "\\") || take_command_name(after) != name) return false;
    rest = after;
    return true;
}

bool TexParser::at_end_of_row() {
    base::take_while(rest, base::is_space);
    if (rest.empty() || rest.front() == '}' || (rest.front() == '&' && open_tables > 0))
        return true;
    if (rest.front() == ']') return depth_ == bracket_depth_;
    auto next = rest;
    const auto name = base::take(next, "\\") ? take_command_name(next) : "";
    return name == "right" || name == "end" || name == "\\" || name == "cr" || name == "newline";
}

Math TexParser::row(bool follows_term) {
    const auto around = look;
    Math result;
    while (!at_end_of_row()) {
        if (rest.starts_with('^') || rest.starts_with('_') || rest.starts_with('\'') ||
            rest.starts_with("’")) {
            attach_script(result);
        } else if (take_infix(result) || commands_.take_switch(*this, result)) {
            continue;
        } else {
            const auto style = std::exchange(look.style, MathSize::unset);
            auto part = atom(false);
            look.style = style;
            if (part.style == MathSize::unset) part.style = style;
            if (part.kind == MathKind::binary && expects_term(result, follows_term))
                part.kind = MathKind::sign;
            result.parts.push_back(std::move(part));
        }
    }
    look = around;
    return result;
}

/// `a \over b` and `n \choose k`, which take in the whole row.
bool TexParser::take_infix(Math& row) {
    const bool chooses = accept_command("choose");
    const bool has_bar = !chooses && accept_command("over");
    if (!chooses && !has_bar && !accept_command("atop")) return false;
    Math below;
    if (++depth_ < deepest_formula) {
        below = this->row();
    } else {
        fail("The formula is nested too deeply.");
    }
    --depth_;
    auto joined = styled({.kind = has_bar ? MathKind::fraction : MathKind::stack,
                          .parts = {std::move(row), std::move(below)}});
    row = {.parts = {chooses ? in_brackets("(", std::move(joined), ")") : std::move(joined)}};
    return true;
}

void TexParser::attach_script(Math& row) {
    if (row.parts.empty()) row.parts.emplace_back();
    auto& base = row.parts.back();
    if (base.kind != MathKind::scripts) {
        const auto style = base.style;
        base = {.kind = MathKind::scripts, .parts = {std::move(base), {}, {}}, .style = style};
    }
    const char32_t mark = base::take_character(rest);
    auto& script = base.parts[mark == '_' ? 1 : 2];
    const bool has_only_primes =
        script.kind == MathKind::row && std::ranges::all_of(script.parts, is_prime);
    if (mark == '^' || mark == '_') {
        if (!has_only_primes) fail("A term has two powers or two subscripts.");
        const auto style = std::exchange(look.style, MathSize::unset);
        auto added = argument();
        look.style = style;
        if (added.kind == MathKind::binary) added.kind = MathKind::sign;
        if (script.empty()) {
            script = std::move(added);
        } else {
            script.parts.push_back(std::move(added));
        }
    } else {
        if (script.kind != MathKind::row) script = {.parts = {std::move(script)}};
        script.parts.push_back(styled({.kind = MathKind::sign, .text = "′"}));
    }
}

Math TexParser::argument() {
    return at_end_of_row() ? fail("A command lacks what it applies to.") : atom(true);
}

std::optional<Math> TexParser::optional_argument() {
    if (!accept("[")) return std::nullopt;
    const int around = std::exchange(bracket_depth_, depth_);
    auto inside = row();
    bracket_depth_ = around;
    if (!accept("]")) fail("A [ is not closed.");
    return inside;
}

std::string_view TexParser::raw_argument() {
    if (!accept("{")) {
        fail("A command needs its words in braces.");
        return {};
    }
    const auto inside = take_group(rest);
    if (!inside) fail("A { is not closed.");
    return inside.value_or("");
}

std::string TexParser::bracket_sign() {
    if (accept(".")) return "";
    auto sign = at_end_of_row() && !rest.starts_with(']') ? "" : atom(true).text;
    if (sign == "<" || sign == ">") return sign == "<" ? "⟨" : "⟩";
    if (sign == "∣") return "|";
    if (sign.empty() || !std::string_view("()[]{}|‖⟨⟩⌊⌋⌈⌉/").contains(sign))
        fail(R"(A bracket is missing after \left, \right or \big.)");
    return sign;
}

Math TexParser::styled(Math token) const {
    token.bold = look.bold;
    token.colour = look.colour;
    if (token.kind != MathKind::variable && token.kind != MathKind::number) return token;
    token.face = look.face.value_or(token.face);
    if (look.alphabet == 0) return token;
    auto letters = base::decode(token.text);
    for (auto& letter : letters) letter = letter_in(look.alphabet, letter);
    return {.kind = token.kind,
            .text = base::encode(letters),
            .bold = look.bold,
            .colour = look.colour};
}

Math TexParser::atom(bool single_character) {
    if (depth_ >= deepest_formula) return fail("The formula is nested too deeply.");
    ++depth_;
    Math result;
    if (base::take(rest, "{")) {
        result = row();
        if (!base::take(rest, "}")) fail("A { is not closed.");
    } else if (base::take(rest, "\\")) {
        result = commands_.read(*this, take_command_name(rest));
    } else if (base::take(rest, "~")) {
        result = symbol_named(" ").value_or(Math());
    } else if (base::is_digit(rest.front()) && !single_character) {
        result = styled(number());
    } else {
        result = styled(symbol_typed(base::take_character(rest)));
    }
    --depth_;
    return result;
}

Math TexParser::number() {
    std::string digits(base::take_while(rest, base::is_digit));
    while (true) {
        auto after = rest;
        const bool is_point = base::take(after, ".") || base::take(after, "{.}");
        const bool is_braced = !is_point && base::take(after, "{,}");
        if (!is_point && !is_braced && !base::take(after, ",")) break;
        const auto group = base::take_while(after, base::is_digit);
        // A bare comma parts a list, unless it could part thousands.
        if (is_point || is_braced ? group.empty() : group.size() != 3) break;
        digits += (is_point ? "." : ",") + std::string(group);
        rest = after;
    }
    return {.kind = MathKind::number, .text = digits};
}

std::optional<std::string_view> take_group(std::string_view& tex) {
    int open = 1;
    for (std::size_t at = 0; at < tex.size(); ++at) {
        if (tex[at] == '\\') {
            ++at;
        } else if (tex[at] == '{') {
            ++open;
        } else if (tex[at] == '}' && --open == 0) {
            const auto inside = tex.substr(0, at);
            tex.remove_prefix(at + 1);
            return inside;
        }
    }
    return std::nullopt;
}

}  // namespace document
