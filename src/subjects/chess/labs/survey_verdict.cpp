#include "subjects/chess/labs/survey_verdict.hpp"

#include <algorithm>
#include <cmath>

#include "base/plural.hpp"
#include "subjects/chess/labs/book_text.hpp"

namespace chess {
namespace {

/// What is thin about the position's games, or nothing.
std::string thin_data_warning(const Survey& survey) {
    const double games = survey.record.games();
    std::string warning;
    if (games > 0 && games < fewest_trusted_games)
        warning = "The real score rests on only " + base::counted(games, "game") + ". ";
    if (const auto coverage = survey.coverage; coverage && *coverage < least_trusted_coverage)
        warning += "The replies account for only " +
                   lab::whole_percent(std::min(*coverage, least_trusted_coverage - 0.01)) +
                   " of the games that led here. ";
    return warning.substr(0, warning.find_last_not_of(' ') + 1);
}

/// How much of the way from the engine value to the real score the backup goes.
std::string explained(double engine, double practical, double real) {
    if (std::abs(real - engine) < 0.02) return "There is little difference to explain.";
    const double share = (practical - engine) / (real - engine);
    if (share < 0.05) return "The backup explains none of the difference.";
    if (share > 1.1) return "The backup overshoots: it goes past the real score.";
    if (share > 0.95) return "The backup explains all of the difference.";
    return "The backup explains about " + lab::whole_percent(std::round(share * 20) / 20) +
           " of the difference.";
}

}  // namespace

lab::Verdict survey_verdict(const Survey& survey, Side gambiteer, const std::string& games,
                            std::optional<double> practical) {
    const auto& record = survey.record;
    const auto engine = survey.engine_value;
    if (record.games() == 0 || !engine) {
        return {"No games.", "The book has no " + games + " from this position.",
                ui::Tone::neutral};
    }
    const auto scored = side_name(gambiteer) + " scored " + real_score(record) + " (95% interval " +
                        interval_text(record) + ") in " + base::counted(record.games(), "game");
    if (const auto warning = thin_data_warning(survey); !warning.empty())
        return {"Thin data.", scored + ". " + warning, ui::Tone::warning};
    const auto [low, high] = record.interval_95();
    if (*engine >= low && *engine <= high)
        return {"As the engine expects.",
                scored + ", which fits the engine’s " + lab::three_decimals(*engine) + ".",
                ui::Tone::neutral};
    return {record.score() > *engine ? "Better than the engine expects."
                                     : "Worse than the engine expects.",
            scored + ". " + (practical ? explained(*engine, *practical, record.score()) : ""),
            ui::Tone::neutral};
}

}  // namespace chess
