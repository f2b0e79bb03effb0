#include "practice/drill/survey.hpp"

#include <array>
#include <limits>
#include <optional>

#include "base/decimal.hpp"
#include "base/text.hpp"
#include "practice/drill/draws.hpp"
#include "practice/drill/picks.hpp"

namespace practice {
namespace {

struct TrialDraw {
    expr::Scope scope;
    std::vector<std::pair<std::string, double>> picked;
    std::optional<base::Problem> failure;
    bool meets_requirements = true;
};

/// A division by zero tends to hide at the end of a range, at zero, or where two values meet.
double awkward_value(const Pick& pick, const TrialDraw& trial, sim::Random& random) {
    constexpr double far = 1e15;
    const auto& picked = trial.picked;
    const double another = picked.empty() ? 0 : picked[random.below(picked.size())].second;
    const std::array aims{-far, far, 0.0, 1.0, another, pick.draw(random)};
    return pick.nearest(aims.at(random.below(aims.size())));
}

TrialDraw try_draw(const DrillType& type, bool awkward, sim::Random& random) {
    TrialDraw trial{.scope = type.scope};
    for (const auto& line : type.values) {
        std::expected<double, std::string> value;
        if (const auto pick = Pick::read(line.expression, trial.scope)) {
            value = pick->transform([&](const Pick& from) {
                return awkward ? awkward_value(from, trial, random) : from.draw(random);
            });
            if (value) trial.picked.emplace_back(line.name, *value);
        } else {
            value = expr::evaluate(line.expression, trial.scope);
        }
        // A requirement further down may still rule these numbers out.
        if (!value && !trial.failure)
            trial.failure = {"", line.line, line.name + ": " + value.error()};
        if (line.name == "require" && value == 0) {
            trial.meets_requirements = false;
            break;
        }
        trial.scope.values[line.name] = value.value_or(std::numeric_limits<double>::quiet_NaN());
    }
    return trial;
}

std::string advice_for(const TrialDraw& trial) {
    std::string numbers;
    for (const auto& [name, value] : trial.picked)
        numbers += (numbers.empty() ? "" : ", ") + name + " = " + base::format(value);
    return " That is with " + numbers +
           ". Change a pick, or rule this out with a line “require = …”.";
}

}  // namespace

void survey_draws(const DrillType& type, int draws, const base::Reporter& report) {
    sim::Random random(0);
    std::optional<base::Problem> failure;
    std::string advice;
    int ordinary_draws = 0;
    std::vector<int> coincidences(type.mistakes.size());
    for (int attempt = 0; attempt < draws; ++attempt) {
        const bool awkward = attempt % 4 != 0;
        const auto trial = try_draw(type, awkward, random);
        if (!trial.meets_requirements) continue;
        if (trial.failure && !failure) {
            failure = trial.failure;
            advice = advice_for(trial);
        }
        if (trial.failure || awkward) continue;
        ++ordinary_draws;
        const auto key = work_out_key(type, trial.scope);
        for (std::size_t index = 0; index < coincidences.size(); ++index)
            coincidences[index] += could_pass_for(key.mistakes[index], key.answer, key) ? 1 : 0;
    }
    // What fails with all numbers is not the numbers' fault.
    if (failure) report(failure->line, failure->message + (ordinary_draws > 0 ? advice : ""));
    for (std::size_t index = 0; index < coincidences.size(); ++index) {
        if (2 * coincidences[index] <= ordinary_draws) continue;
        const auto& mistake = type.mistakes[index];
        report(mistake.line, base::quote(mistake.expression) +
                                 " mostly equals the answer, so it cannot show up a mistake.");
    }
}

}  // namespace practice
