// Every gambit of the book at one depth, ranked by the learner's taste for risk and skew.
#include <algorithm>

#include "base/decimal.hpp"
#include "course/route.hpp"
#include "subjects/chess/book_figures.hpp"
#include "subjects/chess/contents.hpp"
#include "subjects/chess/labs/book_controls.hpp"
#include "subjects/chess/labs/book_text.hpp"
#include "subjects/chess/labs/gambit_ranker.hpp"
#include "ui/plots/plot.hpp"
#include "ui/widgets/table.hpp"

namespace chess {
namespace {

std::size_t fullest_pool(const Book& book) {
    std::vector<int> gambits(book.pools.size());
    for (std::size_t pool = 0; pool < gambits.size(); ++pool) {
        for (const auto& gambit : book.gambits) {
            if (Study{.book = &book, .gambit = &gambit, .pool = pool}.has_games()) ++gambits[pool];
        }
    }
    return std::ranges::max_element(gambits) - gambits.begin();
}

ui::Text explorer_link(const RankedGambit& ranked) {
    const auto& study = ranked.study;
    const auto& pool = study.book->pools[study.pool];
    const course::Route route{.path = {"lab", "explorer"},
                              .parameters = {{"pool", pool.name},
                                             {"band", study.band ? pool.bands[*study.band] : "all"},
                                             {"gambit", study.gambit->id()},
                                             {"line", ""},
                                             {"depth", std::to_string(study.depth)},
                                             {"best", study.plays_best ? "1" : "0"}}};
    return {{.text = ranked.name(), .link = course::to_address(route)}};
}

class RankingLab : public lab::Lab {
public:
    explicit RankingLab(const Book& book) : controls_(book, fullest_pool(book), 3) {}

    std::vector<lab::Input*> inputs() override {
        auto all = controls_.inputs();
        all.insert(all.end(), {&risk_, &skew_});
        return all;
    }

    std::vector<lab::TextInput*> text_inputs() override { return controls_.text_inputs(); }

    void prepare(ui::Frame& frame) override {
        ranking_ = rank_gambits(frame, controls_, risk_.value, skew_.value);
        ranked_ = *ranking_;
    }

    void draw_controls(ui::Frame& frame) override {
        lab::sliders(frame, {&risk_, &skew_});
        controls_.draw(frame);
    }

    void draw_figures(ui::Frame& frame) override {
        if (ranked_.empty()) return;
        ui::Table table{.name = "Ranking", .marked_row = 1};
        table.add_row({"Gambit", "Score", "Mean", "SD", frame.is_phone() ? "Skew" : "Skewness"});
        for (const auto& each : ranked_) {
            table.add_row({std::to_string(table.rows.size()) + ".\u00A0" + each.name() +
                               (each.caveat().empty() ? "" : "*"),
                           lab::three_decimals(each.score), lab::three_decimals(each.moments.mean),
                           lab::three_decimals(each.moments.deviation),
                           base::signed_fixed(each.moments.skewness, 1)});
        }
        ui::table(frame, table);
        frame.gap(8);
        const auto absent = names_left_out(controls_.book(), ranked_);
        ui::caption(frame,
                    "Score = mean − a × SD + b × SD × skewness. A star marks thin data, or a tree "
                    "that mostly ends short of the chosen depth: see the evidence below." +
                        (absent.empty() ? "" : " Left out for lack of games: " + absent + "."));
    }

    [[nodiscard]] std::vector<lab::Result> results() const override {
        if (ranked_.empty())
            return {{"Best score", known_value({})}, {"Lead over the second", known_value({})}};
        return {{"Best score", lab::three_decimals(ranked_.front().score)},
                {"Lead over the second",
                 known_value(ranked_.size() > 1 ? std::optional(ranked_[0].score - ranked_[1].score)
                                                : std::nullopt)}};
    }

    [[nodiscard]] lab::Verdict verdict() const override {
        if (ranked_.empty())
            return {"No games.", "The book has no " + controls_.games_in_words() + ".",
                    ui::Tone::neutral};
        const auto& top = ranked_.front();
        const bool tied =
            ranked_.size() > 1 && lab::three_decimals(top.score - ranked_[1].score) == "0.000";
        const auto opening = "The " + top.name() + " Gambit comes first" +
                             (tied ? ", level with the " + ranked_[1].name() + "." : ".");
        if (const auto caveat = top.caveat(); !caveat.empty())
            return {opening, "But " + caveat, ui::Tone::warning};
        return {opening, "It suits this taste best in " + controls_.games_in_words() + ", " +
                             plies_text(top.study.depth) + " past the offer."};
    }

    void draw_extras(ui::Frame& frame) override {
        if (ranked_.empty()) return;
        // Any narrower, and the names would lie on one another.
        const bool numbered = frame.width() < frame.scaled(560);
        lab::lab_part(frame, "Risk and return",
                      std::string("Higher is a better average, and further right is more spread.") +
                          (numbered ? " The numbers are places in the ranking above." : ""));
        ui::plot(frame, risk_and_return(numbered, frame.colours()));
        lab::lab_part(
            frame, "The evidence",
            "Values are for the gambiteer at the offer. Short paths end before the chosen "
            "depth, mostly because the games run out. Thin paths pass through a position with "
            "few games, or with many of its games missing. A name opens the explorer.");
        ui::Table table{.name = "Evidence"};
        table.add_row({"Gambit", "Engine value", "Practical value", "Real score", "Games",
                       "Tree’s depth", "Short paths", "Thin paths"});
        for (const auto& each : ranked_) {
            table.add_row(
                {"", known_value(each.engine_value), lab::three_decimals(each.moments.mean),
                 real_score(each.record), games_cell(each.record), std::to_string(each.reach),
                 lab::whole_percent(each.short_share), lab::whole_percent(each.thin_share)});
            table.rows.back().front() = explorer_link(each);
        }
        ui::table(frame, table);
        controls_.draw_credit(frame);
    }

private:
    [[nodiscard]] ui::Plot risk_and_return(bool numbered, const ui::Palette& colours) const {
        ui::Plot plot{.name = "Risk and return", .height = 440};
        ui::Range means{1, 0};
        double widest = 0;
        for (const auto& each : ranked_) {
            const auto [mean, deviation, skewness] = each.moments;
            means = ui::widened(means, mean);
            widest = std::max(widest, deviation);
            const bool leads = &each == &ranked_.front();
            plot.markers.push_back({{deviation, mean},
                                    leads ? colours.second : colours.accent,
                                    each.name() + (leads ? " (first)" : ""),
                                    numbered ? std::to_string(plot.markers.size() + 1) : ""});
            plot.description += each.name() + " has mean " + lab::three_decimals(mean) +
                                " and SD " + lab::three_decimals(deviation) + ". ";
        }
        plot.x = {.label = "Risk (SD of the leaves)",
                  .range = {0, std::max(widest * 1.1, 0.02)},
                  .precise = lab::three_decimals};
        plot.y = {.label = "Return (mean of the leaves)",
                  .range = {means.low - 0.015, means.high + 0.015},
                  .precise = lab::three_decimals};
        return plot;
    }

    BookControls controls_;
    lab::Input risk_{"a", {.label = "Dislike of risk, a", .range = {0, 2}, .step = 0.05}};
    lab::Input skew_{"b", {.label = "Taste for skew, b", .range = {-1, 1}, .step = 0.05}};

    std::shared_ptr<const std::vector<RankedGambit>> ranking_;
    std::span<const RankedGambit> ranked_;
};

std::unique_ptr<lab::Lab> make_ranking_lab(const lab::Supplies& from) {
    const auto* book = from.data.find<Book>(book_data);
    return book == nullptr ? nullptr : std::make_unique<RankingLab>(*book);
}

}  // namespace

const lab::Entry ranking_lab{{.name = "ranking", .data = &book_data, .needs_data = true},
                             make_ranking_lab};

}  // namespace chess
