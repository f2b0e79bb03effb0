#include "app/labs/catalogue.hpp"

#include "course/lab_block.hpp"

namespace lab {

std::unique_ptr<Lab> make_lab(const document::Block& callout, const Services& services) {
    if (const auto* declared = course::find_lab_block(callout))
        return declared->lab ? make_declared_lab(*declared->lab) : nullptr;
    const auto& id = callout.id;
    if (id == "gambit") return chess::make_gambit_lab(services);
    if (id == "rating") return chess::make_rating_lab(services);
    if (id == "clock") return chess::make_clock_lab();
    if (id == "tree") return decisions::make_tree_lab(services);
    if (id == "k-factor") return chess::make_k_factor_lab(services);
    if (id == "team") return chess::make_team_lab(services);
    if (id == "risk") return chess::make_risk_lab();
    if (id == "season") return chess::make_season_lab(services);
    if (id == "explorer") return chess::make_explorer_lab(services);
    if (id == "ranking") return chess::make_ranking_lab(services);
    return nullptr;
}

}  // namespace lab
