// One spelling for what editors and systems write in several ways.
#pragma once

#include <string>
#include <string_view>

namespace document {

/// Joins accents to their letters, drops invisible characters, and undoes what a word processor
/// does to markup. Lines keep their numbers.
std::string standard_spelling(std::string_view markdown);

/// With forward slashes, and with the accents that macOS keeps apart joined to their letters.
std::string standard_path(std::string_view path);

/// The same for paths that Windows and macOS take to be one file.
std::string path_key(std::string_view path);

}  // namespace document
