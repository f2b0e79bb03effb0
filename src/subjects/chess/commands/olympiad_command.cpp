// `guide olympiad`: from a CSV file of games with the columns WhiteElo, BlackElo and Result, how
// the favourite scored in each 100-point band of rating gap. It says how many games are left out
// for lack of a result, a rating or a favourite. A cell that cannot be read is an error.

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <span>
#include <vector>

#include "base/decimal.hpp"
#include "base/text.hpp"
#include "sim/moments.hpp"
#include "subjects/chess/commands/contents.hpp"
#include "subjects/chess/commands/table_files.hpp"
#include "subjects/chess/rules/outcome.hpp"

namespace chess {
namespace {

constexpr double band_width = 100;

struct GapBand {
    double games = 0;
    double gaps = 0;
    double scores = 0;
    double squares = 0;

    void add(double gap, double score) {
        *this = {games + 1, gaps + gap, scores + score, squares + score * score};
    }
};

struct RatedGame {
    double white = 0;
    double black = 0;
    Result result = Result::unfinished;
};

constexpr std::array<std::string_view, 3> game_columns{"WhiteElo", "BlackElo", "Result"};
using GameCells = std::array<std::string_view, game_columns.size()>;

/// The cells of `game_columns` in each row under the headings.
struct GameRow {
    std::size_t line = 0;
    GameCells cells;
};

std::expected<std::vector<GameRow>, Fault> find_games(std::span<const CsvRow> rows) {
    const auto called = [](std::string_view name) {
        return [name](const std::string& cell) { return names_column(cell, name); };
    };
    const auto headings = std::ranges::find_if(rows, [&](const CsvRow& row) {
        return std::ranges::any_of(row.cells, called(game_columns[0]));
    });
    if (headings == rows.end()) return std::unexpected(Fault{1, "There is no column WhiteElo."});
    const auto& names = headings->cells;
    std::vector<std::size_t> places;
    for (const auto column : game_columns) {
        if (const auto found = std::ranges::count_if(names, called(column)); found != 1) {
            const std::string cause =
                found == 0 ? "There is no column " : "Two columns are called ";
            return std::unexpected(Fault{headings->line, cause + std::string(column) + "."});
        }
        places.push_back(std::ranges::find_if(names, called(column)) - names.begin());
    }

    std::vector<GameRow> games;
    for (const auto& [line, cells] : std::span(headings + 1, rows.end())) {
        if (cells.size() > names.size())
            return std::unexpected(Fault{line, "The row has more cells than there are headings."});
        if (cells.empty() || cells == names) continue;
        auto& game = games.emplace_back(GameRow{.line = line});
        for (std::size_t column = 0; column < places.size(); ++column) {
            if (places[column] < cells.size()) game.cells.at(column) = cells[places[column]];
        }
    }
    return games;
}

/// A spreadsheet takes 1-0 for January 2000.
bool is_january_2000(std::string_view cell) {
    return std::ranges::contains(
        base::split(
            "jan-00,jan 00,jan.00,jan. 00,jan-2000,1/1/2000,01/01/2000,01.01.2000,2000-01-01,36526",
            ','),
        base::lower_case(cell));
}

/// In some countries 0-1 becomes the same date, so a date is White's win only if 0-1 has survived.
std::expected<RatedGame, std::string> read_game(const GameCells& cells, bool has_black_wins) {
    const auto& [white_cell, black_cell, result_cell] = cells;
    const auto white = read_rating(white_cell);
    const auto black = read_rating(black_cell);
    if (!white || !black) return std::unexpected(white ? black.error() : white.error());
    if (const auto result = read_result(result_cell)) return RatedGame{*white, *black, *result};
    const auto shown = base::quote(base::shorten(result_cell));
    if (!is_january_2000(result_cell))
        return std::unexpected(shown + " is not a result. Write 1-0, 0-1, 1/2-1/2, or * for none.");
    if (has_black_wins) return RatedGame{*white, *black, Result::white_wins};
    return std::unexpected(shown +
                           " is a date that a spreadsheet made of 1-0 or 0-1. Format the column "
                           "as text, and enter the results again.");
}

std::string band_table(const std::map<double, GapBand>& bands) {
    std::string table =
        "# How the favourite scored, by band of rating gap. Written by `guide olympiad`.\n"
        "# margin: half the width of the score's 95% interval.\n"
        "gap_from\tgames\tmean_gap\tscore\tmargin\n";
    for (const auto& [from, band] : bands) {
        const double score = band.scores / band.games;
        const double deviation =
            std::sqrt(std::max(band.squares / band.games - score * score, 0.0));
        table += base::format(from) + '\t' + base::format(band.games) + '\t' +
                 base::fixed(band.gaps / band.games, 1) + '\t' + base::fixed(score, 4) + '\t' +
                 base::fixed(sim::margin_95(deviation, band.games), 4) + '\n';
    }
    return table;
}

std::expected<std::string, std::string> score_by_gap(const std::string& file,
                                                     std::ostream& progress) {
    const auto rows = read_rows(file, game_columns[0]);
    if (!rows) return std::unexpected(rows.error());
    const auto games = find_games(*rows);
    if (!games) return std::unexpected(located(file, games.error()));
    const bool has_black_wins = std::ranges::any_of(*games, [](const GameRow& game) {
        return read_result(game.cells.back()) == Result::black_wins;
    });

    std::map<double, GapBand> bands;
    double counted = 0;
    double unplayed = 0;
    double unrated = 0;
    double level = 0;
    for (const auto& [line, cells] : *games) {
        const auto game = read_game(cells, has_black_wins);
        if (!game) return std::unexpected(located(file, {line, game.error()}));
        const auto [white, black, result] = *game;
        if (result == Result::unfinished) {
            ++unplayed;
        } else if (white == 0 || black == 0) {
            ++unrated;
        } else if (white == black) {
            ++level;
        } else {
            ++counted;
            const double gap = std::abs(white - black);
            const bool won = (result == Result::white_wins) == (white > black);
            bands[std::floor(gap / band_width) * band_width].add(
                gap, result == Result::draw ? 0.5 : static_cast<double>(won));
        }
    }
    progress << "Games counted: " << base::count(counted)
             << ". Not played: " << base::count(unplayed)
             << ". Without two ratings: " << base::count(unrated)
             << ". With equal ratings: " << base::count(level) << ".\n";
    if (bands.empty())
        return std::unexpected("The file has no game with two ratings and a result.");
    return band_table(bands);
}

cli::Outcome print_scores(const cli::Call& call) {
    return score_by_gap(call.operands.front(), call.errors)
        .transform([&](const std::string& table) {
            call.out << table;
            return 0;
        });
}

}  // namespace

const cli::Command olympiad_command{.name = "olympiad",
                                    .help = "Print how favourites scored, by band of rating gap",
                                    .operand = "CSV",
                                    .run = print_scores};

}  // namespace chess
