#include "course/pack.hpp"

#include <charconv>
#include <memory>

#include "base/text.hpp"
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

std::string pack(const Files& files) {
    std::string bytes;
    for (const auto& [path, contents] : files) {
        bytes.append(path).append(1, '\0');
        bytes.append(std::to_string(contents.size())).append(1, '\0');
        bytes.append(contents);
    }
    return bytes;
}

std::optional<Files> unpack(std::string_view bytes) {
    return unpack_in_place(bytes).transform([](const FileViews& views) {
        Files files;
        for (const auto& [path, contents] : views) files.emplace(path, contents);
        return files;
    });
}

std::optional<FileViews> unpack_in_place(std::string_view bytes) {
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

std::string without_unused_files(std::string_view bytes) {
    auto files = unpack(bytes).value_or(Files{});
    auto used = load_course(files).used_files;
    // Of two files whose names differ only in capitals, the loader reads the first.
    std::erase_if(files, [&](const auto& file) {
        return std::erase(used, document::path_key(file.first)) == 0;
    });
    return pack(files);
}

}  // namespace course
