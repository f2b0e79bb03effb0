#include "subjects/chess/labs/gambit_ranker.hpp"

#include <algorithm>

#include "base/plural.hpp"
#include "base/text.hpp"
#include "subjects/chess/labs/book_text.hpp"

namespace chess {
namespace {

std::vector<RankedGambit> back_up_gambits(const BookControls& controls,
                                          std::span<const int> reaches) {
    std::vector<RankedGambit> all;
    for (const auto& gambit : controls.book().gambits) {
        const auto study = controls.study(gambit);
        const auto survey = study.survey();
        if (!survey.tree) continue;
        all.push_back({study, sim::moments(decisions::policy_outcomes(*survey.tree)), survey.record,
                       survey.engine_value, survey.thin_share, survey.short_share,
                       reaches[&gambit - controls.book().gambits.data()]});
    }
    return all;
}

}  // namespace

std::string RankedGambit::caveat() const {
    if (record.games() < fewest_trusted_games)
        return "that rests on only " + base::counted(record.games(), "game") + ".";
    if (thin_share > 1 - least_trusted_coverage)
        return lab::whole_percent(thin_share) + " of its paths meet thin data.";
    if (reach < study.depth)
        return "its tree ends after " + plies_text(reach) + ", short of the chosen depth.";
    if (short_share > 0.5)
        return lab::whole_percent(short_share) + " of its paths end short of the chosen depth.";
    return "";
}

std::shared_ptr<const std::vector<RankedGambit>> rank_gambits(ui::Frame& frame,
                                                              const BookControls& controls,
                                                              double risk_aversion,
                                                              double skew_taste) {
    const auto reaches = frame.keep(controls.games(), [&] {
        std::vector<int> all;
        all.reserve(controls.book().gambits.size());
        for (const auto& gambit : controls.book().gambits)
            all.push_back(controls.study(gambit).reach());
        return all;
    });
    const auto backed_up =
        frame.keep(controls.setting(), [&] { return back_up_gambits(controls, *reaches); });
    return frame.keep(controls.setting().real(risk_aversion).real(skew_taste), [&] {
        std::vector<RankedGambit> ranked;
        for (auto each : *backed_up) {
            each.score = ranking_score(each.moments, risk_aversion, skew_taste);
            // Ties keep the book's order.
            ranked.insert(
                std::ranges::upper_bound(ranked, each.score, std::greater{}, &RankedGambit::score),
                each);
        }
        return ranked;
    });
}

std::string names_left_out(const Book& book, std::span<const RankedGambit> ranked) {
    std::vector<std::string> names;
    for (const auto& gambit : book.gambits) {
        if (!std::ranges::contains(ranked, gambit.name, &RankedGambit::name))
            names.push_back(gambit.name);
    }
    return base::listed(names);
}

}  // namespace chess
