#include "document/picture.hpp"

#include <algorithm>
#include <cstdint>
#include <utility>

#include "base/decimal.hpp"
#include "document/limits.hpp"

namespace document {
namespace {

using namespace std::string_view_literals;

/// 0 past the end.
std::uint32_t number_at(std::string_view bytes, std::size_t at, std::size_t length,
                        bool big_endian = true) {
    if (at > bytes.size() || length > bytes.size() - at) return 0;
    std::uint32_t number = 0;
    for (std::size_t index = 0; index < length; ++index) {
        number = (number << 8) |
                 static_cast<unsigned char>(bytes[at + (big_endian ? index : length - 1 - index)]);
    }
    return number;
}

/// A camera that was held upright stores its picture sideways, and says so in an Exif tag.
bool lies_sideways(std::string_view exif) {
    constexpr std::uint32_t orientation_tag = 0x0112;
    constexpr std::uint32_t first_sideways = 5;
    constexpr std::size_t entry_size = 12;
    const bool big_endian = exif.starts_with("MM");
    const auto directory =
        exif.substr(std::min<std::size_t>(number_at(exif, 4, 4, big_endian), exif.size()));
    const auto end = std::min<std::size_t>(number_at(directory, 0, 2, big_endian) * entry_size,
                                           directory.size());
    for (std::size_t entry = 2; entry < end; entry += entry_size) {
        if (number_at(directory, entry, 2, big_endian) == orientation_tag)
            return number_at(directory, entry + 8, 2, big_endian) >= first_sideways;
    }
    return false;
}

Picture measure_png(std::string_view bytes) {
    if (bytes.find("IHDR") != 12 || !bytes.contains("IEND")) return {};
    return {.width = number_at(bytes, 16, 4), .height = number_at(bytes, 20, 4)};
}

Picture measure_jpeg(std::string_view bytes) {
    constexpr auto frame_markers = "\xC0\xC1\xC2"sv;  // the kinds that browsers decode
    constexpr auto exif_opening = "Exif\0\0"sv;
    bool sideways = false;
    bytes.remove_prefix(2);
    while (bytes.size() > 4 && bytes.front() == '\xFF') {
        const char marker = bytes[1];
        if (marker == '\xFF') {
            bytes.remove_prefix(1);
            continue;
        }
        const std::size_t length = std::max(number_at(bytes, 2, 2), 2U);
        const auto segment = bytes.substr(4, length - 2);
        bytes.remove_prefix(4 + segment.size());
        if (segment.starts_with(exif_opening))
            sideways = lies_sideways(segment.substr(exif_opening.size()));
        if (!frame_markers.contains(marker)) continue;
        if (!bytes.contains("\xFF\xD9")) break;
        Picture picture{.width = number_at(segment, 3, 2), .height = number_at(segment, 1, 2)};
        if (sideways) std::swap(picture.width, picture.height);
        return picture;
    }
    return {};
}

}  // namespace

std::expected<Picture, std::string> read_picture(std::string_view bytes) {
    const bool is_png = bytes.starts_with("\x89PNG\r\n\x1A\n");
    if (!is_png && !bytes.starts_with("\xFF\xD8\xFF"))
        return std::unexpected("is not a PNG or JPEG file, whatever its name says");
    auto picture = is_png ? measure_png(bytes) : measure_jpeg(bytes);
    if (picture.width == 0 || picture.height == 0)
        return std::unexpected("is damaged or cut short");
    if (std::max(picture.width, picture.height) > limits::picture_side) {
        return std::unexpected("is more than " + base::count(limits::picture_side) +
                               " pixels wide or high");
    }
    return picture;
}

}  // namespace document
