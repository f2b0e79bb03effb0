#include "subjects/chess/labs/book_text.hpp"

#include "app/labs/lab.hpp"
#include "base/decimal.hpp"
#include "subjects/chess/book/study.hpp"

namespace chess {

std::string known_value(std::optional<double> value) {
    return value ? lab::three_decimals(*value) : "—";
}

std::string real_score(const Record& record) {
    return known_value(record.games() > 0 ? std::optional(record.score()) : std::nullopt);
}

std::string interval_text(const Record& record) {
    if (record.games() == 0) return known_value({});
    const auto [low, high] = record.interval_95();
    return base::fixed(low, 2) + "–" + base::fixed(high, 2);
}

std::string games_cell(const Record& record) {
    const double games = record.games();
    return (games > 0 && games < fewest_trusted_games ? "only\u00A0" : "") + base::count(games);
}

std::string plies_text(int plies) {
    return std::to_string(plies) + (plies == 1 ? " ply" : " plies");
}

}  // namespace chess
