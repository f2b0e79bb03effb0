// A course's `board` block, with the buttons that its mode calls for.

#include <algorithm>
#include <cmath>

#include "base/text.hpp"
#include "subjects/chess/board/board.hpp"
#include "subjects/chess/board/diagram.hpp"
#include "subjects/chess/contents.hpp"
#include "subjects/chess/rules/fen.hpp"
#include "ui/frame/layout.hpp"
#include "ui/plots/plot.hpp"
#include "ui/widgets/buttons.hpp"
#include "ui/widgets/labels.hpp"

namespace chess {
namespace {

using DiagramMode = Diagram::Mode;

int white_lead(const Position& position) {
    return material(position, Side::white) - material(position, Side::black);
}

std::string lead_in_words(int lead) {
    if (lead == 0) return "Material is level.";
    return side_name(lead > 0 ? Side::white : Side::black) + " leads in material by " +
           std::to_string(std::abs(lead)) + ".";
}

void tell_move(ui::Frame& frame, const Line& line, std::size_t plies, DiagramMode mode) {
    auto text = ui::led("The start.", side_name(line.start.to_move) + " moves first.");
    if (plies > 0) {
        const auto before = line.after(plies - 1);
        const auto move = line.moves[plies - 1];
        text = ui::led(numbered_san(before, move), in_words(before, move) + ".");
    }
    if (mode == DiagramMode::material)
        text.back().text += ' ' + lead_in_words(white_lead(line.after(plies)));
    ui::banner(frame, text, ui::Tone::neutral, "Move");
}

/// The whole line, with the move on the board in bold.
void list_moves(ui::Frame& frame, const Line& line, std::size_t plies) {
    if (line.moves.empty()) return;
    const auto all = line.numbered();
    ui::Text text;
    for (const auto word : base::split(all, ' '))
        text.push_back({.text = std::string(word) + ' ', .strong = text.size() + 1 == plies});
    frame.gap(10);
    ui::paragraph(frame, text,
                  {.style = ui::type::compact,
                   .colour = frame.colours().muted,
                   .strong_colour = frame.colours().accent});
}

/// Returns how many moves should now be on the board.
std::size_t step_buttons(ui::Frame& frame, std::size_t plies, std::size_t all) {
    frame.gap(10);
    const ui::Row row(frame, 8);
    if (ui::button(frame, "Back", {.name = "Back one move"}))
        plies -= std::min<std::size_t>(plies, 1);
    if (ui::button(frame, "Next", {.emphasis = ui::Emphasis::primary, .name = "Next move"}))
        plies = std::min(plies + 1, all);
    const bool at_end = plies == all;
    if (ui::button(frame, at_end ? "Start" : "End",
                   {.key = "jump", .name = at_end ? "Start again" : "End of the line"}))
        plies = at_end ? 0 : all;
    flip_button(frame);
    return plies;
}

/// Returns the move that the pointer drags to, if it does.
std::optional<std::size_t> material_plot(ui::Frame& frame, const Line& line, std::size_t plies) {
    ui::Series lead{.colour = frame.colours().accent};
    auto position = line.start;
    ui::Range range{-1, 1};
    for (std::size_t ply = 0; ply <= line.moves.size(); ++ply) {
        const double pawns = white_lead(position);
        lead.points.push_back({position.ply / 2.0, pawns});
        range = ui::widened(range, pawns);
        if (ply < line.moves.size()) position = play(position, line.moves[ply]);
    }
    const ui::Range moves{lead.points.front().x, lead.points.back().x + 0.5};
    const ui::Marker here{lead.points[plies], frame.colours().second};
    frame.gap(14);
    const auto dragged =
        ui::plot(frame, {.name = "Material balance",
                         .description = "At the end: " + lead_in_words(white_lead(position)),
                         .x = {.label = "Move", .range = moves, .whole = true},
                         .y = {.label = "White’s lead in material (pawns)",
                               .range = ui::round_range(range.low - 1, range.high, 2)},
                         .height = 200,
                         .series = {lead},
                         .markers = {here},
                         .draggable = true});
    return dragged.transform([&](ui::DataPoint point) {
        return std::min(static_cast<std::size_t>(std::max(2 * (point.x - moves.low) + 0.5, 0.0)),
                        line.moves.size());
    });
}

/// What a diagram shows is kept as the moves now on its board.
void remember(ui::Frame& frame, ui::Id key, Line line, std::size_t plies) {
    line.moves.resize(plies);
    frame.surface().memory[key] = line.plain();
    frame.invalidate();
}

void live_diagram(ui::Frame& frame, const Diagram& spec) {
    const bool playable = spec.mode == DiagramMode::play;
    // The next question may have another board in the same place.
    const auto key = frame.id_for(to_fen(spec.line.start) + spec.line.plain());
    const auto& kept =
        frame.surface().memory.try_emplace(key, playable ? spec.line.plain() : "").first->second;
    const auto shown = parse_line(kept, spec.line.start).value_or(spec.line);
    auto line = playable ? shown : spec.line;
    // Paper cannot be stepped through, and the end of a line says more than its start.
    const auto before = frame.on_paper() && shown.moves.empty()
                            ? line.moves.size()
                            : std::min(shown.moves.size(), line.moves.size());
    auto plies = before;
    ui::side_by_side(
        frame, 580,
        [&] {
            if (const auto move = board(frame, {&line, plies, spec.viewer, playable})) {
                line.moves.push_back(*move);
                ++plies;
            }
        },
        [&] {
            if (playable) {
                const ui::Row row(frame, 8);
                if (ui::button(frame, "Take back") && plies > 0) --plies;
                if (ui::button(frame, "Start again")) plies = 0;
                flip_button(frame);
            } else {
                plies = step_buttons(frame, plies, line.moves.size());
            }
            frame.gap(10);
            tell_move(frame, line, plies, spec.mode);
            list_moves(frame, line, plies);
        });
    if (spec.mode == DiagramMode::material)
        plies = material_plot(frame, line, plies).value_or(plies);
    if (plies != before) remember(frame, key, line, plies);
}

void draw_diagram(ui::Frame& frame, const document::Block& block) {
    const auto& spec = *block.holding<Diagram>();
    const ui::Group group(frame, ui::Role::group, {},
                          spec.caption.empty() ? "Chess diagram" : spec.caption);
    if (spec.mode == DiagramMode::still) {
        board(frame, {.line = &spec.line, .viewer = spec.viewer});
        frame.gap(8);
        if (!spec.caption.empty())
            ui::paragraph(frame, ui::plain(spec.caption),
                          {.style = ui::type::caption,
                           .colour = frame.colours().muted,
                           .align = ui::Align::centre});
        return;
    }
    const ui::Box card(frame, ui::card_style(frame));
    if (!spec.caption.empty())
        ui::paragraph(frame, ui::plain(spec.caption), {.style = ui::type::control.bold()});
    frame.gap(12);
    live_diagram(frame, spec);
}

}  // namespace

const app::BlockEntry board_view{board_block, draw_diagram};

}  // namespace chess
