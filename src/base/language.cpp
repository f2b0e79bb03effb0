#include "base/language.hpp"

#include <algorithm>
#include <array>

#include "base/text.hpp"

namespace base {
namespace {

constexpr std::string_view language_names =
    "arabic ar chinese zh czech cs danish da deutsch de dutch nl english en finnish fi french fr "
    "german de greek el hebrew he hindi hi hungarian hu indonesian id italian it japanese ja "
    "korean ko norwegian no persian fa polish pl portuguese pt romanian ro russian ru spanish es "
    "swedish sv thai th turkish tr ukrainian uk vietnamese vi welsh cy";

struct NotationUsers {
    Notation notation;
    std::string_view tags;
};

constexpr auto notation_users = std::to_array<NotationUsers>({
    {Notation::point, "es-419 es-DO es-GT es-HN es-MX es-NI es-PA es-PE es-PR es-SV es-US"},
    {Notation::point_and_apostrophe, "de-CH de-LI it-CH"},
    {Notation::comma_and_point,
     "az bs ca da de el es eu gl hr id is it lb mk nl pt ro sl sr tr vi"},
    {Notation::comma_and_space,
     "af be bg cs de-AT et fi fr hu hy ka kk ky lt lv nb nn no pl pt-PT ru sk sq sv uk uz"},
});

}  // namespace

std::optional<std::string> language_tag(std::string_view written) {
    auto tag = lower_case(trim(written));
    const auto names = split(language_names, ' ');
    for (std::size_t at = 0; at < names.size(); at += 2) {
        if (names[at] == tag) return std::string(names[at + 1]);
    }
    std::ranges::replace(tag, '_', '-');
    std::string standard;
    for (const auto part : split(tag, '-')) {
        const bool is_first = standard.empty();
        const bool is_sound = std::ranges::all_of(part, is_first ? is_letter : is_name_character);
        if (!is_sound || part.size() < 2 || part.size() > (is_first ? 3 : 8)) return std::nullopt;
        if (is_first) {
            standard = part;
        } else if (part.size() == 2) {
            standard += "-" + capitalised({part[0]}) + capitalised({part[1]});
        } else {
            standard +=
                "-" + (part.size() == 4 ? capitalised(std::string(part)) : std::string(part));
        }
    }
    return standard;
}

Notation notation_of(std::string_view tag) {
    for (const auto wanted : {tag, tag.substr(0, tag.find('-'))}) {
        for (const auto& [notation, tags] : notation_users) {
            if (std::ranges::contains(split(tags, ' '), wanted)) return notation;
        }
    }
    return Notation::point;
}

}  // namespace base
