// Each lab is one source file, and is known to the rest only by its factory.
#pragma once

#include <memory>

#include "app/labs/lab.hpp"

namespace course {
struct LabDeclaration;
}

namespace lab {

std::unique_ptr<Lab> make_declared_lab(const course::LabDeclaration& declaration);

}  // namespace lab

namespace decisions {
std::unique_ptr<lab::Lab> make_tree_lab(const lab::Services& services);
}

namespace chess {
std::unique_ptr<lab::Lab> make_gambit_lab(const lab::Services& services);
std::unique_ptr<lab::Lab> make_rating_lab(const lab::Services& services);
std::unique_ptr<lab::Lab> make_clock_lab();
std::unique_ptr<lab::Lab> make_k_factor_lab(const lab::Services& services);
std::unique_ptr<lab::Lab> make_team_lab(const lab::Services& services);
std::unique_ptr<lab::Lab> make_risk_lab();
std::unique_ptr<lab::Lab> make_season_lab(const lab::Services& services);
/// These two are null in a course without a book of gambits.
std::unique_ptr<lab::Lab> make_explorer_lab(const lab::Services& services);
std::unique_ptr<lab::Lab> make_ranking_lab(const lab::Services& services);
}  // namespace chess
