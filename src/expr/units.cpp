#include "expr/units.hpp"

#include <algorithm>
#include <array>
#include <functional>

#include "base/text.hpp"

namespace expr {
namespace {

struct UnitWords {
    Unit unit;
    std::string_view words;  ///< separated by commas; a longer spelling comes before its ending
};

constexpr auto unit_words = std::to_array<UnitWords>({
    {Unit::percent,
     "percentage points,percentage point,per cent,percent,prozent,por ciento,pour cent,pct,pp,%"},
    {Unit::none, "points,point,pts,pt,times,x,pounds,dollars,euros,euro,punkte,puntos,£,$,€,¥,₹"},
    {Unit::seconds, "seconds,second,secondes,sekunden,segundos,secs,sec,sek,seg,s,сек,с,秒,\",''"},
    {Unit::minutes, "minutes,minute,minuten,minutos,mins,min,mn,m,мин,分,'"},
    {Unit::hours, "hours,hour,hrs,hr,h"},
});

}  // namespace

double seconds_in(Unit unit) {
    switch (unit) {
        case Unit::seconds: return 1;
        case Unit::minutes: return 60;
        case Unit::hours: return 3600;
        default: return 0;
    }
}

std::optional<double> conversion_factor(Unit from, Unit to) {
    if (from == to || from == Unit::none) return 1;
    if (from == Unit::percent && to == Unit::none) return 0.01;
    if (seconds_in(from) > 0 && seconds_in(to) > 0) return seconds_in(from) / seconds_in(to);
    return std::nullopt;
}

std::string_view unit_suffix(Unit unit) {
    switch (unit) {
        case Unit::percent: return "%";
        case Unit::seconds: return " s";
        case Unit::minutes: return " min";
        case Unit::hours: return " h";
        case Unit::none: break;
    }
    return "";
}

std::optional<Unit> take_unit(std::string_view& text) {
    for (const auto& [unit, words] : unit_words) {
        if (base::take_ending(text, words)) return unit;
    }
    return std::nullopt;
}

std::optional<std::string_view> stray_unit(std::string_view text) {
    while (!text.empty()) {
        base::take_while(text, std::not_fn(base::is_letter));
        const auto word = base::take_while(text, base::is_letter);
        if (word.empty()) break;
        for (const auto& [unit, words] : unit_words) {
            const bool is_time = seconds_in(unit) > 0 && !text.starts_with('(');
            if (is_time && std::ranges::contains(base::split(words, ','), word)) return word;
        }
    }
    return std::nullopt;
}

}  // namespace expr
