// The Elo curve, and what one game does to both ratings.
#include <algorithm>
#include <array>
#include <cmath>

#include "app/labs/lab.hpp"
#include "base/decimal.hpp"
#include "subjects/chess/contents.hpp"
#include "subjects/chess/models/elo.hpp"
#include "subjects/chess/olympiad_bands.hpp"
#include "ui/plots/plot.hpp"
#include "ui/widgets/table.hpp"

namespace chess {
namespace {

std::vector<std::pair<std::string, double>> game_results() {
    return {{"Win", 1}, {"Draw", 0.5}, {"Loss", 0}};
}

ui::Quantity rating_quantity(std::string label) {
    return {
        .label = std::move(label), .range = {600, 2900}, .limits = ui::Range{0, 4000}, .step = 5};
}

class RatingLab : public lab::Lab {
public:
    explicit RatingLab(const std::vector<DataRow>* bands) {
        if (bands != nullptr) bands_ = *bands;
    }

    std::vector<lab::Input*> inputs() override { return {&you_, &opponent_, &k_, &result_}; }

    void draw_controls(ui::Frame& frame) override {
        lab::sliders(frame, {&you_, &opponent_, &k_});
        lab::choice(frame, result_, game_results());
    }

    void draw_figures(ui::Frame& frame) override {
        const auto place = ui::plot(frame, curve(frame.colours()));
        if (place) you_.value = you_.quantity.snap(opponent_.value + place->x);
        // The axis holds still under a drag, or the point would run away from the pointer.
        const double fitting = std::max(usual_reach, std::ceil(std::abs(gap()) / 400) * 400);
        if (!place && std::exchange(reach_, fitting) != fitting) frame.invalidate();
        frame.gap(4);
        ui::table(frame, new_ratings());
        frame.flow.y += 10;
    }

    [[nodiscard]] std::vector<lab::Result> results() const override {
        return {{"Expected score", base::fixed(expected(), 3)},
                {"Rating change", base::signed_fixed(change(result_.value), 2)},
                {"New rating", base::fixed(you_.value + change(result_.value), 2)}};
    }

    [[nodiscard]] lab::Verdict verdict() const override {
        const double gain = change(result_.value);
        const auto points = base::fixed(std::abs(gain), 2) + " rating points.";
        const auto scores = "You scored " + base::format(result_.value) + " where " +
                            base::fixed(expected(), 3) + " was expected";
        if (base::round_to(gain, 2) == 0) {
            return {"Your rating stays as it is.", scores + ".", ui::Tone::neutral};
        }
        if (gain > 0) return {"You gain " + points, scores + ", and your opponent loses as many."};
        return {"You lose " + points, scores + ", and your opponent gains as many.",
                ui::Tone::warning};
    }

private:
    static constexpr double usual_reach = 800;

    [[nodiscard]] double gap() const { return you_.value - opponent_.value; }
    [[nodiscard]] double expected() const { return expected_score(you_.value, opponent_.value); }
    [[nodiscard]] double change(double result) const {
        return rating_change(you_.value, opponent_.value, k_.value, result);
    }

    [[nodiscard]] ui::Plot curve(const ui::Palette& colours) const {
        const double reach = std::max(reach_, std::abs(gap()));
        const ui::Axis lead{.label = "Your lead in rating points",
                            .range = {-reach, reach},
                            .format = lab::signed_points,
                            .whole = true};
        return {.name = "The rating curve",
                .description = "An S-shaped curve through 0.5 at equal ratings. Your lead of " +
                               lead.tick_text(gap()) + " gives an expected score of " +
                               base::fixed(expected(), 3) + ".",
                .x = lead,
                .y = {.label = "Expected score", .range = {0, 1}, .precise = lab::three_decimals},
                .height = 320,
                .series = {{"Elo curve",
                            ui::sample(
                                lead, [](double points) { return expected_score(points, 0); }, 320),
                            colours.accent},
                           olympiad(reach, colours)},
                .markers = {{{gap(), expected()}, colours.second, "You (drag me)"}},
                .draggable = true};
    }

    [[nodiscard]] ui::Series olympiad(double reach, const ui::Palette& colours) const {
        constexpr double enough_games = 30;
        ui::Series series{
            .label = "2022 Olympiad, with 95% intervals", .colour = colours.text, .dots = true};
        for (const auto& band : bands_) {
            const double lead = std::round(band["mean_gap"]);
            if (band["games"] < enough_games || lead > reach) continue;
            series.points.insert(series.points.begin(), {-lead, 1 - band["score"]});
            series.points.push_back({lead, band["score"]});
            series.errors.insert(series.errors.begin(), band["margin"]);
            series.errors.push_back(band["margin"]);
        }
        return series;
    }

    [[nodiscard]] ui::Table new_ratings() const {
        ui::Table table{.name = "Ratings after the game"};
        table.add_row({"Result", "Change", "You", "Opponent"});
        for (const auto& [name, result] : game_results()) {
            if (result == result_.value) table.marked_row = table.rows.size();
            table.add_row({name, base::signed_fixed(change(result), 2),
                           base::fixed(you_.value + change(result), 2),
                           base::fixed(opponent_.value - change(result), 2)});
        }
        return table;
    }

    lab::Input you_{"you", rating_quantity("Your rating"), 1500};
    lab::Input opponent_{"opponent", rating_quantity("Opponent’s rating"), 1700};
    lab::Input k_{"k", {.label = "K", .range = {5, 60}, .limits = ui::Range{0, 200}}, 20};
    lab::Input result_{"result", {.label = "Your result", .step = 0.5, .on_steps = true}, 1};
    double reach_ = usual_reach;
    std::vector<DataRow> bands_;
};

std::unique_ptr<lab::Lab> make_rating_lab(const lab::Supplies& from) {
    return std::make_unique<RatingLab>(from.data.find<std::vector<DataRow>>(olympiad_data));
}

}  // namespace

const lab::Entry rating_lab{{.name = "rating", .data = &olympiad_data}, make_rating_lab};

}  // namespace chess
