#include "subjects/chess/board/board.hpp"

#include <algorithm>
#include <cmath>
#include <ranges>

#include "base/text.hpp"
#include "subjects/chess/rules/attacks.hpp"
#include "ui/frame/layout.hpp"
#include "ui/plots/figure.hpp"
#include "ui/widgets/buttons.hpp"
#include "ui/widgets/labels.hpp"

namespace chess {
namespace {

constexpr float largest_square = 48;
constexpr ui::Colour piece_ink = ui::rgb(0x1D1B18);
constexpr ui::Colour piece_ivory = ui::rgb(0xFFFDF7);
constexpr ui::Colour last_move_amber = ui::rgb(0xF0B23E);

std::string describe_position(const Position& position) {
    std::string words = "Chess board, " + side_name(position.to_move) + " to move.";
    for (const auto side : {Side::white, Side::black}) {
        words += ' ' + side_name(side) + ':';
        for (const auto kind : std::views::reverse(all_kinds)) {
            auto squares = position.of(Piece{side, kind});
            if (squares == 0) continue;
            words += ' ' + kind_name(kind) + (std::has_single_bit(squares) ? " on" : "s on");
            while (squares != 0) words += ' ' + square_name(take_square(squares)) + ',';
            words.back() = ';';
        }
        words.back() = '.';
    }
    return words;
}

/// One frame of a board.
class BoardWidget {
public:
    BoardWidget(ui::Frame& frame, const Board& spec)
        : frame_(frame),
          position_(spec.line->after(spec.plies)),
          from_black_((spec.viewer == Side::black) !=
                      frame.surface().memory.contains(frame.id_for("flipped"))),
          margin_(std::round(frame.scaled(16))),
          side_(std::min(std::floor((frame.width() - margin_) / 8), largest_square)),
          // With the position in the key, a choice is forgotten when the position changes.
          choice_key_(frame.id_for("chosen in " + describe_position(position_))),
          asking_key_(frame.id_for("asking")) {
        if (const auto played = std::min(spec.plies, spec.line->moves.size()); played > 0)
            last_ = spec.line->moves[played - 1];
        if (const auto kept = frame.surface().memory.find(choice_key_);
            kept != frame.surface().memory.end()) {
            chosen_ = parse_square(kept->second.substr(0, 2));
            promoting_on_ = parse_square(kept->second.substr(2));
        }
        // A finger needs all the room there is, so the ranks' names go inside the squares.
        if (spec.playable && frame.is_phone() && side_ < ui::touch_target) {
            margin_ = 0;
            side_ = std::min(ui::touch_target, std::floor(frame.viewport().size.x / 8));
        }
    }

    std::optional<Move> draw(bool playable) {
        std::optional<Move> made;
        {
            const float left = (frame_.flow.left + frame_.flow.right - margin_) / 2 - 4 * side_;
            const ui::Column column(frame_, left, left + margin_ + 8 * side_);
            const ui::Figure figure(frame_, 8 * side_ + std::round(frame_.scaled(16)) + 4,
                                    describe_position(position_));
            corner_ = {std::round(figure.rect().left + margin_), figure.rect().top};
            if (playable) made = add_buttons();
            if (figure.visible()) paint(figure);
        }
        return promoting_on_ && playable ? ask_promotion() : made;
    }

private:
    void paint(const ui::Figure& figure) const {
        for (Square square = 0; square < 64; ++square) draw_square(square);
        draw_coordinates(figure);
        for (Square square = 0; square < 64; ++square) draw_on(square);
        if (const auto piece = chosen_ ? position_.at(*chosen_) : std::nullopt; piece && held_at_)
            draw_piece(*piece, ui::Rect::around(*held_at_, side_ / 2).slid_into(figure.rect()));
    }

    std::optional<Move> add_buttons() {
        auto& grid =
            frame_.add(ui::Role::group, "squares", ui::Rect::at(corner_, ui::Point(8, 8) * side_));
        grid.name = "Squares. Choose a piece, then where it goes.";
        grid.set("data-columns", "8");
        if (const auto& pointer = frame_.surface().pointer; frame_.hovered(grid) && pointer.pressed)
            held_at_ = corner_ + pointer.place;
        const ui::Inside inside(frame_, grid);
        const Square tab_stop = chosen_.value_or(last_ ? last_->to : square_at(4, 1));
        std::optional<Move> made;
        for (int place = 0; place < 64; ++place) {
            const Square square = from_black_ ? place ^ 7 : place ^ 56;
            auto& node = frame_.add(ui::Role::button, square_name(square), rect_of(square));
            node.name = name_of(square);
            node.set("tabindex", square == tab_stop ? "0" : "-1");
            if (is_movers(square)) node.set("data-drags", square == chosen_ ? "chosen" : "");
            if (square == promoting_on_) return_focus_to_ = node.id;
            if (frame_.received(node, ui::ActionKind::activate)) made = choose(square);
        }
        return made;
    }

    std::optional<Move> ask_promotion() {
        auto& memory = frame_.surface().memory;
        const bool is_new = memory.erase(asking_key_) > 0;
        frame_.gap(8);
        const ui::Group group(frame_, ui::Role::group, "promotion", "Promote to");
        ui::caption(frame_, "Promote to").set("aria-hidden", "true");
        frame_.gap(4);
        const ui::Row row(frame_, frame_.is_phone() ? 18 : 6);
        std::optional<Move> made;
        for (const auto kind : {Kind::queen, Kind::rook, Kind::bishop, Kind::knight}) {
            if (!ui::button(
                    frame_, base::capitalised(kind_name(kind)),
                    {.emphasis = frame_.is_phone() ? ui::Emphasis::quiet : ui::Emphasis::outlined,
                     .take_focus = is_new && kind == Kind::queen}))
                continue;
            made = {chosen_.value_or(0), promoting_on_.value_or(0), kind};
            memory.erase(choice_key_);
            frame_.requests().focus = return_focus_to_;
        }
        return made;
    }

    [[nodiscard]] bool is_movers(Square square) const {
        return (position_.of(position_.to_move) & only(square)) != 0;
    }

    [[nodiscard]] ui::Rect rect_of(Square square) const {
        const Square seen = from_black_ ? 63 - square : square;
        const ui::Point place(static_cast<float>(file_of(seen)),
                              static_cast<float>(7 - rank_of(seen)));
        return ui::Rect::at(corner_ + place * side_, {side_, side_});
    }

    [[nodiscard]] bool is_target(Square square) const {
        return chosen_ && can_move(position_, *chosen_, square);
    }

    [[nodiscard]] std::string name_of(Square square) const {
        auto name = square_name(square);
        if (const auto piece = position_.at(square))
            name += ", " + base::lower_case(side_name(piece->side)) + ' ' + kind_name(piece->kind);
        if (square == chosen_) return name + ", chosen";
        return is_target(square) ? name + ", can move here" : name;
    }

    std::optional<Move> choose(Square square) {
        auto& memory = frame_.surface().memory;
        memory.erase(choice_key_);
        promoting_on_.reset();
        frame_.invalidate();
        if (chosen_ && is_target(square)) {
            if (!is_promotion(position_, *chosen_, square)) return Move{*chosen_, square};
            memory[choice_key_] = square_name(*chosen_) + square_name(square);
            memory[asking_key_] = "";
        } else if (is_movers(square) && square != chosen_) {
            memory[choice_key_] = square_name(square);
            frame_.requests().announce = name_of(square) + ", chosen.";
        } else if (square != chosen_) {
            frame_.requests().announce =
                chosen_ ? "That move is not allowed."
                        : "Choose one of " + side_name(position_.to_move) + "’s pieces.";
        }
        return std::nullopt;
    }

    void draw_square(Square square) const {
        const bool is_dark = (file_of(square) + rank_of(square)) % 2 == 0;
        // Dimmed a little on a dark page, where it would glare.
        ui::Colour colour =
            ui::blend(is_dark ? ui::rgb(0x8DB0A5) : ui::rgb(0xF0EADB), frame_.colours().page,
                      frame_.colours().page == ui::dark_palette.page ? 0.16F : 0);
        const bool moved = last_ && (square == last_->from || square == last_->to);
        if (moved) colour = ui::blend(colour, last_move_amber, is_dark ? 0.7F : 0.5F);
        if (square == chosen_ || square == promoting_on_)
            colour = ui::blend(colour, ui::light_palette.accent, 0.45F);
        frame_.painter().fill(rect_of(square), colour);
        if (moved) frame_.painter().outline(rect_of(square), ui::rgb(0xA8690F), 0, 1.5F);
    }

    void draw_coordinates(const ui::Figure& figure) const {
        for (int index = 0; index < 8; ++index) {
            const Square diagonal = square_at(index, index);
            const auto name = square_name(diagonal);
            const auto rect = rect_of(diagonal);
            const ui::Point centre = rect.centre();
            if (margin_ == 0) {
                frame_.painter().glyphs({corner_.x + 2, rect.top + 10}, {ui::Face::sans_strong, 10},
                                        name.substr(1), piece_ink);
            } else {
                figure.label(name.substr(1), {corner_.x - margin_ / 2 - 1, centre.y}, {0.5F, 0.5F},
                             frame_.colours().muted);
            }
            figure.label(name.substr(0, 1), {centre.x, figure.rect().bottom}, {0.5F, 1},
                         frame_.colours().muted);
        }
    }

    /// The typeface has outlines for White. Its solid shapes, drawn in ivory, fill them.
    void draw_piece(Piece piece, const ui::Rect& rect) const {
        const auto offset = static_cast<char32_t>(5 - std::to_underlying(piece.kind));
        constexpr std::u32string_view outlines = U"♔♕♖♗♘♙";
        constexpr std::u32string_view solids = U"♚♛♜♝♞♟";
        const auto outline = base::encode(outlines.substr(offset, 1));
        const auto solid = base::encode(solids.substr(offset, 1));
        const ui::Font font{ui::Face::symbols, side_ * 0.94F};
        const ui::Point start(rect.centre().x - frame_.surface().fonts.width(font, solid) / 2,
                              rect.bottom - side_ * 0.16F);
        const bool is_white = piece.side == Side::white;
        frame_.painter().glyphs(start, font, is_white ? solid : outline, piece_ivory);
        frame_.painter().glyphs(start, font, is_white ? outline : solid, piece_ink);
    }

    void draw_on(Square square) const {
        const auto rect = rect_of(square);
        const auto& painter = frame_.painter();
        const auto piece = position_.at(square);
        if (piece == Piece{position_.to_move, Kind::king} &&
            is_in_check(position_, position_.to_move))
            painter.disc(rect.centre(), side_ * 0.48F, ui::translucent(ui::rgb(0xD9482B), 0.7F));

        if (piece && (square != chosen_ || !held_at_)) draw_piece(*piece, rect);
        if (!is_target(square)) return;
        const auto ink = ui::translucent(ui::light_palette.accent, 0.75F);
        piece ? painter.ring(rect.centre(), side_ * 0.45F, ink, 3)
              : painter.disc(rect.centre(), side_ * 0.14F, ink);
    }

    ui::Frame& frame_;
    Position position_;
    bool from_black_;
    float margin_;  ///< for the names of the ranks
    float side_;
    ui::Id choice_key_;
    ui::Id asking_key_;  ///< set until the choice of a promotion has taken the focus
    ui::Id return_focus_to_ = 0;
    ui::Point corner_;
    std::optional<ui::Point> held_at_;  ///< while the chosen piece is dragged
    std::optional<Square> promoting_on_;
    std::optional<Move> last_;
    std::optional<Square> chosen_;
};

}  // namespace

std::optional<Move> board(ui::Frame& frame, const Board& spec) {
    return BoardWidget(frame, spec).draw(spec.playable);
}

void flip_button(ui::Frame& frame) {
    if (!ui::button(frame, "Flip", {.emphasis = ui::Emphasis::quiet, .name = "Flip the board"}))
        return;
    auto& memory = frame.surface().memory;
    if (const auto key = frame.id_for("flipped"); memory.erase(key) == 0) memory[key] = "";
    frame.invalidate();
}

}  // namespace chess
