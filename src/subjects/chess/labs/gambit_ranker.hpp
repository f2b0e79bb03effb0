#pragma once

#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "subjects/chess/labs/book_controls.hpp"

namespace chess {

/// A gambit's backup from its offer, summed up.
struct RankedGambit {
    Study study;
    sim::Moments moments;
    Record record;
    std::optional<double> engine_value;
    double thin_share = 0;
    double short_share = 0;
    int reach = 0;
    double score = 0;

    [[nodiscard]] const std::string& name() const { return study.gambit->name; }
    /// What to bear in mind about its place, or nothing.
    [[nodiscard]] std::string caveat() const;
};

/// The gambits that have games, the best first.
std::shared_ptr<const std::vector<RankedGambit>> rank_gambits(ui::Frame& frame,
                                                              const BookControls& controls,
                                                              double risk_aversion,
                                                              double skew_taste);

/// "King’s, Evans": the book's gambits that are not among these.
std::string names_left_out(const Book& book, std::span<const RankedGambit> ranked);

}  // namespace chess
