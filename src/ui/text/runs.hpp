// Which parts of a text our own fonts set, and which the browser sets in the system's fonts.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace ui {

enum class Lettering : std::uint8_t {
    own,
    system,
    system_right_to_left,
};

struct TextRun {
    std::string_view text;
    Lettering lettering = Lettering::own;
};

/// True of nearly all text, and quick to find out.
bool is_all_own(std::string_view text);

/// With accents that were typed apart joined to their letters, where our fonts have the result.
std::string in_own_letters(std::string_view text);

/// The whole text in reading order. A word is never part ours and part the system's, and
/// neighbouring words of another script are one run, which the browser shapes and orders.
std::vector<TextRun> split_into_runs(std::string_view text);

}  // namespace ui
