#pragma once

#include <expected>
#include <filesystem>
#include <string>

#include "course/folder/sources.hpp"
#include "course/vocabulary.hpp"

namespace cli {

std::expected<std::string, std::string> read_file(const std::filesystem::path& path);

/// The Markdown files, data tables and pictures in a course's folder.
std::expected<course::Files, std::string> read_course_folder(const std::filesystem::path& folder,
                                                             const course::Vocabulary& vocabulary);

}  // namespace cli
