#include "document/tex/environments.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "base/text.hpp"

namespace document {
namespace {

struct Environment {
    std::string_view names;
    std::string_view columns;  ///< empty if they follow its name
    MathSize style = MathSize::text;
    std::string_view opening;
    std::string_view closing;
};

constexpr auto environments = std::to_array<Environment>({
    {"aligned,align,split,flalign,alignat,alignedat", "RL", MathSize::display},
    {"eqnarray", "rcl", MathSize::display},
    {"gathered,gather,multline,equation,displaymath", "c", MathSize::display},
    {"array", ""},
    {"cases", "l", MathSize::text, "{"},
    {"dcases", "l", MathSize::display, "{"},
    {"rcases", "l", MathSize::text, "", "}"},
    {"matrix", "c"},
    {"smallmatrix", "c", MathSize::script},
    {"pmatrix", "c", MathSize::text, "(", ")"},
    {"bmatrix", "c", MathSize::text, "[", "]"},
    {"Bmatrix", "c", MathSize::text, "{", "}"},
    {"vmatrix", "c", MathSize::text, "|", "|"},
    {"Vmatrix", "c", MathSize::text, "‖", "‖"},
});

bool take_line_end(TexParser& parser) {
    if (!parser.accept_command("\\") && !parser.accept_command("cr") &&
        !parser.accept_command("newline"))
        return false;
    // Extra room, as in \\[4pt], which our lines have already.
    auto after = parser.rest;
    if (!base::take(after, "[") || base::take_while(after, [](char c) {
                                       return base::is_digit(c) || c == '.' || c == '-' || c == ' ';
                                   }).empty())
        return true;
    if (base::take_while(after, base::is_letter).size() == 2 && base::take(after, "]"))
        parser.rest = after;
    return true;
}

Math read_table(TexParser& parser, std::string columns, MathSize style) {
    auto table =
        parser.styled({.kind = MathKind::table, .text = std::move(columns), .style = style});
    const bool aligns = table.text == "RL";
    do {
        Math line;
        while (parser.accept_command("hline")) ++line.size;
        do {
            line.parts.push_back(parser.row(aligns && line.parts.size() % 2 == 1));
        } while (parser.open_tables > 0 && parser.accept("&"));
        if (line.parts.size() == 1 && line.parts.front().empty()) line.parts.clear();
        if (auto tag = std::exchange(parser.tag, std::nullopt))
            line.parts.push_back(std::move(*tag));
        if (!line.parts.empty() || line.size > 0) table.parts.push_back(std::move(line));
    } while (take_line_end(parser));
    return table;
}

/// A table of one cell is only its contents, which can then break across lines.
Math simplified(Math table, TexParser& parser) {
    if (table.parts.size() > 1) return table;
    auto cells = table.parts.empty() ? std::vector<Math>() : table.parts.front().parts;
    const bool has_tag = !cells.empty() && cells.back().kind == MathKind::tag;
    if (cells.size() > (has_tag ? 2 : 1)) return table;
    if (has_tag) parser.tag = cells.back();
    return cells.size() == (has_tag ? 1 : 0) ? Math() : cells.front();
}

std::string read_columns(TexParser& parser) {
    std::string columns(parser.raw_argument());
    std::erase_if(columns, base::is_space);
    while (columns.contains("@{}")) columns.erase(columns.find("@{}"), 3);
    if (columns.find_first_not_of("lcr|") == std::string::npos &&
        columns.find_first_of("lcr") != std::string::npos)
        return columns;
    parser.fail("An array’s columns should look like {l|cr}.");
    return "c";
}

}  // namespace

Math read_environment(TexParser& parser, std::string_view command) {
    if (command != "begin") {
        if (!parser.accept("{")) return parser.fail("A command lacks what it applies to.");
        auto table = read_table(parser, "c", MathSize::unset);
        return parser.accept("}") ? table : parser.fail("A { is not closed.");
    }
    const auto written = parser.raw_argument();
    const auto name = written.substr(0, written.find('*'));
    const auto known = std::ranges::find_if(environments, [&](const Environment& each) {
        return std::ranges::contains(base::split(each.names, ','), name);
    });
    if (known == environments.end())
        return parser.fail(base::quote(base::shorten(written)) + " is not a known environment.");
    // Where it sits on the line, or how a matrix's columns align.
    for (const auto* option : {"[t]", "[b]", "[c]", "[l]", "[r]"}) base::take(parser.rest, option);
    if (name.ends_with("at")) parser.raw_argument();

    ++parser.open_tables;
    auto around = std::exchange(parser.tag, std::nullopt);
    auto table = read_table(
        parser, known->columns.empty() ? read_columns(parser) : std::string(known->columns),
        known->style);
    parser.tag = std::move(around);
    --parser.open_tables;
    if (!parser.accept_command("end") || parser.raw_argument() != written)
        return parser.fail("\\begin{" + std::string(written) + "} has no matching \\end.");
    if (known->opening.empty() && known->closing.empty())
        return known->style == MathSize::display ? simplified(std::move(table), parser) : table;
    return in_brackets(std::string(known->opening), std::move(table), std::string(known->closing));
}

Math read_lines(TexParser& parser) {
    // Outside an environment, people still write lines as if they were in one.
    const auto start = parser;
    auto whole = parser.row();
    if (take_line_end(parser)) {
        parser = start;
        ++parser.open_tables;
        whole = read_table(parser, "RL", MathSize::unset);
        const auto has_one_cell = [](const Math& line) {
            return line.parts.size() < 2 || line.parts[1].kind == MathKind::tag;
        };
        if (std::ranges::all_of(whole.parts, has_one_cell)) whole.text = "c";
        whole = {.parts = {simplified(std::move(whole), parser)}};
    }
    while (whole.parts.size() == 1 && whole.parts.front().kind == MathKind::row &&
           whole.parts.front().style == MathSize::unset)
        whole = Math(std::move(whole.parts.front()));
    if (parser.tag) whole.parts.push_back(*parser.tag);
    return whole;
}

}  // namespace document
