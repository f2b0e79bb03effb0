// Noise against speed: many careers at two values of K, while true strength changes.
#include <algorithm>
#include <array>

#include "app/labs/lab.hpp"
#include "base/plural.hpp"
#include "subjects/chess/contents.hpp"
#include "subjects/chess/kernels/careers.hpp"
#include "ui/plots/plot.hpp"
#include "ui/widgets/buttons.hpp"

namespace chess {
namespace {

class KFactorLab : public lab::Lab {
public:
    explicit KFactorLab(sim::Seeds fresh_seed) : fresh_seed_(std::move(fresh_seed)) {}

    std::vector<lab::Input*> inputs() override { return {&small_, &large_, &change_, &seed_}; }

    void draw_controls(ui::Frame& frame) override {
        lab::sliders(frame, {&small_, &large_, &change_});
        if (ui::button(frame, "Play new careers")) seed_.value = fresh_seed_();
    }

    void prepare(ui::Frame& frame) override {
        groups_ = {play(frame, small_.value), play(frame, large_.value)};
    }

    void draw_figures(ui::Frame& frame) override {
        const auto& colours = frame.colours();
        constexpr double change_at = CareerPlan::change_after;
        ui::Plot plot{
            .name = "Ratings over a career",
            .description =
                "Each K has its average rating inside a band that holds 90% of careers. " +
                verdict().rest,
            .x = {.label = "Games played", .range = {0, CareerPlan::games}, .whole = true},
            .y = {.label = "Rating, from where it started", .format = lab::signed_points},
            .height = 360,
            .series = {{"True strength",
                        {{0, 0},
                         {change_at, 0},
                         {change_at + 0.01, change_.value},
                         {CareerPlan::games, change_.value}},
                        colours.muted,
                        true}}};
        auto reached = ui::heights(plot.series);
        for (const auto& group : groups_) {
            const auto colour = &group == groups_.data() ? colours.accent : colours.second;
            auto& band = plot.bands.emplace_back(ui::Band{.colour = colour});
            auto& average = plot.series.emplace_back(
                ui::Series{.label = "K = " + base::format(group.plan.k), .colour = colour});
            for (const auto& spread : group.careers->by_game) {
                const auto game = static_cast<double>(average.points.size());
                average.points.push_back({game, spread.mean});
                band.upper.push_back({game, spread.high});
                band.lower.push_back({game, spread.low});
                reached = ui::widened(ui::widened(reached, spread.low), spread.high);
            }
        }
        plot.y.range = ui::round_range(reached.low, reached.high, 50);
        plot.lines_in_legend = true;
        ui::plot(frame, plot);
        ui::caption(frame, "Lines are averages of " + std::to_string(CareerPlan::careers) +
                               " careers, and each band holds 90% of them. Noise is the standard "
                               "deviation of the rating just before the change.");
    }

    [[nodiscard]] std::vector<lab::Result> results() const override {
        return {{"Noise at small K", base::fixed(noise(groups_[0]), 0) + " points"},
                {"Noise at large K", base::fixed(noise(groups_[1]), 0) + " points"},
                {"Halfway at small K", halfway(groups_[0])},
                {"Halfway at large K", halfway(groups_[1])}};
    }

    [[nodiscard]] lab::Verdict verdict() const override {
        if (small_.value == large_.value)
            return {"The two are the same.", "Move one K to compare them.", ui::Tone::neutral};
        const auto& [slow, quick] = std::minmax(
            groups_[0], groups_[1],
            [](const auto& one, const auto& other) { return one.plan.k < other.plan.k; });
        const auto noisier = "K = " + base::format(quick.plan.k) + " has " +
                             base::fixed(noise(quick) / noise(slow), 1) +
                             " times the noise of K = " + base::format(slow.plan.k);
        if (change_.value == 0)
            return {"With steady strength, a small K is better.",
                    noisier + ", and there is no change to follow."};
        return {"Speed costs noise.", noisier + ", but follows the change sooner."};
    }

private:
    struct CareerGroup {
        CareerPlan plan;
        std::shared_ptr<const Careers> careers;
    };

    CareerGroup play(ui::Frame& frame, double k) const {
        const CareerPlan plan{k, change_.value, static_cast<std::uint32_t>(seed_.value)};
        return {plan, frame.keep(base::Hash().real(k).real(plan.change).number(plan.seed),
                                 [&] { return play_careers(plan); })};
    }

    static double noise(const CareerGroup& group) {
        return group.careers->by_game[CareerPlan::change_after].deviation;
    }

    [[nodiscard]] std::string halfway(const CareerGroup& group) const {
        if (const auto games = group.careers->games_to_close_half)
            return base::counted(*games, "game");
        return change_.value == 0
                   ? "No change"
                   : "Over " + std::to_string(CareerPlan::games - CareerPlan::change_after);
    }

    sim::Seeds fresh_seed_;
    lab::Input small_{"small", {.label = "Small K", .range = {1, 80}}, 10};
    lab::Input large_{"large", {.label = "Large K", .range = {1, 80}}, 40};
    lab::Input change_{
        "change", {.label = "Change in true strength", .range = {-400, 400}, .step = 10}, 200};
    lab::Input seed_{"seed", {.range = {0, UINT32_MAX}, .on_steps = true}, 1};
    std::array<CareerGroup, 2> groups_;
};

std::unique_ptr<lab::Lab> make_k_factor_lab(const lab::Supplies& from) {
    return std::make_unique<KFactorLab>(from.simulator.fresh_seed);
}

}  // namespace

const lab::Entry k_factor_lab{{.name = "k-factor"}, make_k_factor_lab};

}  // namespace chess
