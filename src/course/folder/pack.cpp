#include "course/folder/pack.hpp"

#include <algorithm>
#include <charconv>
#include <memory>

#include "base/text.hpp"
#include "course/load.hpp"
#include "document/front_matter.hpp"
#include "document/markdown/markdown.hpp"
#include "document/spelling.hpp"

namespace course {
namespace {

std::optional<std::string_view> take_pack_field(std::string_view& bytes) {
    const auto field = base::take_while(bytes, [](char byte) { return byte != '\0'; });
    if (bytes.empty()) return std::nullopt;
    bytes.remove_prefix(1);
    return field;
}

}  // namespace

std::string pack(const FileViews& files) {
    std::string bytes;
    for (const auto& [path, contents] : files) {
        bytes.append(path).append(1, '\0');
        bytes.append(std::to_string(contents.size())).append(1, '\0');
        bytes.append(contents);
    }
    return bytes;
}

std::optional<FileViews> unpack(std::string_view bytes) {
    FileViews files;
    while (!bytes.empty()) {
        const auto path = take_pack_field(bytes);
        const auto digits = take_pack_field(bytes);
        if (!path || !digits) return std::nullopt;
        std::size_t length = 0;
        const auto* end = std::to_address(digits->end());
        const auto [stop, error] = std::from_chars(std::to_address(digits->begin()), end, length);
        if (error != std::errc() || stop != end || length > bytes.size()) return std::nullopt;
        files.emplace(*path, bytes.substr(0, length));
        bytes.remove_prefix(length);
    }
    return files;
}

std::string without_unused_files(std::string_view bytes, const Vocabulary& vocabulary) {
    auto files = unpack(bytes).value_or(FileViews{});
    auto used = load_course(files, vocabulary).used_files;
    // Of two files whose names differ only in capitals, the loader reads the first.
    std::erase_if(files, [&](const auto& file) {
        return std::erase(used, document::path_key(file.first)) == 0;
    });
    // What an author hid in a comment or in front matter is not for pupils either.
    Files emptied;
    std::vector<base::Problem> ignored;
    for (const auto& source : read_sources(files, vocabulary.kinds, ignored)) {
        if (source.kind >= FileKind::data) continue;
        const auto file = std::ranges::find(files, source.bytes.data(),
                                            [](const auto& each) { return each.second.data(); });
        auto text = document::with_empty_comments(document::with_bare_front_matter(source.text),
                                                  source.dialect);
        if (text != source.text && text.size() < source.bytes.size())
            file->second = emptied[source.path] = std::move(text);
    }
    return pack(files);
}

}  // namespace course
