#include "subjects/chess/labs/match_figures.hpp"

#include "app/labs/distribution.hpp"
#include "base/decimal.hpp"

namespace chess {
namespace {

constexpr double room_at_ends = 0.3;  // board points

ui::Axis points_axis(std::size_t boards) {
    return {.label = "Our board points",
            .range = {0, static_cast<double>(boards)},
            .format = [](double points) { return base::format(points); },
            .precise = [](double points) { return base::fixed(points, 1); }};
}

}  // namespace

ui::Plot board_points_plot(const PointChances& points, std::span<const double> simulated,
                           const ui::Palette& colours) {
    const auto match = match_chances(points);
    const auto axis = points_axis(points.size() / 2);
    auto plot =
        lab::distribution_plot("Board points",
                               "We win the match with chance " + base::percent(match.win, 1) +
                                   ", draw it with " + base::percent(match.draw, 1) +
                                   " and lose it with " + base::percent(match.loss, 1) + ".",
                               axis, room_at_ends,
                               lab::exact_and_simulated(lab::spaced(points, 0, 0.5),
                                                        lab::spaced(simulated, 0, 0.5), colours));
    const double half = axis.range.high / 2;
    plot.zones = {{"We lose", {plot.x.range.low, half - 0.25}, colours.second},
                  {"We win", {half + 0.25, plot.x.range.high}, colours.accent}};
    return plot;
}

ui::Plot match_score_plot(std::size_t boards, const ui::Palette& colours) {
    constexpr double riser = 0.001;
    auto axis = points_axis(boards);
    const double all = axis.range.high;
    const double half = all / 2;
    axis.range = {-room_at_ends, all + room_at_ends};
    return {.name = "From board points to match score",
            .description = "The match score is 0 below " + base::format(half) +
                           " board points, a half at exactly that, and 1 above it.",
            .x = axis,
            .y = {.label = "Match score",
                  .range = {0, 1},
                  .precise = [](double score) { return base::fixed(score, 2); }},
            .height = 190,
            .series = {{"Share of the points", {{0, 0}, {all, 1}}, colours.second, true},
                       {"Match score",
                        {{0, 0},
                         {half - 0.25, 0},
                         {half - 0.25 + riser, 0.5},
                         {half + 0.25 - riser, 0.5},
                         {half + 0.25, 1},
                         {all, 1}},
                        colours.accent}}};
}

}  // namespace chess
