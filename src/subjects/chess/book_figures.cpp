#include "subjects/chess/book_figures.hpp"

#include <algorithm>
#include <map>

#include "base/decimal.hpp"
#include "base/text.hpp"
#include "subjects/chess/book/study.hpp"

namespace chess {
namespace {

using BookFigures = std::map<std::string_view, double>;

/// Every figure that the book has for a position.
BookFigures figures_of(const Study& study, const Survey& survey) {
    BookFigures figures{{"games", survey.record.games()},
                        {"wins", survey.record.wins},
                        {"draws", survey.record.draws},
                        {"losses", survey.record.losses}};
    const auto add = [&](std::string_view name, std::optional<double> value) {
        if (value) figures[name] = *value;
    };
    add("engine", survey.engine_value);
    add("gap", survey.bellman_gap);
    add("coverage", survey.coverage);
    if (survey.record.games() > 0) {
        const auto [low, high] = survey.record.interval_95();
        figures.insert({{"real", survey.record.score()}, {"low", low}, {"high", high}});
    }
    if (survey.tree) {
        const auto [mean, deviation, skewness] =
            sim::moments(decisions::policy_outcomes(*survey.tree));
        figures.insert({{"practical", mean}, {"sd", deviation}, {"skewness", skewness}});
    }
    if (const auto& last = survey.last) {
        figures.insert(
            {{"q", last->q}, {"share", last->share}, {"move_games", last->record.games()}});
        const int sign = study.gambit->side == Side::white ? 1 : -1;
        if (!last->evaluation.mate) figures["centipawns"] = sign * last->evaluation.centipawns;
        if (last->record.games() > 0) figures["move_score"] = last->record.score();
    }
    return figures;
}

/// What is wrong with one of the arguments after the pool, or nothing.
std::string apply_book_argument(std::string_view argument, Study& study, Line& line) {
    if (argument == "best") {
        study.plays_best = true;
    } else if (base::take(argument, "band=")) {
        study.band = study.book->pools[study.pool].find_band(argument);
        if (!study.band && argument != "all")
            return "The pool has no band " + base::quote(argument) + ".";
    } else if (base::take(argument, "depth=")) {
        const double depth = base::from_plain(argument).value_or(0);
        if (depth < 1 || depth > deepest_study)
            return "The depth should be from 1 to " + std::to_string(deepest_study) + ".";
        study.depth = static_cast<int>(depth);
    } else {
        if (!line.moves.empty()) return "Write the moves with spaces between them, not commas.";
        const auto moves = parse_line(argument, line.start);
        if (!moves) return moves.error();
        line = *moves;
    }
    return "";
}

std::expected<double, std::string> look_up(std::string_view query, const Book& book) {
    const auto arguments = base::split(query, ',');
    if (arguments.size() < 3) return std::unexpected("It needs a figure, a gambit and a pool.");
    const auto pool = book.find_pool(arguments[2]);
    Study study{.book = &book, .gambit = book.find_gambit(arguments[1]), .pool = pool.value_or(0)};
    if (study.gambit == nullptr)
        return std::unexpected("The book has no gambit " + base::quote(arguments[1]) + ".");
    if (!pool) return std::unexpected("The book has no pool " + base::quote(arguments[2]) + ".");
    Line line{.start = study.gambit->offer.after()};
    for (const auto argument : std::span(arguments).subspan(3)) {
        if (auto fault = apply_book_argument(argument, study, line); !fault.empty())
            return std::unexpected(fault);
    }
    const auto name = arguments[0];
    if (name == "reach") return study.reach();
    // The backup is most of a survey's work, and the other figures are the same at any depth.
    if (name != "practical" && name != "sd" && name != "skewness") study.depth = 0;
    const auto figures = figures_of(study, study.survey(line.moves));
    const auto found = figures.find(name);
    if (found == figures.end())
        return std::unexpected("The book has no figure " + base::quote(name) + " there.");
    return found->second;
}

std::string fill_book_figures(std::string_view source, const std::any& table,
                              const base::Reporter& report) {
    const auto& book = *std::any_cast<Book>(&table);
    constexpr std::string_view opener = "book(";
    std::string filled;
    for (auto at = source.find(opener); at != std::string_view::npos; at = source.find(opener)) {
        filled += source.substr(0, at);
        source.remove_prefix(at + opener.size());
        // Prose may have "handbook(" or "book(s)".
        auto after_name = source;
        const bool names_figure = !base::take_while(after_name, base::is_name_character).empty() &&
                                  after_name.starts_with(',');
        if (!names_figure || (!filled.empty() && base::is_name_character(filled.back()))) {
            filled += opener;
            continue;
        }
        const auto query = base::take_while(source, [](char c) { return c != ')' && c != '\n'; });
        const auto figure = base::take(source, ")") ? look_up(query, book)
                                                    : std::unexpected("It must end on its line.");
        if (!figure) {
            report(1 + static_cast<int>(std::ranges::count(filled, '\n')),
                   "book(" + base::shorten(query) + "): " + figure.error());
        }
        filled += '(' + base::format(figure.value_or(1), {.decimals = 9}) + ')';
    }
    return filled + std::string(source);
}

std::any read_book_data(std::string_view table, const base::Reporter& report) {
    auto book = read_book(table);
    if (book) return std::move(*book);
    report(static_cast<int>(book.error().line), book.error().message);
    return {};
}

}  // namespace

const course::DataType book_data{
    .name = book_file, .read = read_book_data, .quote = fill_book_figures};

}  // namespace chess
