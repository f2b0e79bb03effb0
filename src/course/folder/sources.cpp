#include "course/folder/sources.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <set>

#include "base/decimal.hpp"
#include "base/encoding.hpp"
#include "base/text.hpp"
#include "course/folder/roles.hpp"
#include "course/limits.hpp"
#include "document/spelling.hpp"

namespace course {
namespace {

std::size_t largest_size(std::string_view key) {
    if (is_picture_path(key) || key.ends_with(".svg") || key.ends_with(".gif"))
        return limits::picture_file;
    if (key.ends_with(".tsv")) return limits::data_file;
    return belongs_to_course(key) ? limits::text_file : limits::attachment;
}

bool is_in_folder(std::string_view path) {
    const auto key = document::path_key(path);
    return std::ranges::none_of(base::split(key, '/'), is_set_aside);
}

std::string size_in_words(std::size_t bytes) {
    const bool is_large = bytes >= limits::megabyte;
    return std::to_string(bytes / (is_large ? limits::megabyte : limits::kilobyte)) +
           (is_large ? " MB" : " KB");
}

/// With each number padded, so that 2-costs sorts before 10-profit.
std::string sorting_key(const Source& source) {
    constexpr std::size_t width = 12;
    auto key = document::path_key(source.path);
    // So that "Trees.md" comes before "Trees 2.md", and a folder's README before its other files.
    if (source.kind == FileKind::chapter) key.erase(key.rfind('.'));
    if (key.ends_with("/readme") || key.ends_with("/index")) key.erase(key.rfind('/') + 1);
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
        if (!is_in_folder(path)) continue;
        const auto key = document::path_key(path);
        const bool is_text = belongs_to_course(key) && !is_picture_path(key);
        has_home = has_home || key == "course.md";
        if (key.ends_with("/course.md") && bytes.contains("{#"))
            inner_home = document::standard_path(path);
        ++count;
        // A file that is too large by itself has a message of its own.
        if (bytes.size() > largest_size(key)) continue;
        all_bytes += bytes.size();
        text_bytes += is_text ? bytes.size() : 0;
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
                                               const Roles& roles) {
    const auto kind = roles.kind_of(document::path_key(path));
    if (!kind) return std::unexpected(kind.error());
    Source source{.path = path, .kind = *kind, .bytes = bytes};
    if (source.kind == FileKind::linked) return source;
    if (const auto excess = excess_of(source); !excess.empty())
        return std::unexpected("The file " + excess + ".");
    if (source.kind == FileKind::picture) return source;
    return base::decode_file(bytes).transform([&](const std::string& text) {
        source.text = document::standard_spelling(text);
        roles.settle(source);
        return source;
    });
}

}  // namespace

bool is_set_aside(std::string_view name) {
    return name.starts_with('.') || name.starts_with('_') || name.starts_with('~');
}

bool belongs_to_course(std::string_view path) {
    const auto key = document::path_key(path);
    return is_in_folder(key) && (is_picture_path(key) || is_markdown_path(key) ||
                                 key.ends_with(".md.txt") || key.ends_with(".tsv"));
}

std::string excess_of(const Source& source) {
    const auto largest = largest_size(document::path_key(source.path));
    return source.bytes.size() > largest ? "is too large: the limit is " + size_in_words(largest)
                                         : "";
}

std::vector<Source> read_sources(const FileViews& files, const base::Table<ItemKind>& kinds,
                                 std::vector<base::Problem>& problems) {
    if (const auto refusal = refuse_folder(files)) {
        problems.push_back(*refusal);
        return {};
    }
    std::vector<std::string> all_keys;
    for (const auto& [path, bytes] : files) {
        if (is_in_folder(path)) all_keys.push_back(document::path_key(path));
    }
    const Roles roles(all_keys, kinds);
    std::multimap<std::string, Source> sorted;
    std::set<std::string> keys;
    for (const auto& [given_path, bytes] : files) {
        if (!is_in_folder(given_path)) continue;
        const auto path = document::standard_path(given_path);
        if (!keys.insert(document::path_key(path)).second) {
            problems.push_back({path, 1, "Another file has this name, in other capitals."});
        } else if (auto source = read_source(path, bytes, roles)) {
            auto key = sorting_key(*source);
            sorted.emplace(std::move(key), std::move(*source));
        } else if (!source.error().empty()) {
            problems.push_back({path, 1, source.error()});
        }
    }
    if (std::ranges::none_of(keys, is_markdown_path))
        problems.push_back(
            {"course.md", 1, "The folder has no Markdown files, whose names end in .md."});
    std::vector<Source> sources;
    sources.reserve(sorted.size());
    for (auto& [key, source] : sorted) sources.push_back(std::move(source));
    return sources;
}

}  // namespace course
