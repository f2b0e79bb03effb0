// A payoff table of two choices each, and the mix that is best for both sides.
#include <algorithm>
#include <cmath>

#include "base/decimal.hpp"
#include "base/text.hpp"
#include "subjects/chess/contents.hpp"
#include "subjects/chess/labs/opening_game.hpp"
#include "ui/plots/plot.hpp"
#include "ui/widgets/table.hpp"

namespace chess {
namespace {

constexpr double largest_score = 1e6;

std::optional<decisions::PayoffTable> read_payoffs(std::string_view text) {
    const auto cells = base::split(text, ',');
    if (cells.size() != 4) return std::nullopt;
    decisions::PayoffTable table{};
    for (std::size_t cell = 0; cell < cells.size(); ++cell) {
        const auto score = base::from_plain(cells[cell]);
        if (!score || std::abs(*score) > largest_score) return std::nullopt;
        table.at(cell / 2).at(cell % 2) = *score;
    }
    return table;
}

std::string write_payoffs(const decisions::PayoffTable& table) {
    return base::joined(std::array{base::to_plain(table[0][0]), base::to_plain(table[0][1]),
                                   base::to_plain(table[1][0]), base::to_plain(table[1][1])},
                        ',');
}

std::string payoffs_fault(std::string_view text) {
    return read_payoffs(text) ? "" : "It should be four numbers, with commas between.";
}

std::string mix_text(double share) { return base::percent(base::round_to(share, 3)); }

ui::Quantity score_quantity(std::size_t row, std::size_t column) {
    return {.label = std::string(our_openings.at(row)) +
                     (row == column ? ", prepared for" : ", as a surprise"),
            .limits = ui::Range{-largest_score, largest_score},
            .step = 0.01};
}

class RivalsLab : public lab::Lab {
public:
    std::vector<lab::Input*> inputs() override { return {}; }
    std::vector<lab::TextInput*> text_inputs() override { return {&payoffs_}; }

    void prepare(ui::Frame& /*frame*/) override {
        table_ = read_payoffs(payoffs_.value).value_or(opening_payoffs);
        best_ = decisions::solve_game(table_);
    }

    void draw_controls(ui::Frame& frame) override {
        auto table = table_;
        for (std::size_t cell = 0; cell < 4; ++cell) {
            if (ui::slider(frame, score_quantity(cell / 2, cell % 2),
                           table.at(cell / 2).at(cell % 2)))
                payoffs_.value = write_payoffs(table);
            frame.gap(frame.viewport().coarse_pointer ? 6 : 12);
        }
    }

    void draw_figures(ui::Frame& frame) override {
        ui::Table table{.name = "Payoff table"};
        table.add_row({"Your score", their_preparations[0], their_preparations[1]});
        for (std::size_t row = 0; row < 2; ++row)
            table.add_row({our_openings.at(row), score_quantity(0, 0).show(table_.at(row)[0]),
                           score_quantity(0, 0).show(table_.at(row)[1])});
        ui::table(frame, table);
        frame.gap(14);
        ui::plot(frame, lines(true, frame.colours()));
    }

    [[nodiscard]] std::vector<lab::Result> results() const override {
        return {{"Value of the game", lab::three_decimals(best_.value)},
                {"Guarantee without mixing", lab::three_decimals(best_.guarantee)},
                {"Your mix", mix_text(best_.our_mix) + " gambit"},
                {"Their mix", mix_text(best_.their_mix) + " gambit"}};
    }

    [[nodiscard]] lab::Verdict verdict() const override {
        const auto value = lab::three_decimals(best_.value);
        if (best_.needs_mixing)
            return {
                "Play the gambit " + mix_text(best_.our_mix) + " of the time, at random.",
                "You then score " + value +
                    " whatever they prepare. They hold you to that by preparing for the gambit " +
                    mix_text(best_.their_mix) + " of the time."};
        return {"No mixing is needed.",
                std::string("Play the ") + (best_.safest_row == 0 ? "gambit" : "quiet line") +
                    " every time. It is sure of " + value +
                    ", and they can hold you to that by always preparing for the " +
                    (best_.their_mix == 1 ? "gambit." : "quiet line."),
                ui::Tone::neutral};
    }

    void draw_extras(ui::Frame& frame) override {
        lab::lab_part(frame, "From their side of the board",
                      "You would answer any mix of theirs with the higher line, so they look for "
                      "its lowest point.");
        ui::plot(frame, lines(false, frame.colours()));
    }

private:
    /// Our score against one side's mix, with a line for each choice of the other.
    [[nodiscard]] ui::Plot lines(bool our_mix, const ui::Palette& colours) const {
        const auto [low, high] =
            std::minmax({table_[0][0], table_[0][1], table_[1][0], table_[1][1]});
        const double best = our_mix ? best_.our_mix : best_.their_mix;
        ui::Plot plot{
            .name = our_mix ? "Your score against your mix" : "Your score against their mix",
            .x = {.label = our_mix ? "How often you play the gambit"
                                   : "How often they prepare for the gambit",
                  .range = {0, 1},
                  .format = lab::whole_percent},
            .y = {.label = "Your score",
                  .range = ui::round_range(low, high, 0.2),
                  .precise = lab::three_decimals},
            .markers = {{{best, best_.value}, colours.text}}};
        for (std::size_t other = 0; other < 2; ++other) {
            const double first = other == 0 ? 1 : 0;
            const auto score = [&](double mix) {
                return our_mix ? decisions::average_payoff(table_, mix, first)
                               : decisions::average_payoff(table_, first, mix);
            };
            plot.series.push_back({(our_mix ? their_preparations : our_openings).at(other),
                                   {{0, score(0)}, {1, score(1)}},
                                   other == 0 ? colours.accent : colours.second,
                                   other == 1});
        }
        if (best_.needs_mixing) plot.guides.push_back({best, mix_text(best)});
        plot.description = ui::describe_lines(plot) + "The best mix is " + mix_text(best) + ".";
        return plot;
    }

    lab::TextInput payoffs_{.name = "payoffs",
                            .initial = write_payoffs(opening_payoffs),
                            .fault = payoffs_fault,
                            .is_work = false};
    decisions::PayoffTable table_ = opening_payoffs;
    decisions::GameSolution best_;
};

std::unique_ptr<lab::Lab> make_rivals_lab(const lab::Supplies& /*from*/) {
    return std::make_unique<RivalsLab>();
}

}  // namespace

const lab::Entry rivals_lab{{.name = "rivals"}, make_rivals_lab};

}  // namespace chess
