#include "course/folder/sources.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <set>

#include "base/decimal.hpp"
#include "base/encoding.hpp"
#include "base/text.hpp"
#include "course/limits.hpp"
#include "document/spelling.hpp"

namespace course {
namespace {

std::string_view file_name(std::string_view path) { return path.substr(path.rfind('/') + 1); }

bool is_picture_path(std::string_view key) {
    return key.ends_with(".png") || key.ends_with(".jpg") || key.ends_with(".jpeg");
}

std::size_t largest_size(std::string_view key) {
    if (is_picture_path(key)) return limits::picture_file;
    return key.ends_with(".tsv") ? limits::data_file : limits::text_file;
}

/// The one whose file this is, or nothing.
std::string_view activity_of(std::string_view key, const base::Table<ItemKind>& kinds) {
    for (const auto* kind : kinds) {
        if (key.ends_with("/" + std::string(kind->activity) + ".md")) return kind->activity;
    }
    return {};
}

std::optional<FileKind> kind_of_file(std::string_view key) {
    using enum FileKind;
    if (is_picture_path(key)) return picture;
    if (key.starts_with("data/")) return data;
    if (key == "course.md") return home;
    if (key == "checklist.md") return checklist;
    if (key.starts_with("pages/") && key.ends_with(".md")) return reference;
    if (key.ends_with("/chapter.md")) return chapter;
    return std::nullopt;
}

/// Why a file is not read, or nothing if nobody would expect it to be.
std::string explain_unread(std::string_view key, const base::Table<ItemKind>& kinds) {
    const auto name = file_name(key);
    if (name == "readme.md" || name == "license.md" || name == "licence.md") return {};
    if (name.ends_with(".md.txt"))
        return "The file is not read. Take .txt off the end of its name.";
    if (!name.ends_with(".md")) return {};
    std::vector<std::string> in_chapters{"chapter.md"};
    for (const auto* kind : kinds) {
        if (kind->claims == nullptr) in_chapters.push_back(std::string(kind->activity) + ".md");
    }
    return "The file is not read. A course has course.md and checklist.md, a folder called pages, "
           "and chapter folders with " +
           base::listed(in_chapters, " and ") +
           ". To keep another file here, start its name with _.";
}

std::string size_in_words(std::size_t bytes) {
    const bool is_large = bytes >= limits::megabyte;
    return std::to_string(bytes / (is_large ? limits::megabyte : limits::kilobyte)) +
           (is_large ? " MB" : " KB");
}

/// With each number padded, so that 2-costs sorts before 10-profit.
std::string sorting_key(const Source& source) {
    constexpr std::size_t width = 12;
    const auto key = document::path_key(source.path);
    std::string padded;
    for (std::string_view rest = key; !rest.empty();) {
        const auto digits = base::take_while(rest, base::is_digit);
        if (!digits.empty()) padded.append(width - std::min(digits.size(), width), '0');
        padded += digits;
        padded += base::take_while(rest, std::not_fn(base::is_digit));
    }
    return padded;
}

/// Why the folder as a whole cannot be used, if it cannot.
std::optional<base::Problem> refuse_folder(const FileViews& files) {
    std::size_t count = 0;
    std::size_t all_bytes = 0;
    std::size_t text_bytes = 0;
    bool has_home = false;
    std::string inner_home;
    for (const auto& [path, bytes] : files) {
        if (!belongs_to_course(path)) continue;
        const auto key = document::path_key(path);
        const bool is_picture = is_picture_path(key);
        has_home = has_home || key == "course.md";
        if (key.ends_with("/course.md")) inner_home = document::standard_path(path);
        ++count;
        // A file that is too large by itself has a message of its own.
        if (bytes.size() > largest_size(key)) continue;
        all_bytes += bytes.size();
        text_bytes += is_picture ? 0 : bytes.size();
    }
    const auto too_much = [](const std::string& limit) {
        return base::Problem{"course.md", 1,
                             "The folder is too large: a course may have " + limit + "."};
    };
    if (!has_home && !inner_home.empty())
        return base::Problem{inner_home, 1,
                             "The course starts here. Choose the folder that holds this file."};
    if (count > limits::files) return too_much(base::count(limits::files) + " files");
    if (text_bytes > limits::all_text)
        return too_much(size_in_words(limits::all_text) + " of text");
    if (all_bytes > limits::all_files)
        return too_much(size_in_words(limits::all_files) + " in all");
    return std::nullopt;
}

std::expected<Source, std::string> read_source(const std::string& path, std::string_view bytes,
                                               const base::Table<ItemKind>& kinds) {
    const auto key = document::path_key(path);
    const auto activity = activity_of(key, kinds);
    auto kind = kind_of_file(key);
    if (!kind && !activity.empty()) kind = FileKind::practice;
    if (!kind) return std::unexpected(explain_unread(key, kinds));
    const auto largest = largest_size(key);
    if (bytes.size() > largest) {
        return std::unexpected("The file is too large: the limit is " + size_in_words(largest) +
                               ".");
    }
    if (kind == FileKind::picture) return Source{.path = path, .kind = *kind, .bytes = bytes};
    return base::decode_file(bytes).transform([&](const std::string& text) {
        return Source{path, *kind, document::standard_spelling(text), bytes, activity};
    });
}

}  // namespace

bool is_set_aside(std::string_view name) {
    return name.starts_with('.') || name.starts_with('_') || name.starts_with('~');
}

bool belongs_to_course(std::string_view path) {
    const auto key = document::path_key(path);
    return std::ranges::none_of(base::split(key, '/'), is_set_aside) &&
           (is_picture_path(key) || key.ends_with(".md") || key.ends_with(".md.txt") ||
            key.ends_with(".tsv"));
}

std::vector<Source> read_sources(const FileViews& files, const base::Table<ItemKind>& kinds,
                                 std::vector<base::Problem>& problems) {
    if (const auto refusal = refuse_folder(files)) {
        problems.push_back(*refusal);
        return {};
    }
    std::multimap<std::string, Source> sorted;
    std::set<std::string> keys;
    for (const auto& [given_path, bytes] : files) {
        if (!belongs_to_course(given_path)) continue;
        const auto path = document::standard_path(given_path);
        if (!keys.insert(document::path_key(path)).second) {
            problems.push_back({path, 1, "Another file has this name, in other capitals."});
        } else if (auto source = read_source(path, bytes, kinds)) {
            auto key = sorting_key(*source);
            sorted.emplace(std::move(key), std::move(*source));
        } else if (!source.error().empty()) {
            problems.push_back({path, 1, source.error()});
        }
    }
    if (!keys.contains("course.md")) problems.push_back({"course.md", 1, "The file is missing."});
    std::vector<Source> sources;
    sources.reserve(sorted.size());
    for (auto& [key, source] : sorted) sources.push_back(std::move(source));
    return sources;
}

}  // namespace course
