#include "subjects/chess/board/diagram.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdlib>
#include <map>

#include "base/text.hpp"
#include "document/resolve.hpp"
#include "subjects/chess/rules/fen.hpp"

namespace chess {
namespace {

struct BoardSetting {
    std::string value;
    int line = 1;
};
using BoardSettings = std::map<std::string, BoardSetting, std::less<>>;

/// Lines of `name: value`. A line without a colon carries on the one before.
BoardSettings read_board_settings(const document::Block& block, const base::Reporter& report) {
    constexpr auto names =
        std::to_array<std::string_view>({"position", "keep", "moves", "side", "show", "caption"});
    BoardSettings settings;
    BoardSetting* open = nullptr;
    int line = block.line - 1;
    for (auto text : base::split(block.source, '\n')) {
        ++line;
        auto rest = text;
        const auto name = base::lower_case(base::take_while(rest, base::is_letter));
        if (std::ranges::contains(names, name) && base::take(rest, ":")) {
            open = &(settings[name] = {std::string(base::trim(rest)), line});
        } else if (open != nullptr && !rest.starts_with(':')) {
            open->value += ' ' + std::string(text);
        } else if (!text.empty()) {
            report(line,
                   "A line of a board starts with position, keep, moves, side, show or caption, "
                   "and a colon.");
        }
    }
    for (auto& [name, setting] : settings) setting.value = std::string(base::trim(setting.value));
    return settings;
}

/// Takes pieces of one kind off the board, those furthest from their king first.
void keep_at_most(Position& position, Piece piece, double most) {
    const auto king = std::countr_zero(position.of(Piece{piece.side, Kind::king}));
    const auto distance = [&](Square square) { return std::abs(file_of(square) - file_of(king)); };
    while (position.count(piece) > std::max(most, 0.0)) {
        auto squares = position.of(piece);
        auto furthest = take_square(squares);
        while (squares != 0)
            furthest = std::ranges::max(furthest, take_square(squares), {}, distance);
        position.remove(piece, only(furthest));
    }
}

/// From a list such as "R = rooks, p = 5".
std::expected<Position, std::string> thin_out(Position position, std::string_view limits,
                                              const expr::Scope& scope) {
    for (auto limit : base::split(limits, ',')) {
        if (limit.empty()) continue;
        const auto piece = parse_piece(limit.front());
        limit = base::trim(limit.substr(1));
        if (!piece || piece->kind == Kind::king || !base::take(limit, "="))
            return std::unexpected("keep lists pieces and how many, such as R = 1, p = pawns.");
        const auto most = expr::evaluate(limit, scope);
        if (!most) return std::unexpected(most.error());
        keep_at_most(position, *piece, *most);
    }
    return parse_fen(to_fen(position));
}

std::any read_diagram(const document::Block& block, const expr::Scope& scope,
                      const base::Reporter& report) {
    auto settings = read_board_settings(block, report);
    const auto checked = [&](const char* name, auto read, const auto& fallback) {
        if (!read) report(settings[name].line, read.error());
        return read.value_or(fallback);
    };
    const auto chosen = [&](const char* name, std::initializer_list<std::string_view> words,
                            const char* advice) -> std::uint8_t {
        if (!settings.contains(name)) return 0;
        const auto* found = std::ranges::find(words, base::lower_case(settings[name].value));
        if (found != words.end()) return static_cast<std::uint8_t>(found - words.begin());
        report(settings[name].line, advice);
        return 0;
    };

    auto start = starting_position();
    if (settings.contains("position"))
        start = checked("position", parse_fen(settings["position"].value), start);
    start = checked("keep", thin_out(start, settings["keep"].value, scope), start);
    return Diagram{
        .line = checked("moves", parse_line(settings["moves"].value, start), Line{start}),
        .viewer = Side{chosen("side", {"white", "black"}, "side should be white or black.")},
        .mode = Diagram::Mode{chosen("show", {"still", "steps", "material", "play"},
                                     "show should be still, steps, material or play.")},
        .caption = document::curl_quotes(settings["caption"].value)};
}

std::string diagram_words(const document::Block& block) {
    const auto* diagram = block.holding<Diagram>();
    return diagram == nullptr ? "" : diagram->caption + " " + diagram->line.numbered();
}

}  // namespace

constinit const document::BlockType board_block{
    .name = "board", .read = read_diagram, .words = diagram_words};

}  // namespace chess
