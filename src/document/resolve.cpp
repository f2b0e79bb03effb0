#include "document/resolve.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "base/decimal.hpp"
#include "base/text.hpp"
#include "document/limits.hpp"

namespace document {
namespace {

using TextOrError = std::expected<std::string, std::string>;

std::string on_one_line(std::string_view text) {
    std::string line(text);
    std::ranges::replace(line, '\n', ' ');
    return line;
}

/// `index ? first / second / third`, counted from 0.
TextOrError choose_words(std::string_view index, std::string_view words, const expr::Scope& scope) {
    return expr::evaluate(index, scope).and_then([&](double value) -> TextOrError {
        const auto options = base::split(words, '/');
        const double place = scope.form_only ? 0 : std::round(value);
        if (place < 0 || place >= static_cast<double>(options.size())) {
            return std::unexpected("There is no choice number " + base::format(value) + ".");
        }
        return std::string(options[static_cast<std::size_t>(place)]);
    });
}

/// So that its comma and its spaces stay part of the number.
std::string number_in_tex(std::string_view number) {
    std::string tex;
    for (const char32_t c : base::decode(number)) {
        const auto place = std::u32string_view(U",$\u00A0’").find(c);
        tex += place == std::u32string_view::npos
                   ? base::encode({&c, 1})
                   : std::array{"{,}", "\\$", "\\,", "\\text{’}"}.at(place);
    }
    return tex;
}

TextOrError compute(std::string_view field, const expr::Scope& scope,
                    std::span<const std::string> exact, bool is_tex) {
    if (const auto mark = field.find('?'); mark != std::string_view::npos) {
        return choose_words(field.substr(0, mark), field.substr(mark + 1), scope);
    }
    if (field.starts_with('#'))
        return std::unexpected("An id goes at the very end of a heading, a title or an item.");
    const auto colon = field.find(':');
    const auto style =
        colon == std::string_view::npos
            ? base::NumberFormat{.notation = scope.notation}
            : base::parse_format(base::trim(field.substr(colon + 1)), scope.notation);
    if (!style) return std::unexpected(base::format_advice);
    const auto expression = base::trim(field.substr(0, colon));
    return expr::evaluate(expression, scope).transform([&](double value) {
        auto shown = *style;
        const int decimals = shown.decimals.value_or(0) + (shown.percent ? 2 : 0);
        if (std::ranges::contains(exact, expression) && base::round_to(value, decimals) != value)
            shown.decimals.reset();
        return is_tex ? number_in_tex(base::format(value, shown)) : base::format(value, shown);
    });
}

struct Filler {
    const expr::Scope& scope;
    const base::Reporter& report;
    std::span<const std::string> exact;
    std::string_view unknown = "?";

    std::string operator()(std::string_view text, bool is_tex, int line) const {
        const std::string_view opener = is_tex ? "\\val{" : "{";
        std::string filled;
        for (auto at = text.find(opener); at != std::string_view::npos; at = text.find(opener)) {
            filled += text.substr(0, at);
            line += static_cast<int>(std::ranges::count(text.substr(0, at), '\n'));
            text.remove_prefix(at + opener.size());
            if (!is_tex && base::take(text, "{")) {
                filled += '{';
                continue;
            }
            const auto field = base::take_while(text, [](char c) { return c != '}'; });
            const auto shown =
                base::take(text, "}")
                    ? compute(field, scope, exact, is_tex)
                    : std::unexpected("Its { is not closed. To show a brace, write {{.");
            const bool is_set = !is_tex && field.contains(',') &&
                                field.find_first_of("(:?") == std::string_view::npos;
            if (!shown)
                report(line, "In {" + base::shorten(on_one_line(field)) + "}: " + shown.error() +
                                 (is_set ? " To show a brace, write {{." : ""));
            line += static_cast<int>(std::ranges::count(field, '\n'));
            const auto words = shown.value_or(std::string(unknown));
            // Braces keep a number whole where TeX would take one character, as in 10^\val{x}.
            filled += is_tex ? "{" + words + "}" : words;
        }
        filled += text;
        std::ranges::replace(filled, plain_brace, '{');
        return on_one_line(filled);
    }
};

class Resolver {
public:
    Resolver(expr::Scope& scope, const base::Reporter& report, std::span<const std::string> exact)
        : scope_(scope), report_(report), fill_{scope, report, exact} {}

    void resolve_all(Blocks& blocks) {
        for (auto& block : blocks) resolve_one(block);
        std::erase_if(blocks, [](const Block& block) { return block.kind == BlockKind::values; });
    }

private:
    void resolve_one(Block& block) {
        if (block.kind == BlockKind::values) assign(block);
        if (block.type != nullptr) block.content = block.type->read(block, scope_, report_);
        if (block.kind == BlockKind::formula) block.source = fill_(block.source, true, block.line);
        if (block.kind == BlockKind::callout) {
            auto inner_scope = scope_;
            Resolver inner(inner_scope, report_, fill_.exact);
            inner.resolve_all(block.children);
            inner.resolve_text(block);
        } else {
            resolve_text(block);
            resolve_all(block.children);
        }
    }

    void assign(const Block& values) {
        for (const auto& [name, expression, line, decimals] : read_assignments(values, report_)) {
            if (scope_.values.size() >= limits::values && !scope_.values.contains(name)) {
                report_(line,
                        "Only " + std::to_string(limits::values) + " values may be named at once.");
                return;
            }
            const auto value = expr::evaluate(expression, scope_);
            if (!value) report_(line, name + ": " + value.error());
            scope_.values[name] = value.value_or(0);
        }
    }

    void resolve_text(Block& block) {
        char previous = ' ';
        for (auto& span : block.text) {
            if (!span.code && !span.is_break)
                span.text = fill_(span.text, span.math, std::max(span.line, block.line));
            if (!span.code && !span.math) span.text = curl_quotes(span.text, previous);
            if (!span.text.empty()) previous = span.text.back();
        }
    }

    expr::Scope& scope_;
    const base::Reporter& report_;
    Filler fill_;
};

}  // namespace

std::vector<Assignment> read_assignments(const Block& values, const base::Reporter& report) {
    std::vector<Assignment> assignments;
    int line = values.line - 1;
    for (auto text : base::split(values.source, '\n')) {
        ++line;
        text = base::trim(text.substr(0, text.find('#')));
        if (text.empty()) continue;
        const auto name = base::take_while(text, base::is_name_character);
        std::optional<int> decimals;
        if (text.size() > 2 && text[0] == '(' && base::is_digit(text[1]) && text[2] == ')') {
            decimals = text[1] - '0';
            text.remove_prefix(3);
        }
        text = base::trim(text);
        if (name.empty() || !base::is_letter(name.front()) || !base::take(text, "=")) {
            report(line,
                   "A line of values should read name = expression. A name has the letters a to z, "
                   "digits and _.");
            continue;
        }
        const auto lowered = base::lower_case(name);
        const bool is_keyword = lowered == "answer" || lowered == "require";
        assignments.push_back({is_keyword ? lowered : std::string(name),
                               std::string(base::trim(text)), line, decimals});
    }
    return assignments;
}

void resolve(Blocks& blocks, expr::Scope& scope, const base::Reporter& report,
             std::span<const std::string> exact) {
    Resolver(scope, report, exact).resolve_all(blocks);
}

bool computes(std::string_view field, const expr::Scope& scope) {
    return compute(field, scope, {}, false).has_value();
}

std::string fill_words(std::string_view text, int line, const expr::Scope& scope,
                       const base::Reporter& report, std::string_view unknown) {
    return curl_quotes(Filler{scope, report, {}, unknown}(text, false, line));
}

std::string curl_quotes(std::string_view text, char previous) {
    const auto is_plain = [](char c) { return c != '"' && c != '\''; };
    std::string curled;
    while (true) {
        curled += base::take_while(text, is_plain);
        if (text.empty()) return curled;
        if (!curled.empty()) previous = curled.back();
        const bool opens =
            base::is_space(previous) || previous == '(' || previous == '[' || previous == '=';
        if (text.front() == '"') {
            curled += opens ? "“" : "”";
        } else {
            curled += opens ? "‘" : "’";
        }
        text.remove_prefix(1);
    }
}

}  // namespace document
