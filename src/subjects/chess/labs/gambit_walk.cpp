#include "subjects/chess/labs/gambit_walk.hpp"

#include <algorithm>
#include <utility>

#include "subjects/chess/board/board.hpp"
#include "subjects/chess/labs/book_text.hpp"
#include "ui/frame/layout.hpp"
#include "ui/widgets/buttons.hpp"

namespace chess {
namespace {

/// In place of moves: those that accept the chosen gambit.
constexpr std::string_view accepted_line = "accepted";

}  // namespace

GambitWalk::GambitWalk(BookControls& controls)
    : controls_(&controls),
      gambit_{.name = "gambit",
              .initial = controls.book().gambits.front().id(),
              .fault =
                  [this](std::string_view id) {
                      return controls_->book().find_gambit(id) == nullptr
                                 ? "There is no such gambit."
                                 : "";
                  },
              .is_work = false},
      moves_{.name = "line",
             .initial = std::string(accepted_line),
             .fault = [this](std::string_view text) { return read_moves(text).error_or(""); },
             .is_work = false} {}

std::vector<Move> GambitWalk::read() {
    auto moves = read_moves(moves_.value).value_or(gambit().acceptance).moves;
    line_ = gambit().offer;
    line_.moves.insert(line_.moves.end(), moves.begin(), moves.end());
    return moves;
}

void GambitWalk::draw(ui::Frame& frame, const Survey& survey) {
    // About as wide as the board, so that all of it lines up.
    const auto column = ui::centred(frame, frame.scaled(420));
    draw_gambit_menu(frame);
    frame.gap(12);
    if (const auto move = board(frame, {.line = &line_, .viewer = gambit().side, .playable = true}))
        walk(frame, line_.moves.size(), move);
    frame.gap(10);
    ui::paragraph(frame, ui::plain(line_.numbered()), {.role = ui::Role::output}).name = "Line";
    if (frame.is_phone()) {
        // The results are a screen further down.
        ui::caption(frame, "Engine " + known_value(survey.engine_value) + " · Practical " +
                               known_value(survey.practical_value()) + " · Real " +
                               real_score(survey.record));
    }
    frame.gap(8);
    draw_reply_buttons(frame, survey);
    frame.gap(4);
    const ui::Row row(frame, 16);
    const auto offer = gambit().offer.moves.size();
    if (ui::button(frame, "Take back", {.emphasis = ui::Emphasis::quiet}))
        walk(frame, std::max(line_.moves.size() - 1, offer));
    if (ui::button(frame, "To the offer", {.emphasis = ui::Emphasis::quiet})) walk(frame, offer);
    flip_button(frame);
}

const Gambit& GambitWalk::gambit() const {
    const auto* chosen = controls_->book().find_gambit(gambit_.value);
    return chosen == nullptr ? controls_->book().gambits.front() : *chosen;
}

std::expected<Line, std::string> GambitWalk::read_moves(std::string_view text) const {
    if (text == accepted_line) return gambit().acceptance;
    return parse_line(text, gambit().offer.after());
}

void GambitWalk::walk(ui::Frame& frame, std::size_t plies, std::optional<Move> move) {
    const auto kept = std::span(line_.moves).first(plies).subspan(gambit().offer.moves.size());
    Line walked{gambit().offer.after(), {kept.begin(), kept.end()}};
    if (move) {
        frame.requests().announce = in_words(walked.after(), *move) + ".";
        walked.moves.push_back(*move);
    }
    moves_.value = walked.plain();
}

void GambitWalk::draw_gambit_menu(ui::Frame& frame) {
    const auto& gambits = controls_->book().gambits;
    const auto label = gambit().name + " Gambit, by " + side_name(gambit().side);
    if (ui::button(frame, label,
                   {.key = "gambit",
                    .expanded = choosing_,
                    .take_focus = std::exchange(chose_, false),
                    .menu = true}))
        choosing_ = !choosing_;
    if (!choosing_) return;
    frame.gap(8);
    const ui::Group group(frame, ui::Role::group, "gambits", "Gambits");
    const ui::Row row(frame, 6);
    for (const auto& each : gambits) {
        if (!ui::button(
                frame, each.name,
                {.emphasis = &each == &gambit() ? ui::Emphasis::primary : ui::Emphasis::outlined}))
            continue;
        gambit_.value = each.id();
        moves_.value = accepted_line;
        controls_->find_games_of(each);
        choosing_ = false;
        chose_ = true;
        frame.invalidate();
    }
}

void GambitWalk::draw_reply_buttons(ui::Frame& frame, const Survey& survey) {
    const ui::Group group(frame, ui::Role::group, "replies", "Play a reply");
    const ui::Row row(frame, 6);
    std::size_t shown = 0;
    for (const auto& choice : survey.choices) {
        if (shown >= 4 && !choice.is_best) continue;
        // Keyed by place, so that the focus stays in the row as the line goes on.
        const auto key = std::to_string(shown++);
        const auto label =
            to_san(survey.position, choice.move) + " · " + lab::whole_percent(choice.share);
        if (ui::button(frame, label, {.key = key})) walk(frame, line_.moves.size(), choice.move);
    }
}

}  // namespace chess
