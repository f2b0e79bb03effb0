#include "subjects/chess/labs/book_controls.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "subjects/chess/labs/book_text.hpp"
#include "ui/widgets/choices.hpp"

namespace chess {
namespace {

/// "1200–1499" or "Under 1200"
std::string band_label(std::string_view band) {
    if (base::take(band, "<")) return "Under " + std::string(band);
    std::string label(band);
    if (const auto dash = label.find('-'); dash != std::string::npos) label.replace(dash, 1, "–");
    return label;
}

}  // namespace

BookControls::BookControls(const Book& book, std::size_t pool, int depth)
    : book_(book),
      pool_{.name = "pool",
            .initial = book_.pools[pool].name,
            .fault =
                [this](std::string_view name) {
                    return book_.find_pool(name) ? "" : "There is no such pool of games.";
                },
            .is_work = false},
      band_{.name = "band",
            .initial = "all",
            .fault =
                [this](std::string_view name) {
                    return name == "all" || book_.pools[this->pool()].find_band(name)
                               ? ""
                               : "The pool has no such band.";
                },
            .is_work = false},
      depth_{"depth",
             {.label = "Depth, in plies",
              .range = {1, 8},
              .limits = ui::Range{1, deepest_study},
              .on_steps = true},
             static_cast<double>(depth)} {}

Study BookControls::study(const Gambit& gambit) const {
    return {.book = &book_,
            .gambit = &gambit,
            .pool = pool(),
            .band = book_.pools[pool()].find_band(band_.value),
            .depth = static_cast<int>(depth_.value),
            .plays_best = plays_best_.value == 1};
}

base::Hash BookControls::games() const { return base::Hash().text(pool_.value).text(band_.value); }

base::Hash BookControls::setting() const {
    return games().real(depth_.value).real(plays_best_.value);
}

std::string BookControls::games_in_words() const {
    const auto& chosen = book_.pools[pool()];
    const bool banded = band_.value != "all" && chosen.find_band(band_.value);
    return chosen.name + " games" +
           (banded ? " in the band " + base::lower_case(band_label(band_.value)) : "");
}

void BookControls::draw(ui::Frame& frame) {
    std::vector<std::string> labels;
    labels.reserve(book_.pools.size());
    for (const auto& each : book_.pools) labels.push_back(base::capitalised(each.name));
    if (const auto picked = ui::segmented(frame, "Pool of games", labels, pool())) {
        pool_.value = book_.pools[*picked].name;
        band_.value = "all";
    }
    frame.gap(12);
    if (const auto& chosen = book_.pools[pool()]; chosen.bands.size() > 1) {
        labels = {"All"};
        for (const auto& band : chosen.bands) labels.push_back(band_label(band));
        const auto band = chosen.find_band(band_.value);
        if (const auto picked =
                ui::segmented(frame, "Rating of the player to move", labels, band ? *band + 1 : 0))
            band_.value = *picked == 0 ? "all" : chosen.bands[*picked - 1];
        frame.gap(12);
    }
    lab::sliders(frame, {&depth_});
    lab::toggle(frame, plays_best_);
}

void BookControls::draw_credit(ui::Frame& frame) const {
    frame.gap(14);
    ui::caption(frame, "Games: " + book_.pools[pool()].source + " Evaluations: " + book_.engine +
                           ", searching " + plies_text(book_.engine_depth) + " deep.");
    frame.gap(8);
}

void BookControls::find_games_of(const Gambit& gambit) {
    const auto has_games = [&](std::size_t pool) {
        return Study{.book = &book_, .gambit = &gambit, .pool = pool}.has_games();
    };
    for (std::size_t other = 0; other < book_.pools.size() && !has_games(pool()); ++other) {
        if (!has_games(other)) continue;
        pool_.value = book_.pools[other].name;
        band_.value = "all";
    }
}

}  // namespace chess
