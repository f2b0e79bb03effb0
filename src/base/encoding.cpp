#include "base/encoding.hpp"

#include <utf8.h>

#include <algorithm>
#include <array>
#include <optional>

#include "base/text.hpp"

namespace base {
namespace {

/// Rich text and a PDF can be valid UTF-8, and for the rest an encoding is the wrong advice.
std::optional<std::string_view> other_file_kind(std::string_view bytes) {
    struct Signature {
        std::string_view opening;
        std::string_view kind;
    };
    constexpr auto signatures = std::to_array<Signature>({
        {"PK\3\4", "a Word document, a spreadsheet or a zip archive"},
        {"\xD0\xCF\x11\xE0", "a Word document or a spreadsheet"},
        {"{\\rtf", "in rich text format"},
        {"%PDF-", "a PDF"},
        {"\x89PNG", "a picture"},
        {"\xFF\xD8\xFF", "a picture"},
    });
    for (const auto& [opening, kind] : signatures) {
        if (bytes.starts_with(opening)) return kind;
    }
    return std::nullopt;
}

std::string with_plain_line_ends(std::string_view text) {
    std::string plain;
    plain.reserve(text.size());
    for (auto end = text.find('\r'); end != std::string_view::npos; end = text.find('\r')) {
        plain.append(text.substr(0, end)).append(1, '\n');
        text.remove_prefix(end);
        // CRLF written through Windows' text mode has two returns.
        if (!take(text, "\r\r\n") && !take(text, "\r\n")) take(text, "\r");
    }
    plain += text;
    return plain;
}

}  // namespace

std::expected<std::string, std::string> decode_file(std::string_view bytes) {
    if (const auto kind = other_file_kind(bytes))
        return std::unexpected("The file is " + std::string(*kind) +
                               ". Save it as plain text in UTF-8.");
    // A zero byte is valid UTF-8, but no text has one.
    const auto fault = std::min(utf8::find_invalid(bytes), bytes.find('\0'));
    if (fault != std::string_view::npos) {
        const auto line = std::ranges::count(with_plain_line_ends(bytes.substr(0, fault)), '\n');
        return std::unexpected("The file is not text in UTF-8, as line " +
                               std::to_string(line + 1) + " shows. " + how_to_save_as_utf8);
    }
    // A program that converts a file may add a mark to the one it had.
    while (take(bytes, "\uFEFF")) continue;
    return with_plain_line_ends(bytes);
}

std::string as_valid_utf8(std::string_view bytes) { return utf8::replace_invalid(bytes); }

}  // namespace base
