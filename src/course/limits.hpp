// How large a course may be. docs/course-format.md states these for authors.
#pragma once

#include <cstddef>

namespace course::limits {

inline constexpr std::size_t kilobyte = 1000;
inline constexpr std::size_t megabyte = 1000 * kilobyte;

inline constexpr std::size_t files = 2000;
inline constexpr std::size_t text_file = 500 * kilobyte;
inline constexpr std::size_t data_file = 2 * megabyte;
inline constexpr std::size_t all_text = 5 * megabyte;
inline constexpr std::size_t picture_file = 5 * megabyte;
inline constexpr std::size_t attachment = 20 * megabyte;
inline constexpr std::size_t all_files = 50 * megabyte;

inline constexpr std::size_t problems = 200;  ///< listed

inline constexpr std::size_t labs = 200;
inline constexpr std::size_t lab_lines = 300;
inline constexpr std::size_t options = 12;  ///< of a choice
inline constexpr double bars = 200;         ///< on a plot
inline constexpr double lab_number = 1e12;
inline constexpr double slider_step = 1e-6;
inline constexpr double narrowest_axis = 1e-8;  ///< as a share of the numbers on it

}  // namespace course::limits
