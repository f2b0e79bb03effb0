#include "subjects/chess/rosters/words.hpp"

#include <algorithm>
#include <cmath>

#include "base/letters.hpp"
#include "base/text.hpp"

namespace roster {
namespace {

// Each list has a space on both sides of every word.
constexpr std::string_view name_words =
    " name names player players pupil student surname forename firstname lastname spieler vorname "
    "nachname nom prénom joueur nombre apellido apellidos jugador nome cognome giocatore jogador "
    "naam speler namn navn nazwisko imię zawodnik jméno имя фамилия фио игрок 姓名 名前 氏名 tên "
    "الاسم ";
constexpr std::string_view board_words =
    " board bo bd brd brett br bord échiquier tablero tabuleiro scacchiera szachownica доска 台次 ";
constexpr std::string_view rating_words =
    " rating ratings rtg rtng rtgi rtgn irtg nrtg elo standard std classical dwz twz nwz wertung "
    "classement puntuación punteggio рейтинг эло 等级分 レーティング レート التصنيف ";
constexpr std::string_view lesser_words =
    " grade grading strength fide uscf ecf cfc knsb rapid blitz quick ";
constexpr std::string_view demoting_words = " rapid blitz quick old previous prev last peak ";
constexpr std::string_view look_alike_words =
    " year born birth birthyear yob dob geburtsjahr jahrgang année naissance año год rp perf "
    "performance tpr opponent opponents opp avg average rtgavg ";
constexpr std::string_view unused_words =
    " id fideid no nr num number code ref rank rk pos change diff gain team club school fed title "
    "age pts points score games ";

constexpr std::string_view chess_titles = " gm im fm cm nm wgm wim wfm wcm agm aim afm acm ";
constexpr std::string_view title_words =
    " team teams club school college academy league season division championship championships cup "
    "tournament match round roster squad lineup chess list ratings mannschaft verein schule saison "
    "équipe equipo команда школа ";
constexpr std::string_view summary_words =
    " average averages avg rtgavg total totals subtotal median durchschnitt schnitt mittelwert "
    "summe gesamt moyenne promedio totale gemiddelde gemiddeld totaal średnia среднее средний "
    "итого всего 平均 合计 合計 المتوسط المجموع ";
/// These are also people's names, so they count only with no other name beside them.
constexpr std::string_view lone_summary_words = " mean sum media média ave ø ";
/// A row with only such a label is about the whole team.
constexpr std::string_view whole_team_words =
    " team squad overall combined mannschaft équipe equipo команда ";

using Keys = std::vector<std::string>;

/// Folded, and cut at digits and punctuation, so that "FIDE_ID" and "Rtg." are known.
Keys keys_of(std::span<const Token> tokens) {
    Keys keys;
    const auto in_word = [](char c) { return base::is_letter(c) || !base::is_ascii(c); };
    for (const auto& token : tokens) {
        const auto folded = token.is_word() ? base::folded(token.written) : "";
        for (std::string_view rest = folded; !rest.empty();) {
            const auto word = base::take_while(rest, in_word);
            if (!word.empty()) keys.emplace_back(word);
            base::take_while(rest, [&](char c) { return !in_word(c); });
        }
    }
    return keys;
}

bool is_among(const std::string& key, std::string_view words) {
    return words.contains(" " + key + " ");
}

bool any_among(const Keys& keys, std::string_view words) {
    return std::ranges::any_of(keys, [&](const auto& key) { return is_among(key, words); });
}

}  // namespace

Column column_headed(std::span<const Token> heading) {
    const auto keys = keys_of(heading);
    const auto has = [&](std::string_view words) { return any_among(keys, words); };
    if (has(rating_words)) {
        if (has(" id no nr number code change diff gain ")) return Column::unused;
        if (has(" rp perf performance opponent opponents opp avg average "))
            return Column::look_alike;
        return has(demoting_words) ? Column::lesser_rating : Column::rating;
    }
    if (has(look_alike_words)) return Column::look_alike;
    if (has(board_words) && !has(" pts points score ")) return Column::board;
    if (has(unused_words)) return Column::unused;
    if (has(lesser_words)) return Column::lesser_rating;
    return has(name_words) ? Column::name : Column::unknown;
}

bool takes_a_number(const Token& word) {
    const auto keys = keys_of({&word, 1});
    // "Bo" is also a name.
    return word.written.size() > 2 && (any_among(keys, board_words) || any_among(keys, name_words));
}

bool is_chess_title(const Token& word) {
    return is_among(base::lower_case(word.written), chess_titles) &&
           std::ranges::none_of(word.written, [](char c) { return c >= 'a' && c <= 'z'; });
}

bool has_title_word(std::span<const Token> tokens) {
    return any_among(keys_of(tokens), title_words);
}

bool is_word_among(const Token& word, std::string_view words) {
    return any_among(keys_of({&word, 1}), words);
}

bool names_a_limit(std::span<const Token> tokens) {
    const auto is_limit = [](const Token& word, const Token& number) {
        return is_word_among(word, " under u below over above unter bis sub ") &&
               number.is_rating() && std::fmod(number.number, 50) == 0;
    };
    return std::ranges::adjacent_find(tokens, is_limit) != tokens.end();
}

bool is_summary_word(const Token& word) { return is_word_among(word, summary_words); }

bool is_summary(std::span<const Token> label) {
    auto keys = keys_of(label);
    if (any_among(keys, summary_words)) return true;
    std::erase_if(keys, [](const auto& key) {
        return is_among(key, rating_words) || is_among(key, whole_team_words);
    });
    return keys.size() == 1 && any_among(keys, lone_summary_words);
}

bool names_the_whole_team(std::span<const Token> tokens) {
    const auto keys = keys_of(tokens);
    return any_among(keys, whole_team_words) && std::ranges::none_of(tokens, &Token::is_small) &&
           std::ranges::all_of(keys, [](const auto& key) {
               return is_among(key, whole_team_words) || is_among(key, rating_words) ||
                      is_among(key, lesser_words);
           });
}

bool hints_at_a_summary(std::span<const Token> tokens) {
    const auto keys = keys_of(tokens);
    return any_among(keys, summary_words) || any_among(keys, whole_team_words) ||
           any_among(keys, " ø ");
}

}  // namespace roster
