// How large one file may be. docs/course-format.md states these for authors.
#pragma once

#include <cstddef>

namespace document::limits {

inline constexpr std::size_t picture_side = 10'000;  ///< pixels
inline constexpr std::size_t blocks = 20'000;  ///< paragraphs, items, cells and so on in a file
inline constexpr std::size_t link_bytes = 5'000'000;
inline constexpr std::size_t block_depth = 32;
inline constexpr std::size_t details_depth = 8;
inline constexpr std::size_t values = 300;  ///< named at once
inline constexpr std::size_t macros = 300;
inline constexpr std::size_t formula_length = 5000;  ///< bytes of TeX

}  // namespace document::limits
