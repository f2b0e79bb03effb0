#include "document/tex/commands.hpp"

#include <algorithm>
#include <array>
#include <functional>
#include <unordered_map>
#include <utility>

#include "base/decimal.hpp"
#include "base/scripts.hpp"
#include "base/text.hpp"
#include "document/tex/environments.hpp"
#include "document/tex/looks.hpp"
#include "document/tex/symbols.hpp"

namespace document {
namespace {

using Name = std::string_view;

/// Without the braces that only hold it.
Math unwrapped(Math math) {
    while (math.kind == MathKind::row && math.parts.size() == 1)
        math = Math(std::move(math.parts.front()));
    return math;
}

Math read_fraction(TexParser& parser, Name name) {
    const bool has_bar = name.ends_with("frac");
    auto made = parser.styled({.kind = has_bar ? MathKind::fraction : MathKind::stack,
                               .parts = {parser.argument(), parser.argument()}});
    if (name.starts_with('d') || name == "cfrac") made.style = MathSize::display;
    if (name.starts_with('t')) made.style = MathSize::text;
    return has_bar ? made : in_brackets("(", std::move(made), ")");
}

Math read_root(TexParser& parser, Name /*name*/) {
    auto index = parser.optional_argument();
    auto root = parser.styled({.kind = MathKind::root, .parts = {parser.argument()}});
    if (index) root.parts.push_back(std::move(*index));
    return root;
}

Math read_fenced(TexParser& parser, Name /*name*/) {
    auto opening = parser.bracket_sign();
    auto contents = parser.row();
    if (!parser.accept_command("right")) return parser.fail("A \\left has no matching \\right.");
    auto fenced = in_brackets(std::move(opening), std::move(contents), parser.bracket_sign());
    for (auto* bracket : {&fenced.parts.front(), &fenced.parts.back()})
        bracket->colour = parser.look.colour;
    return fenced;
}

Math read_bracket(TexParser& parser, Name name) {
    float size = name.starts_with('B') ? 1.7F : 1.15F;
    if (name.substr(1).starts_with("igg")) size += 1.1F;
    return parser.styled({.kind = MathKind::bracket,
                          .text = parser.bracket_sign(),
                          .size = name == "middle" ? 0 : size});
}

/// Each command, and then its sign as MathML writes it. Those that reach across come last.
constexpr Name accent_signs =
    "hat ˆ check ˇ tilde ˜ bar ¯ vec → dot ˙ ddot ¨ acute ˊ grave ˋ breve ˘ widehat ˆ widetilde ˜ "
    "overline ‾ underline _ overrightarrow → overleftarrow ← overbrace ⏞ underbrace ⏟";

Math read_accent(TexParser& parser, Name name) {
    const auto words = base::split(accent_signs, ' ');
    const bool is_under = name.starts_with("under");
    const bool reaches = is_under || name.starts_with("over") || name.starts_with("wide");
    return parser.styled({.kind = is_under ? MathKind::under : MathKind::over,
                          .text = std::string(*std::next(std::ranges::find(words, name))),
                          .parts = {parser.argument()},
                          .size = reaches ? 0 : 0.4F,
                          .limits = name.ends_with("brace") ? Limits::stacked : Limits::beside});
}

Math read_stacked(TexParser& parser, Name name) {
    Math made{.kind = MathKind::scripts, .parts = {{}, {}, {}}};
    if (name.starts_with('x')) {
        made.parts[1] = parser.optional_argument().value_or(Math());
        made.parts[2] = parser.argument();
        made.parts[0] = parser.styled(symbol_typed(name == "xleftarrow" ? U'←' : U'→'));
        made.parts[0].size = 1;
    } else {
        made.parts[name == "underset" ? 1 : 2] = parser.argument();
        made.parts[0] = unwrapped(parser.argument());
    }
    made.parts[0].limits = Limits::stacked;
    return made;
}

Math read_operator(TexParser& parser, Name name) {
    const bool is_named = name == "operatorname";
    const auto limits =
        !is_named || parser.accept("*") ? Limits::stacked_in_display : Limits::beside;
    auto made = is_named ? read_text(parser, "text") : unwrapped(parser.argument());
    const auto is_letter = [](const Math& part) { return part.kind == MathKind::variable; };
    if (made.kind == MathKind::row && std::ranges::all_of(made.parts, is_letter))
        made = parser.styled({.kind = MathKind::word, .text = linear_text(made)});
    if (made.kind == MathKind::word) made.kind = MathKind::function;
    made.limits = limits;
    return made;
}

Math read_class(TexParser& parser, Name name) {
    auto made = unwrapped(parser.argument());
    if (!made.parts.empty() || name == "ensuremath" || name == "mathnormal" || name == "smash" ||
        name == "mathclap")
        return made;
    if (name == "mathrel") made.kind = MathKind::relation;
    if (name == "mathbin") made.kind = MathKind::binary;
    const bool has_margins = made.kind == MathKind::relation || made.kind == MathKind::binary;
    if (has_margins && name != "mathrel" && name != "mathbin") made.kind = MathKind::sign;
    return made;
}

Math read_negated(TexParser& parser, Name /*name*/) {
    auto made = parser.argument();
    auto joined = base::composed(made.text + "\u0338");
    if (!made.parts.empty() || base::decode(joined).size() != 1)
        return parser.styled({.kind = MathKind::cancelled, .parts = {std::move(made)}});
    made.text = std::move(joined);
    return made;
}

Math read_modulus(TexParser& parser, Name name) {
    auto word = parser.styled(
        {.kind = name == "bmod" ? MathKind::binary : MathKind::function, .text = "mod"});
    if (name == "bmod") return word;
    Math made{
        .parts = {{.kind = MathKind::space, .size = 0.6F}, std::move(word), parser.argument()}};
    if (name == "mod") return made;
    made.parts.insert(made.parts.begin() + 1, parser.styled(symbol_typed('(')));
    made.parts.push_back(parser.styled(symbol_typed(')')));
    return made;
}

Math read_wrapped(TexParser& parser, Name name) {
    if (name.ends_with("phantom"))
        return {.kind = MathKind::phantom,
                .text = name == "phantom" ? "" : std::string(1, name[0]),
                .parts = {parser.argument()}};
    if (name == "fbox")
        return parser.styled({.kind = MathKind::boxed, .parts = {read_text(parser, "text")}});
    return parser.styled({.kind = name == "boxed" ? MathKind::boxed : MathKind::cancelled,
                          .parts = {parser.argument()}});
}

Math read_space(TexParser& parser, Name /*name*/) {
    constexpr auto ems_in = std::to_array<std::pair<Name, double>>({{"em", 1},
                                                                    {"ex", 0.43},
                                                                    {"pt", 0.1},
                                                                    {"px", 0.06},
                                                                    {"mm", 0.28},
                                                                    {"cm", 2.8},
                                                                    {"in", 7.2},
                                                                    {"mu", 0.056}});
    parser.accept("*");
    auto length = base::trim(parser.raw_argument());
    const auto number =
        base::from_plain(base::trim(base::take_while(length, std::not_fn(base::is_letter))));
    for (const auto& [unit, ems] : ems_in) {
        if (number && unit == length)
            return {.kind = MathKind::space,
                    .size = static_cast<float>(std::clamp(*number * ems, -1.0, 4.0))};
    }
    return parser.fail("A length should look like 1em or 5mm.");
}

Math read_misplaced(TexParser& parser, Name name) {
    return parser.fail("\\" + std::string(name) + " is out of place.");
}

using Reader = Math (*)(TexParser&, Name);

constexpr Name ignored_commands =
    "hfill tiny scriptsize footnotesize "
    "nonumber notag mathstrut strut relax allowbreak nobreak small normalsize large Large LARGE "
    "huge Huge";

const std::unordered_map<Name, Reader>& readers() {
    static const auto all = [] {
        const auto groups = std::to_array<std::pair<Name, Reader>>({
            {"frac dfrac tfrac cfrac binom dbinom tbinom", read_fraction},
            {"sqrt", read_root},
            {"left", read_fenced},
            {"middle big bigl bigr bigm Big Bigl Bigr Bigm bigg biggl biggr biggm Bigg Biggl Biggr "
             "Biggm",
             read_bracket},
            {"overset underset stackrel xrightarrow xleftarrow", read_stacked},
            {"operatorname mathop", read_operator},
            {"mathrel mathbin mathord mathopen mathclose ensuremath smash mathclap mathnormal",
             read_class},
            {"not", read_negated},
            {"bmod pmod mod", read_modulus},
            {"fbox boxed cancel bcancel xcancel phantom hphantom vphantom", read_wrapped},
            {"hspace mspace", read_space},
            {"begin substack displaylines", read_environment},
            {text_commands, read_text},
            {lettering_commands, read_lettering},
            {"right end \\ cr newline hline over choose atop limits nolimits tag label require",
             read_misplaced},
            {look_switches, read_misplaced},
            {ignored_commands, read_misplaced},
        });
        std::unordered_map<Name, Reader> by_name;
        for (const auto& [names, reader] : groups) {
            for (const auto name : base::split(names, ' ')) by_name[name] = reader;
        }
        const auto accents = base::split(accent_signs, ' ');
        for (std::size_t at = 0; at < accents.size(); at += 2) by_name[accents[at]] = read_accent;
        return by_name;
    }();
    return all;
}

}  // namespace

bool is_command(std::string_view name) { return readers().contains(name) || symbol_named(name); }

Math read_command(TexParser& parser, std::string_view name) {
    if (const auto found = readers().find(name); found != readers().end())
        return found->second(parser, name);
    // A line may end in the backslash of "\ ", whose space has been trimmed.
    if (auto symbol = symbol_named(name.empty() ? " " : name))
        return parser.styled(std::move(*symbol));
    parser.note_unknown(name);
    return {.kind = MathKind::sign};
}

bool take_switch(TexParser& parser, Math& row) {
    auto after = parser.rest;
    const auto name = base::take(after, "\\") ? take_command_name(after) : "";
    const auto found = readers().find(name);
    if (found == readers().end() || found->second != read_misplaced || name == "hline")
        return false;
    parser.rest = after;
    if (name.ends_with("limits") && !row.parts.empty()) {
        auto& last = row.parts.back();
        (last.kind == MathKind::scripts ? last.parts[0] : last).limits =
            name == "limits" ? Limits::stacked : Limits::beside;
    } else if (name == "tag") {
        const bool is_bare = parser.accept("*");
        const auto words = linear_text(read_text(parser, "text"));
        parser.tag = {.kind = MathKind::tag, .text = is_bare ? words : "(" + words + ")"};
    } else if (name == "label" || name == "require") {
        parser.raw_argument();
    } else {
        switch_look(parser, name);
    }
    return true;
}

}  // namespace document
