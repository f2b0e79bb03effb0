#include "subjects/chess/labs/team_sheet.hpp"

#include <algorithm>
#include <array>
#include <limits>

#include "base/decimal.hpp"
#include "base/plural.hpp"
#include "base/text.hpp"
#include "ui/frame/layout.hpp"
#include "ui/widgets/choices.hpp"
#include "ui/widgets/fields.hpp"

namespace chess {
namespace {

constexpr double free_rule = 0;
constexpr double strict_rule = 1;
constexpr double margin_rule = 2;

/// A board's own draw rate, while it follows the team's.
constexpr double as_the_team = -1;

std::string roster_fault(std::string_view text) { return roster::read_roster(text).error_or(""); }

std::string player_text(const roster::Player& player) {
    return (player.name.empty() ? "" : base::shorten(player.name) + " ") +
           base::format(player.rating);
}

std::string reading_in_words(const roster::RosterReading& reading) {
    std::string words =
        "Read as " + base::counted(static_cast<double>(reading.players.size()), "player") + ": ";
    for (const auto& player : reading.players)
        words += player_text(player) + (&player == &reading.players.back() ? "." : "; ");
    return words;
}

}  // namespace

std::shared_ptr<const std::expected<roster::RosterReading, std::string>> TeamSheet::Side::reading(
    ui::Frame& frame) const {
    return frame.keep(base::Hash().text(text.value),
                      [&] { return roster::read_roster(text.value); });
}

void TeamSheet::Side::draw(ui::Frame& frame) {
    const ui::Group group(frame, ui::Role::plain, name);
    ui::paragraph(frame, ui::plain(name)).set("aria-hidden", "true");
    frame.gap(4);
    auto& field = *ui::text_area(frame, text.value, {.name = name}, 2).node;
    frame.gap(4);
    const auto kept = reading(frame);
    if (const auto& read = *kept) {
        const ui::Group account(frame, ui::Role::plain, "as read");
        ui::describe_field(field, account.node());
        ui::paragraph(frame, ui::plain(reading_in_words(*read)), {.style = ui::type::caption});
        for (const auto& note : read->notes) ui::caption(frame, note);
    } else {
        ui::field_fault(frame, field, read.error());
    }
    frame.gap(14);
}

TeamSheet::TeamSheet()
    : ours_{"Our team", {"ours", "2500,2450,2400,2350", roster_fault}},
      theirs_{"Their team", {"theirs", "2600,2550,2500,2450", roster_fault}} {
    for (std::size_t board = 1; board <= most_boards; ++board) {
        const auto number = std::to_string(board);
        board_draws_.push_back(
            {"draws" + number, lab::chance_quantity("Draw rate, board " + number), as_the_team});
    }
}

std::vector<lab::Input*> TeamSheet::inputs() {
    std::vector all{&draws_, &white_, &black_first_, &rule_, &margin_};
    for (auto& input : board_draws_) all.push_back(&input);
    return all;
}

void TeamSheet::draw(ui::Frame& frame) {
    ui::caption(frame, "Type ratings in board order, or paste a table. Names are optional.");
    frame.gap(10);
    ours_.draw(frame);
    theirs_.draw(frame);
    draw_rates(frame);
    lab::sliders(frame, {&white_});
    lab::toggle(frame, black_first_);
    frame.gap(8);
    lab::choice(frame, rule_,
                {{"Free", free_rule}, {"Strict", strict_rule}, {"Margin", margin_rule}});
    constexpr std::array rule_words{
        "Anyone may play on any board.", "Players must sit in order of rating.",
        "Nobody may play above a team-mate who is rated more than the margin higher."};
    frame.fixed_gap(6);
    ui::caption(frame, rule_words.at(static_cast<std::size_t>(rule_.value)));
    frame.gap(12);
    if (rule_.value == margin_rule) lab::sliders(frame, {&margin_});
}

void TeamSheet::draw_rates(ui::Frame& frame) {
    const bool by_board = std::ranges::any_of(
        board_draws_, [](const lab::Input& input) { return input.value != as_the_team; });
    if (!by_board) lab::sliders(frame, {&draws_});
    if (ui::checkbox(frame, "by-board", ui::plain("Set the draw rate by board"), by_board,
                     ui::type::control)) {
        for (auto& input : board_draws_) input.value = as_the_team;
        if (!by_board) board_draws_.front().value = draws_.value;
        return;
    }
    for (std::size_t board = 0; by_board && board < fixture_.ours.size(); ++board) {
        if (double rate = fixture_.draw_rates[board];
            ui::slider(frame, board_draws_[board].quantity, rate))
            board_draws_[board].value = rate;
    }
    frame.gap(8);
}

void TeamSheet::read(ui::Frame& frame) {
    const std::array readings{ours_.reading(frame), theirs_.reading(frame)};
    const auto& ours = *readings[0];
    const auto& theirs = *readings[1];
    fixture_ = {.white_advantage = black_first_.value == 1 ? -white_.value : white_.value};
    fault_.clear();
    if (!ours || !theirs) {
        fault_ = ours ? "Their team: " + theirs.error() : "Our team: " + ours.error();
    } else if (ours->players.size() != theirs->players.size()) {
        fault_ = "Our team has " + std::to_string(ours->players.size()) + " and theirs has " +
                 std::to_string(theirs->players.size()) + ". They need as many players each.";
    }
    if (!fault_.empty()) return;
    our_players_ = ours->players;
    their_players_ = theirs->players;
    for (std::size_t board = 0; board < ours->players.size(); ++board) {
        fixture_.ours.push_back(our_players_[board].rating);
        fixture_.theirs.push_back(their_players_[board].rating);
        fixture_.draw_rates.push_back(
            board_draws_[board].value == as_the_team ? draws_.value : board_draws_[board].value);
    }
}

double TeamSheet::allowed_margin() const {
    if (rule_.value == free_rule) return std::numeric_limits<double>::infinity();
    return rule_.value == strict_rule ? 0 : margin_.value;
}

ui::Table TeamSheet::board_table() const {
    ui::Table table{.name = "Boards",
                    .alignments = {ui::Align::left, ui::Align::left, ui::Align::left}};
    table.add_row({"Board", "Ours", "Theirs", "Score", "Draws"});
    for (std::size_t board = 0; board < fixture_.ours.size(); ++board) {
        const auto game = fixture_.game(board, board);
        const auto* colour = (board % 2 == 0) != (black_first_.value == 1) ? " White" : " Black";
        const bool capped = game.draw < fixture_.draw_rates[board] - 1e-9;
        table.add_row(
            {std::to_string(board + 1) + (white_.value == 0 ? "" : colour),
             player_text(our_players_[board]), player_text(their_players_[board]),
             lab::three_decimals(game.score()),
             capped ? "capped at " + base::percent(game.draw, 1) : base::percent(game.draw)});
    }
    return table;
}

ui::Table TeamSheet::order_table(const Order& order) const {
    ui::Table table{.name = "Best order",
                    .alignments = {ui::Align::left, ui::Align::left, ui::Align::left}};
    table.add_row({"Board", "Ours", "Theirs", "Score"});
    for (std::size_t board = 0; board < order.size(); ++board) {
        table.add_row({std::to_string(board + 1), player_text(our_players_[order[board]]),
                       player_text(their_players_[board]),
                       lab::three_decimals(fixture_.expected(order[board], board))});
    }
    return table;
}

void TeamSheet::use_order(const Order& order) {
    roster::Roster players;
    for (const auto player : order) players.push_back(our_players_[player]);
    ours_.text.value = roster::write_roster(players);
}

}  // namespace chess
