#include "subjects/chess/own_games/rating_findings.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "base/plural.hpp"
#include "base/text.hpp"
#include "subjects/chess/own_games/finding.hpp"
#include "ui/plots/plot.hpp"
#include "ui/widgets/buttons.hpp"
#include "ui/widgets/csv.hpp"
#include "ui/widgets/table.hpp"

namespace chess {
namespace {

std::string pool_name(const Collection& collection, const RatingPool& pool) {
    auto name = std::string(site_names.at(std::to_underlying(pool.site))) + " " +
                base::lower_case(speed_names.at(std::to_underlying(pool.speed)));
    return collection.accounts().size() > 1
               ? name + ", " + base::shorten(collection.players()[pool.account].name)
               : name;
}

std::string performance_text(const Showing& showing, double points) {
    if (const auto rating = showing.performance(points)) return base::fixed(*rating, 0);
    if (showing.record.games() == 0) return "None";
    return points > 0 ? "Too high to say" : "Too low to say";
}

ui::Estimate against_ratings(std::string label, const Showing& showing) {
    return estimate_of(std::move(label), showing.record,
                       showing.expected / std::max(showing.record.games(), 1.0));
}

lab::Verdict luck_verdict(const Showing& all) {
    const double games = all.record.games();
    if (games < fewest_for_a_verdict) return too_few(games, "rated game");
    const double lead = all.points() - all.expected;
    const auto rest = "In " + base::counted(games, "rated game") + " you scored " +
                      base::fixed(std::abs(lead), 1) + " points " + (lead < 0 ? "fewer" : "more") +
                      " than expected. Luck alone stays within " + base::fixed(all.luck(), 1) +
                      " points of what is expected, 19 times in 20.";
    if (std::abs(lead) <= all.luck()) return {"Luck could explain it.", rest, ui::Tone::neutral};
    if (lead > 0) return {"You did better than your rating, by more than luck.", rest};
    return {"You did worse than your rating, by more than luck.", rest, ui::Tone::warning};
}

std::string performance_words(const Showing& all) {
    const std::string meaning =
        "A performance rating is the rating at which the expected points would equal your real "
        "ones. ";
    if (all.points() == 0)
        return meaning + "No rating is expected to lose every game, so yours has no number.";
    if (all.record.wins == all.record.games())
        return meaning + "No rating is expected to win every game, so yours has no number.";
    const auto end = [&](double points, const char* otherwise) {
        return all.performance(points)
            .transform([](double rating) { return base::fixed(rating, 0); })
            .value_or(otherwise);
    };
    return meaning + "Its 95% interval runs from " +
           end(all.points() - all.luck(), "no lower limit") + " to " +
           end(all.points() + all.luck(), "no upper limit") + ".";
}

void draw_pools(ui::Frame& frame, const Collection& collection, const RatingReport& report) {
    ui::Table table{.name = "Rating pools"};
    table.add_row({"Pool", "Games", "Points", "Expected", "Performance"});
    for (const auto& [pool, showing, steps] : report.pools) {
        table.add_row({pool_name(collection, pool), base::count(showing.record.games()),
                       base::format(showing.points(), {.grouped = true}),
                       base::format(showing.expected, {.decimals = 2, .grouped = true}),
                       performance_text(showing, showing.points())});
    }
    frame.gap(12);
    ui::paragraph(
        frame, ui::led("These games mix " + std::to_string(report.pools.size()) + " rating pools.",
                       "Each site and speed has a scale of its own. Points can be added across "
                       "them, but one performance rating for "
                       "them all is only rough. Use the table, or choose one site and speed."));
    frame.gap(10);
    ui::table(frame, table);
    if (ui::button(frame, "Save as CSV",
                   {.emphasis = ui::Emphasis::quiet, .name = "Save as CSV: Rating pools"}))
        frame.requests().save_file = ui::csv_file(table, 1);
}

void points_finding(ui::Frame& frame, const course::Course& course, const Collection& collection,
                    const RatingReport& report) {
    const auto& all = report.all;
    Finding::Words words{"Did you score what your rating expected?", luck_verdict(all),
                         "ratings/noise"};
    if (!report.pools.empty()) {
        const auto rating = [](double value) { return std::clamp(std::round(value), 0.0, 4000.0); };
        words.lab = lab_link(
            "rating", {{"you", rating(report.latest_rating)},
                       {"opponent", rating(report.pools.front().showing.average_opponent())}});
    }
    const Finding finding(frame, course, words);
    lab::result_row(
        frame, {{"Your points", base::format(all.points(), {.grouped = true})},
                {"Expected points", base::format(all.expected, {.decimals = 2, .grouped = true})},
                {"Performance rating", performance_text(all, all.points())}});
    if (report.pools.empty()) return;
    frame.gap(8);
    ui::caption(frame, performance_words(all));
    frame.gap(8);
    if (report.worked_back > 0) {
        ui::caption(
            frame,
            "Chess.com tags each game with the ratings after it, which would flatter the forecast. "
            "In " +
                base::counted(static_cast<double>(report.worked_back - report.estimated), "game") +
                ", your earlier rating is taken from your "
                "game before. In the other " +
                base::count(static_cast<double>(report.estimated)) +
                ", and for every opponent, the usual change for that result is taken off.");
    }
    frame.gap(16);
    ui::interval_chart(frame, {"Your score",
                               score_axis(),
                               "game",
                               "Expected",
                               {against_ratings("All rated games", all)}});
    if (report.pools.size() > 1) draw_pools(frame, collection, report);
}

/// Each band's miss is weighed against its own luck, and their squares are added up.
lab::Verdict curve_verdict(const RatingReport& report) {
    double squares = 0;
    double bands = 0;
    double games = 0;
    for (const auto& [gap, showing] : report.by_gap) {
        if (showing.record.games() < fewest_for_a_verdict / 2) continue;
        squares += std::pow(showing.points() - showing.expected, 2) / showing.variance;
        bands += 1;
        games += showing.record.games();
    }
    if (bands < 2)
        return {"Too few to tell.",
                "It takes 10 games at each of two gaps, and your " +
                    base::counted(report.all.record.games(), "game") + " do not have that.",
                ui::Tone::neutral};
    // The 95th percentile of chi-squared, by Wilson and Hilferty's approximation.
    const double limit =
        bands * std::pow(1 - 2 / (9 * bands) + 1.645 * std::sqrt(2 / (9 * bands)), 3);
    const auto rest = "That goes by the " + base::counted(games, "game") + " in the " +
                      base::count(bands) + " groups that have at least 10.";
    if (squares <= limit) return {"Your results fit the curve.", rest, ui::Tone::neutral};
    return {"Your results stray from the curve, by more than luck.", rest, ui::Tone::warning};
}

void curve_finding(ui::Frame& frame, const course::Course& course, const RatingReport& report) {
    const Finding finding(
        frame, course,
        {"Do your results follow the curve?", curve_verdict(report), "ratings/curve"});
    ui::IntervalChart chart{"Score by rating gap", score_axis(), "game", "Expected"};
    for (const auto& [gap, showing] : report.by_gap) {
        const auto size = std::abs(gap) == 400 ? std::string("350 or more")
                                               : "About " + std::to_string(std::abs(gap));
        chart.rows.push_back(against_ratings(
            gap == 0 ? "About level" : size + (gap < 0 ? " behind" : " ahead"), showing));
    }
    ui::interval_chart(frame, chart);
}

std::string month_text(double month) {
    constexpr std::string_view names = "JanFebMarAprMayJunJulAugSepOctNovDec";
    const auto whole = static_cast<std::size_t>(month);
    return std::string(names.substr(whole % 12 * 3, 3)) + " " + std::to_string(whole / 12);
}

lab::Verdict history_verdict(const Collection& collection, const RatingHistory& history) {
    // With K = 16 a steady player's rating wanders with a standard deviation of about 37 points.
    constexpr double wandering = 100;
    const double games = history.showing.record.games();
    if (games < fewest_for_a_verdict || history.steps.size() < 2)
        return too_few(games, "rated game");
    const double change = history.steps.back().rating - history.steps.front().rating;
    const auto rest = "In " + pool_name(collection, history.pool) + " it went from " +
                      base::fixed(history.steps.front().rating, 0) + " to " +
                      base::fixed(history.steps.back().rating, 0) + ", over " +
                      base::counted(games, "game") +
                      ". Luck moves a settled rating by up to about " + base::count(wandering) +
                      " points, and a new one by more.";
    if (std::abs(change) <= wandering)
        return {"It has stayed about level.", rest, ui::Tone::neutral};
    return {change > 0 ? "It has risen." : "It has fallen.", rest,
            change > 0 ? ui::Tone::good : ui::Tone::warning};
}

void history_finding(ui::Frame& frame, const course::Course& course, const Collection& collection,
                     const RatingReport& report) {
    constexpr std::size_t most_points = 300;
    const auto& colours = frame.colours();
    const std::array inks{colours.accent, colours.second, colours.muted};
    ui::Plot plot{
        .name = "Rating over time",
        .x = {.label = "Date", .format = month_text, .whole = true},
        .y = {.label = "Rating", .precise = [](double rating) { return base::fixed(rating, 0); }},
        .lines_in_legend = true};
    for (const auto& [pool, showing, steps] : report.pools) {
        if (steps.size() < 2 || plot.series.size() == inks.size()) continue;
        ui::DataPoints points;
        for (std::size_t step = 0; step < steps.size(); ++step) {
            if (step % (steps.size() / most_points + 1) == 0 || step + 1 == steps.size())
                points.push_back({steps[step].month, steps[step].rating});
        }
        if (plot.series.empty()) plot.x.range = {points.front().x, points.front().x};
        plot.x.range = ui::widened(ui::widened(plot.x.range, std::floor(points.front().x)),
                                   std::ceil(points.back().x));
        plot.series.push_back({pool_name(collection, pool), points, inks.at(plot.series.size()),
                               plot.series.size() == 1});
    }
    const Finding finding(frame, course,
                          {"Has your rating changed?",
                           history_verdict(collection, report.pools.front()), "ratings/update"});
    if (plot.series.empty()) return;
    const auto reached = ui::heights(plot.series);
    plot.y.range = ui::round_range(reached.low, reached.high, 100);
    plot.description = ui::describe_lines(plot);
    ui::plot(frame, plot);
    if (report.pools.size() > 1)
        ui::caption(frame,
                    "Each line is a pool with a scale of its own, so compare their slopes and not "
                    "their heights.");
}

lab::Verdict colour_verdict(const Showing& white, const Showing& black) {
    const double fewer = std::min(white.record.games(), black.record.games());
    if (fewer < fewest_for_a_verdict) return too_few_to_compare(fewer);
    const auto excess = [](const Showing& one) {
        return (one.points() - one.expected) / one.record.games();
    };
    const double lead = excess(white) - excess(black);
    const double margin =
        std::hypot(white.luck() / white.record.games(), black.luck() / black.record.games());
    // An end that rounded to 0.00 would not show which side of zero it is on.
    const int decimals = std::abs(std::abs(lead) - margin) < 0.005 ? 3 : 2;
    const auto rest = "Allowing for ratings, White is worth " + base::signed_fixed(lead, 2) +
                      " a game to you (95% interval " +
                      base::signed_fixed(lead - margin, decimals) + " to " +
                      base::signed_fixed(lead + margin, decimals) + ").";
    if (std::abs(lead) <= margin) return {"No clear difference.", rest, ui::Tone::neutral};
    return {lead > 0 ? "You do better with White." : "You do better with Black.", rest};
}

}  // namespace

void rating_findings(ui::Frame& frame, const course::Course& course, const Collection& collection,
                     const RatingReport& report) {
    points_finding(frame, course, collection, report);
    if (report.pools.empty()) return;
    curve_finding(frame, course, report);
    history_finding(frame, course, collection, report);
    const auto& [white, black] = report.by_side;
    const Finding finding(
        frame, course,
        {"Do you do better with White?", colour_verdict(white, black), "ratings/olympiad"});
    ui::interval_chart(frame, {"Score by colour",
                               score_axis(),
                               "game",
                               "Expected",
                               {against_ratings("White", white), against_ratings("Black", black)}});
}

}  // namespace chess
