#include "document/tex/looks.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <memory>
#include <utility>

#include "base/text.hpp"
#include "document/tex/symbols.hpp"

namespace document {
namespace {

constexpr auto named_colours = std::to_array<std::pair<std::string_view, std::uint32_t>>({
    {"black", 0},
    {"red", 0xFF0000},
    {"green", 0x008000},
    {"blue", 0x2060FF},
    {"orange", 0xE07000},
    {"purple", 0xA040D0},
    {"violet", 0xA040D0},
    {"magenta", 0xE000E0},
    {"cyan", 0x0090B0},
    {"teal", 0x008080},
    {"brown", 0xA06020},
    {"gray", 0x808080},
    {"grey", 0x808080},
});

std::uint32_t read_colour(TexParser& parser) {
    const auto name = base::lower_case(base::trim(parser.raw_argument()));
    for (const auto& [known, colour] : named_colours) {
        if (name == known) return colour;
    }
    std::uint32_t colour = 0;
    const auto* end = std::to_address(name.end());
    if (name.size() != 7 || !name.starts_with('#') ||
        std::from_chars(name.data() + 1, end, colour, 16).ptr != end)
        parser.fail(base::quote(base::shorten(name)) + " is not a known colour.");
    return colour;
}

/// Commands that mean the same end alike: \mathbf, \textbf and \bf.
void set_letters(MathLook& look, std::string_view name) {
    if (name.ends_with("rm") || name.ends_with("bf")) look.face = MathFace::upright;
    if (name.ends_with("it") || name == "emph") look.face = MathFace::italic;
    if (name.ends_with("sf")) look.face = MathFace::sans;
    if (name.ends_with("tt")) look.face = MathFace::mono;
    if (name.ends_with("bf") || name == "boldsymbol" || name == "bm" || name == "pmb")
        look.bold = true;
    if (name.contains("bb") || name == "mathds") look.alphabet = 'b';
    if (name.ends_with("cal") || name == "mathscr") look.alphabet = 'c';
    if (name == "mathfrak") look.alphabet = 'f';
}

/// Reads the inside of \text, up to the brace that closes it.
class WordReader {
public:
    explicit WordReader(TexParser& parser) : parser_(parser) {}

    Math read() {
        int open = 1;
        while (open > 0 && !parser_.rest.empty()) {
            auto& rest = parser_.rest;
            add(base::take_while(rest,
                                 [](char c) { return !std::string_view("{}\\$~").contains(c); }));
            if (base::take(rest, "~")) add(" ");
            if (base::take(rest, "\\")) {
                read_command();
            } else if (base::take(rest, "$")) {
                read_formula();
            } else if (base::take(rest, "{")) {
                ++open;
            } else if (base::take(rest, "}")) {
                --open;
            }
        }
        if (open > 0) parser_.fail("A { is not closed.");
        return row_.parts.size() == 1 ? row_.parts.front() : row_;
    }

private:
    void add(std::string_view words) {
        if (words.empty()) return;
        if (!std::exchange(in_words_, true)) {
            row_.parts.push_back(parser_.styled(
                {.kind = MathKind::word, .face = parser_.look.face.value_or(MathFace::upright)}));
        }
        row_.parts.back().text += words;
    }

    void add_part(Math part) {
        row_.parts.push_back(std::move(part));
        in_words_ = false;
    }

    void read_command() {
        auto after = parser_.rest;
        const auto name = take_command_name(after);
        if (name == "(") {
            parser_.rest = after;
            read_formula("\\)");
        } else if (const auto symbol = symbol_named(name)) {
            parser_.rest = after;
            add(symbol->kind == MathKind::space ? " " : symbol->text);
        } else {
            parser_.rest = {parser_.rest.data() - 1, parser_.rest.size() + 1};
            add_part(parser_.argument());
        }
    }

    void read_formula(std::string_view closing = "$") {
        const auto whole = parser_.rest;
        const auto end = whole.find(closing);
        if (end > whole.find('}') && whole.find('{') > whole.find('}')) {
            add(closing == "$" ? "$" : "(");
            return;
        }
        const auto around = std::exchange(parser_.look, {.colour = parser_.look.colour});
        parser_.rest = whole.substr(0, end);
        add_part(parser_.row());
        parser_.look = around;
        if (end == std::string_view::npos || !parser_.rest.empty())
            parser_.fail("A formula inside \\text is not closed.");
        if (!parser_.has_failed()) parser_.rest = whole.substr(end + closing.size());
    }

    TexParser& parser_;
    Math row_;
    bool in_words_ = false;
};

}  // namespace

Math read_text(TexParser& parser, std::string_view name) {
    if (!parser.accept("{"))
        return parser.fail("\\" + std::string(name) + " needs its words in braces.");
    const auto around = parser.look;
    parser.look.face.reset();
    set_letters(parser.look, name);
    auto words = WordReader(parser).read();
    parser.look = around;
    return words;
}

Math read_lettering(TexParser& parser, std::string_view name) {
    // A unit or a name, such as km/h or Var, is one word.
    if (auto inside = parser.rest; name == "mathrm" && base::take(inside, "{")) {
        const auto words = take_group(inside).value_or("");
        if (words.size() > 1 && words.find_first_of("\\^_{") == std::string_view::npos)
            return read_text(parser, name);
    }
    const auto around = parser.look;
    if (name == "textcolor") parser.look.colour = read_colour(parser);
    set_letters(parser.look, name);
    auto contents = parser.argument();
    parser.look = around;
    return contents;
}

void switch_look(TexParser& parser, std::string_view name) {
    auto& look = parser.look;
    if (name == "color") {
        look.colour = read_colour(parser);
    } else if (name.ends_with("style")) {
        look.style = name.starts_with("script") ? MathSize::script : MathSize::text;
        if (name == "displaystyle") look.style = MathSize::display;
    } else if (name.size() <= 3) {
        set_letters(look, name);
    }
}

}  // namespace document
