#include "subjects/chess/rosters/heading.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace roster {
namespace {

bool is_plain_rating(const Token& token) { return token.is_rating() && !token.is_year(); }

/// A title may hold a team's average, but not in a cell of its own or at the end of a short line.
bool is_plainly_a_player(const Line& line) {
    constexpr std::size_t most_tokens = 5;
    if (line.tokens.size() <= most_tokens && !has_title_word(line.tokens) &&
        !names_a_limit(line.tokens))
        return std::ranges::any_of(line.tokens, is_plain_rating);
    return std::ranges::any_of(line.cells(), [](const std::string& cell) {
        const auto tokens = tokens_of_cell(cell);
        return tokens.size() == 1 && is_plain_rating(tokens.front());
    });
}

std::optional<Heading> heading_of_cells(const Line& line) {
    Heading heading{.separator = line.separator};
    for (const auto& cell : line.cells()) {
        const auto tokens = tokens_of_cell(cell);
        const auto column = column_headed(tokens);
        // "Board 1" and "Player 2" start rows.
        if ((column == Column::name || column == Column::board) &&
            std::ranges::any_of(tokens, &Token::is_small))
            return std::nullopt;
        heading.columns.push_back(column);
        heading.labels.emplace_back(base::trim(cell));
    }
    // A year may head a column, but only beside the very word "Name".
    const auto is_name = [](const auto& label) { return base::lower_case(label) == "name"; };
    const auto is_number = [](const auto& label) {
        const auto tokens = tokens_of_cell(label);
        return !tokens.empty() && tokens.front().is_rating() &&
               column_headed(tokens) == Column::unknown;
    };
    if (std::ranges::any_of(heading.labels, is_number) &&
        std::ranges::none_of(heading.labels, is_name))
        return std::nullopt;
    return heading;
}

/// `before` is the word before `word`, which is known.
void add_heading_word(Heading& heading, const Token& before, const Token& word, Column column) {
    const auto add = [&](Column kind, const Token& label) {
        heading.columns.push_back(kind);
        heading.labels.push_back(label.written);
    };
    const auto last = heading.columns.empty() ? Column::unknown : heading.columns.back();
    if (last == Column::lesser_rating && column == Column::rating &&
        base::lower_case(heading.labels.back()) == "grade") {
        // Beside a rating, a grade is a year at school.
        heading.columns.back() = Column::unused;
    } else if ((is_of_ratings(last) && is_of_ratings(column)) ||
               (last == Column::lesser_rating && column == Column::unused)) {
        // "FIDE rating" and "FIDE ID" each name one column, as do "Year of birth" and "Board no".
        if (last == Column::lesser_rating) heading.columns.back() = column;
        return;
    } else if ((column == last && column == Column::look_alike) ||
               (is_word_among(word, " no nr num number ") && last != Column::unknown &&
                (last == Column::board || is_word_among(before, " id ref code rank ")))) {
        return;
    } else if (is_of_ratings(column) && column_headed({&before, 1}) == Column::unknown) {
        add(Column::unknown, before);
    }
    add(column, word);
}

std::optional<Heading> heading_of_words(const Line& line) {
    Heading heading;
    const auto* before = &line.tokens.front();
    for (const auto& token : line.tokens) {
        const auto column = column_headed({&token, 1});
        if (token.is_small() || (heading.columns.empty() && column == Column::unknown))
            return std::nullopt;
        if (column != Column::unknown) add_heading_word(heading, *before, token, column);
        before = &token;
    }
    const bool names_ratings = std::ranges::any_of(heading.columns, is_of_ratings);
    if (!names_ratings && heading.columns.size() < line.tokens.size()) return std::nullopt;
    return heading;
}

int clarity(const Heading& heading) {
    return (heading.has(Column::name) ? 2 : 0) + (heading.has(Column::board) ? 1 : 0) +
           (std::ranges::any_of(heading.columns, is_of_ratings) ? 2 : 0);
}

/// "Player One,unrated" has a heading's word, but is not one.
bool only_mentions_a_name(const Heading& heading) {
    if (clarity(heading) != 2 || !heading.has(Column::name)) return false;
    const auto place = std::ranges::find(heading.columns, Column::name) - heading.columns.begin();
    return column_headed(std::span<const Token>(tokens_of_cell(heading.labels[place])).last(1)) !=
           Column::name;
}

}  // namespace

bool is_of_ratings(Column column) {
    return column == Column::rating || column == Column::lesser_rating;
}

bool Heading::has(Column column) const { return std::ranges::contains(columns, column); }

std::optional<Heading> find_heading(std::span<const Line> lines) {
    std::optional<Heading> best;
    int best_clarity = 2;
    for (std::size_t place = 0; place < lines.size(); ++place) {
        const auto& line = lines[place];
        const bool stands_apart = place == 0 && line.separator == 0 && lines.size() > 1 &&
                                  lines[1].number > line.number + 1;
        if (!stands_apart && is_plainly_a_player(line)) break;
        if (std::ranges::any_of(line.tokens, is_plain_rating)) continue;
        // "Ann, Elo 2020" is a player if the next line is "Ben, Elo 1900".
        if (std::ranges::any_of(line.tokens, &Token::is_year) && place + 1 < lines.size() &&
            is_of_ratings(column_headed(lines[place + 1].tokens)))
            continue;
        auto heading = line.separator == 0 ? heading_of_words(line) : heading_of_cells(line);
        if (!heading || clarity(*heading) < best_clarity || only_mentions_a_name(*heading))
            continue;
        heading->place = place;
        best_clarity = clarity(*heading) + 1;
        best = heading;
        if (heading->has(Column::name) && std::ranges::any_of(heading->columns, is_of_ratings))
            break;
    }
    return best;
}

}  // namespace roster
