#pragma once

#include <string>
#include <vector>

#include "app/labs/lab.hpp"
#include "subjects/chess/models/board_order.hpp"
#include "subjects/chess/rosters/roster.hpp"
#include "ui/widgets/table.hpp"

namespace chess {

/// What a captain enters about a match: the teams, the draw rates, the colours and the league's
/// rule.
class TeamSheet {
public:
    TeamSheet();

    std::vector<lab::Input*> inputs();
    std::vector<lab::TextInput*> text_inputs() { return {&ours_.text, &theirs_.text}; }
    void draw(ui::Frame& frame);

    /// Brings `fault` and `fixture` up to date with the inputs.
    void read(ui::Frame& frame);
    /// Why there is no match, or nothing.
    [[nodiscard]] const std::string& fault() const { return fault_; }
    /// It has no boards while there is a fault.
    [[nodiscard]] const Fixture& fixture() const { return fixture_; }
    /// As is_allowed takes it.
    [[nodiscard]] double allowed_margin() const;

    [[nodiscard]] ui::Table board_table() const;
    [[nodiscard]] ui::Table order_table(const Order& order) const;
    void use_order(const Order& order);

private:
    struct Side {
        std::string name;
        lab::TextInput text;

        [[nodiscard]] std::shared_ptr<const std::expected<roster::RosterReading, std::string>>
        reading(ui::Frame& frame) const;
        void draw(ui::Frame& frame);
    };

    void draw_rates(ui::Frame& frame);

    Side ours_;
    Side theirs_;
    lab::Input draws_{"draws", lab::chance_quantity("Draw rate"), 0.2};
    std::vector<lab::Input> board_draws_;
    lab::Input white_{
        "white",
        {.label = "White’s advantage", .range = {0, 100}, .limits = ui::Range{-400, 400}},
        0};
    lab::Input black_first_{
        "black-first", {.label = "We have Black on board 1", .on_steps = true}, 0};
    lab::Input rule_{"rule", {.label = "League’s rule", .range = {0, 2}, .on_steps = true}, 0};
    lab::Input margin_{
        "margin",
        {.label = "Rating margin", .range = {0, 300}, .limits = ui::Range{0, 4000}, .step = 5},
        100};

    roster::Roster our_players_;
    roster::Roster their_players_;
    Fixture fixture_;
    std::string fault_;
};

}  // namespace chess
