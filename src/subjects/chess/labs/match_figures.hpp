// The plots of one team match.
#pragma once

#include <span>

#include "subjects/chess/models/team.hpp"
#include "ui/plots/plot_spec.hpp"

namespace chess {

/// `simulated` has each total's share of the trials, or is empty.
ui::Plot board_points_plot(const PointChances& points, std::span<const double> simulated,
                           const ui::Palette& colours);

/// The step that turns board points into a match score.
ui::Plot match_score_plot(std::size_t boards, const ui::Palette& colours);

}  // namespace chess
