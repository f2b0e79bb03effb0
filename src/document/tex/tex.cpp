#include "document/tex/tex.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "base/text.hpp"
#include "document/limits.hpp"

namespace document {
namespace {

constexpr int deepest_formula = 24;

struct Symbol {
    std::string_view command;
    std::string_view text;
    MathKind kind = MathKind::variable;
};

// clang-format off
constexpr auto symbols = std::to_array<Symbol>({
    {"times", "×", MathKind::binary}, {"div", "÷", MathKind::binary},
    {"cdot", "·", MathKind::binary}, {"pm", "±", MathKind::binary},
    {"approx", "≈", MathKind::relation}, {"to", "→", MathKind::relation},
    {"le", "≤", MathKind::relation}, {"leq", "≤", MathKind::relation},
    {"ge", "≥", MathKind::relation}, {"geq", "≥", MathKind::relation},
    {"ne", "≠", MathKind::relation}, {"neq", "≠", MathKind::relation},
    {"infty", "∞", MathKind::sign}, {"dots", "…", MathKind::sign}, {"%", "%", MathKind::sign},
    {"$", "$", MathKind::sign}, {"sum", "∑", MathKind::sum},
    {"log", "log", MathKind::function}, {"ln", "ln", MathKind::function},
    {"exp", "exp", MathKind::function}, {"min", "min", MathKind::function},
    {"max", "max", MathKind::function},
    {",", ",", MathKind::space}, {";", ";", MathKind::space}, {" ", ";", MathKind::space},
    {"quad", "quad", MathKind::space},
    {"alpha", "α"}, {"beta", "β"}, {"gamma", "γ"}, {"delta", "δ"}, {"epsilon", "ε"}, {"zeta", "ζ"},
    {"eta", "η"}, {"theta", "θ"}, {"iota", "ι"}, {"kappa", "κ"}, {"lambda", "λ"}, {"mu", "μ"},
    {"nu", "ν"}, {"xi", "ξ"}, {"omicron", "ο"}, {"pi", "π"}, {"rho", "ρ"}, {"sigma", "σ"},
    {"tau", "τ"}, {"upsilon", "υ"}, {"phi", "φ"}, {"chi", "χ"}, {"psi", "ψ"}, {"omega", "ω"},
    {"Gamma", "Γ", MathKind::word}, {"Delta", "Δ", MathKind::word}, {"Theta", "Θ", MathKind::word},
    {"Lambda", "Λ", MathKind::word}, {"Pi", "Π", MathKind::word}, {"Sigma", "Σ", MathKind::word},
    {"Phi", "Φ", MathKind::word}, {"Omega", "Ω", MathKind::word},
});
// clang-format on

void embolden(Math& math) {
    math.bold = true;
    for (auto& part : math.parts) embolden(part);
}

/// Whether a sign after `row` has no term on its left, as the minus in "= −3".
bool expects_term(const Math& row) {
    if (row.parts.empty()) return true;
    const auto& last = row.parts.back();
    return last.kind == MathKind::binary || last.kind == MathKind::relation ||
           (last.kind == MathKind::sign && std::string_view("([,").contains(last.text));
}

/// The first error empties the input, which unwinds every rule.
class TexParser {
public:
    explicit TexParser(std::string_view tex) : rest_(tex) {}

    std::expected<Math, std::string> run() {
        auto formula = row();
        if (!rest_.empty())
            fail(rest_.front() == '}' ? "A } has no {." : "A \\right has no \\left.");
        if (!error_.empty()) return std::unexpected(error_);
        return formula;
    }

private:
    Math fail(const std::string& message) {
        if (error_.empty()) error_ = message;
        rest_ = {};
        return {};
    }

    bool at_end_of_row() {
        base::take_while(rest_, base::is_space);
        auto next = rest_;
        return rest_.empty() || rest_.front() == '}' ||
               (base::take(next, "\\") && base::take_while(next, base::is_letter) == "right");
    }

    Math row() {
        Math result;
        while (!at_end_of_row()) {
            if (rest_.front() == '^' || rest_.front() == '_') {
                attach_script(result);
                continue;
            }
            auto part = atom(false);
            if (part.kind == MathKind::binary && expects_term(result)) part.kind = MathKind::sign;
            result.parts.push_back(std::move(part));
        }
        return result;
    }

    void attach_script(Math& row) {
        const std::size_t place = rest_.front() == '_' ? 1 : 2;
        rest_.remove_prefix(1);
        if (row.parts.empty()) row.parts.emplace_back();
        auto& base = row.parts.back();
        if (base.kind != MathKind::scripts) {
            base = {.kind = MathKind::scripts, .parts = {std::move(base), {}, {}}};
        }
        if (!base.parts[place].empty()) fail("A term has two powers or two subscripts.");
        base.parts[place] = argument();
    }

    Math argument() {
        return at_end_of_row() ? fail("A command lacks what it applies to.") : atom(true);
    }

    /// As in TeX, an argument without braces is one character: `10^23` is 10² and a 3.
    Math atom(bool single_character) {
        if (depth_ == deepest_formula) return fail("The formula is nested too deeply.");
        ++depth_;
        Math result;
        if (base::take(rest_, "{")) {
            result = row();
            if (!base::take(rest_, "}")) fail("A { is not closed.");
        } else if (base::take(rest_, "\\")) {
            result = command();
        } else if (base::is_digit(rest_.front()) && !single_character) {
            result = number();
        } else {
            result = character();
        }
        --depth_;
        return result;
    }

    Math number() {
        std::string digits(base::take_while(rest_, base::is_digit));
        while (true) {
            auto after = rest_;
            const bool is_point = base::take(after, ".");
            if (!is_point && !base::take(after, ",") && !base::take(after, "{,}")) break;
            const auto group = base::take_while(after, base::is_digit);
            if (is_point ? group.empty() : group.size() != 3) break;
            digits += (is_point ? "." : ",") + std::string(group);
            rest_ = after;
        }
        return {.kind = MathKind::number, .text = digits};
    }

    Math character() {
        char32_t c = base::take_character(rest_);
        if (c == U'-' || c == U'–') c = U'−';
        if (c == U'\'' || c == U'’') c = U'′';
        auto kind = MathKind::sign;
        if (c < 0x80 && base::is_digit(static_cast<char>(c))) kind = MathKind::number;
        if (c < 0x80 && base::is_letter(static_cast<char>(c))) kind = MathKind::variable;
        if (std::u32string_view(U"+−×÷·±").contains(c)) kind = MathKind::binary;
        if (std::u32string_view(U"=<>≈≤≥≠→").contains(c)) kind = MathKind::relation;
        return {.kind = kind, .text = base::encode({&c, 1})};
    }

    Math command() {
        std::string name(base::take_while(rest_, base::is_letter));
        if (name.empty() && !rest_.empty())
            name = base::encode(std::u32string(1, base::take_character(rest_)));
        if (name == "sqrt" && rest_.starts_with('['))
            return fail("\\sqrt draws only square roots.");
        if (name == "frac") return {.kind = MathKind::fraction, .parts = {argument(), argument()}};
        if (name == "sqrt") return {.kind = MathKind::root, .parts = {argument()}};
        if (name == "text" || name == "mathrm") return words();
        if (name == "left") return fenced();
        if (name == "mathbf") {
            auto contents = argument();
            embolden(contents);
            return contents;
        }
        const auto symbol = std::ranges::find(symbols, name, &Symbol::command);
        if (symbol == symbols.end()) return fail("\\" + name + " is not a known command.");
        return {.kind = symbol->kind, .text = std::string(symbol->text)};
    }

    Math words() {
        const bool opened = base::take(rest_, "{");
        std::string text(base::take_while(rest_, [](char c) { return c != '}'; }));
        if (!opened || !base::take(rest_, "}")) return fail("\\text needs its words in braces.");
        std::erase(text, '\\');
        return {.kind = MathKind::word, .text = text};
    }

    Math fenced() {
        const bool round = base::take(rest_, "(");
        if (!round && !base::take(rest_, "[")) return fail("\\left takes ( or [.");
        auto contents = row();
        if (!base::take(rest_, round ? "\\right)" : "\\right]")) {
            return fail("A \\left has no matching \\right.");
        }
        return {.kind = MathKind::fenced, .text = round ? "()" : "[]", .parts = {contents}};
    }

    std::string_view rest_;
    std::string error_;
    int depth_ = 0;
};

std::string bracketed_if_compound(const Math& math) {
    if (math.kind == MathKind::row && math.parts.size() == 1) {
        return bracketed_if_compound(math.parts.front());
    }
    const bool compound = math.kind == MathKind::row || math.kind == MathKind::fraction;
    return compound ? "(" + linear_text(math) + ")" : linear_text(math);
}

std::string linear_scripts(const Math& math) {
    auto text = bracketed_if_compound(math.parts[0]);
    const bool is_function = math.parts[0].kind == MathKind::function;
    if (is_function) text.pop_back();
    if (!math.parts[1].empty()) {
        text += (is_function ? "" : "_") + bracketed_if_compound(math.parts[1]);
    }
    if (!math.parts[2].empty()) {
        const auto power = bracketed_if_compound(math.parts[2]);
        text += power == "*" ? power : "^" + power;
    }
    return is_function ? text + " " : text;
}

bool is_factor(const Math& math) {
    using enum MathKind;
    return std::ranges::contains(std::array{row, number, variable, fraction, root, scripts, fenced},
                                 math.kind);
}

std::string linear_row(const Math& row) {
    std::string text;
    for (const auto& part : row.parts) {
        // Side by side, 2 and ½ would read as 21/2, and ½ and x as 1/2x.
        const bool is_fraction = part.kind == MathKind::fraction;
        if (is_fraction && !text.empty() && base::is_digit(text.back())) text += ' ';
        const bool multiplies =
            is_fraction && &part != &row.parts.back() && is_factor(*std::next(&part));
        // Without brackets, 1 ÷ ½ and log ¾ would read as something else.
        const bool binds =
            text.ends_with("÷ ") || text.ends_with("log ") || text.ends_with("log10 ");
        text += binds || multiplies ? bracketed_if_compound(part) : linear_text(part);
    }
    return text;
}

}  // namespace

std::expected<Math, std::string> parse_tex(std::string_view tex) {
    auto formula = TexParser(tex).run();
    if (formula && tex.size() > limits::formula_length)
        return std::unexpected("The formula is too long. Split it into several.");
    return formula;
}

std::string linear_text(const Math& math) {
    switch (math.kind) {
        case MathKind::row: return linear_row(math);
        case MathKind::binary:
        case MathKind::relation: return " " + math.text + " ";
        case MathKind::function: return math.text + " ";
        case MathKind::space: return " ";
        case MathKind::fraction:
            return bracketed_if_compound(math.parts[0]) + "/" +
                   bracketed_if_compound(math.parts[1]);
        case MathKind::root: return "√" + bracketed_if_compound(math.parts[0]);
        case MathKind::scripts: return linear_scripts(math);
        case MathKind::fenced: return math.text[0] + linear_text(math.parts[0]) + math.text[1];
        default: return math.text;
    }
}

}  // namespace document
