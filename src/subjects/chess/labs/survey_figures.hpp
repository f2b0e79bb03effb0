// The explorer's account of one position: its replies, its backup and the leaves of its tree.
#pragma once

#include <span>
#include <string>

#include "subjects/chess/book/study.hpp"
#include "ui/plots/plot_spec.hpp"
#include "ui/widgets/table.hpp"

namespace chess {

/// The first `most` replies, and the best one wherever it comes.
ui::Table replies_table(const Survey& survey, std::size_t most);

/// The top of a position's backup, with rare replies merged and the commonest opened one more ply.
decisions::TreeNode backup_summary(const Study& study, const Position& position,
                                   const decisions::TreeNode& tree);

/// `simulated` has each leaf's share of the trials, or is empty.
ui::Plot leaf_plot(std::span<const sim::Outcome> leaves, std::span<const double> simulated,
                   const ui::Palette& colours);

}  // namespace chess
