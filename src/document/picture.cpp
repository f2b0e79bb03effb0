#include "document/picture.hpp"

#include <stb_image.h>

#include <algorithm>
#include <cstdint>
#include <utility>

#include "base/decimal.hpp"
#include "base/text.hpp"
#include "document/limits.hpp"
#include "document/svg.hpp"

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

/// What stb_image does not say of a picture.
struct Condition {
    bool is_whole = false;
    bool lies_sideways = false;
};

Condition condition_of_jpeg(std::string_view bytes) {
    constexpr auto exif_opening = "Exif\0\0"sv;
    Condition condition;
    // Past the headers, among which a thumbnail has an end of its own.
    for (bytes.remove_prefix(2);
         bytes.size() > 4 && bytes.front() == '\xFF' && bytes[1] != '\xDA';) {
        if (bytes[1] == '\xFF') {
            bytes.remove_prefix(1);
            continue;
        }
        const auto segment = bytes.substr(4, std::max(number_at(bytes, 2, 2), 2U) - 2);
        bytes.remove_prefix(4 + segment.size());
        if (segment.starts_with(exif_opening))
            condition.lies_sideways = lies_sideways(segment.substr(exif_opening.size()));
    }
    condition.is_whole = bytes.contains("\xFF\xD9");
    return condition;
}

}  // namespace

std::expected<Picture, std::string> read_picture(std::string_view bytes) {
    if (bytes.starts_with("\uFEFF") || base::trim(bytes).starts_with('<'))
        return read_svg(bytes).transform(
            [](SvgSize size) { return Picture{size.width, size.height}; });
    int width = 0;
    int height = 0;
    if (stbi_info_from_memory(reinterpret_cast<const stbi_uc*>(bytes.data()),
                              static_cast<int>(bytes.size()), &width, &height, nullptr) == 0)
        return std::unexpected(
            "is not a PNG, JPEG, GIF or SVG file, whatever its name says, or is damaged");
    const auto [is_whole, sideways] =
        bytes.starts_with('\xFF')
            ? condition_of_jpeg(bytes)
            : Condition{bytes.contains(bytes.starts_with("GIF") ? "\0;"sv : "IEND"sv)};
    if (!is_whole) return std::unexpected("is damaged or cut short");
    if (sideways) std::swap(width, height);
    Picture picture{static_cast<std::size_t>(width), static_cast<std::size_t>(height)};
    if (std::max(picture.width, picture.height) > limits::picture_side) {
        return std::unexpected("is more than " + base::count(limits::picture_side) +
                               " pixels wide or high");
    }
    return picture;
}

}  // namespace document
