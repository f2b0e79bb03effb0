#include "document/svg.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <optional>
#include <vector>

#include "base/decimal.hpp"
#include "base/text.hpp"
#include "document/limits.hpp"

namespace document {
namespace {

struct SvgTag {
    std::string_view name;
    std::map<std::string_view, std::string_view> attributes;
    bool is_whole = false;  ///< it closes itself
};

/// Takes all up to `end`, and that too. Nothing, if there is none.
std::optional<std::string_view> take_through(std::string_view& text, std::string_view end) {
    const auto at = text.find(end);
    const auto taken = text.substr(0, at);
    text = at == std::string_view::npos ? "" : text.substr(at + end.size());
    return at == std::string_view::npos ? std::nullopt : std::optional(taken);
}

std::optional<SvgTag> take_svg_tag(std::string_view& text) {
    const auto take_name = [&] {
        const auto name = base::take_while(text, [](char c) {
            return !base::is_space(c) && !std::string_view("=/<>").contains(c);
        });
        base::take_while(text, base::is_space);
        return name;
    };
    SvgTag tag{take_name()};
    for (auto name = take_name(); !name.empty(); name = take_name()) {
        if (!base::take(text, "=")) return std::nullopt;
        base::take_while(text, base::is_space);
        const auto quote = text.substr(0, 1);
        if (!base::take(text, "\"") && !base::take(text, "'")) return std::nullopt;
        tag.attributes[name] = take_through(text, quote).value_or("");
        base::take_while(text, base::is_space);
    }
    tag.is_whole = base::take(text, "/");
    return base::take(text, ">") ? std::optional(tag) : std::nullopt;
}

/// A comment, a declaration or the like, after its <.
bool skip_aside(std::string_view& text) {
    if (base::take(text, "!--")) return take_through(text, "-->").has_value();
    if (base::take(text, "![CDATA[")) return take_through(text, "]]>").has_value();
    return (text.starts_with('?') || text.starts_with('!')) && take_through(text, ">");
}

/// Whether XML would refuse an & in it. HTML's names, such as &nbsp;, are the usual cause.
bool has_stray_ampersand(std::string_view words, std::string_view whole) {
    while (take_through(words, "&")) {
        const auto name =
            base::take_while(words, [](char c) { return base::is_name_character(c) || c == '#'; });
        const bool is_known = name.starts_with('#') ||
                              std::ranges::contains(base::split("amp lt gt quot apos", ' '), name);
        if (!words.starts_with(';') || (!is_known && !whole.substr(0, 4096).contains("<!ENTITY")))
            return true;
    }
    return false;
}

bool needs_another_file(SvgTag& tag) {
    return (tag.name == "image" || tag.name == "use") &&
           std::ranges::any_of(std::array{"href", "xlink:href"}, [&](const char* name) {
               const auto address = base::trim(tag.attributes[name]);
               return !address.empty() && !address.starts_with('#') &&
                      !address.starts_with("data:");
           });
}

std::expected<SvgTag, std::string> root_of(std::string_view whole) {
    std::optional<SvgTag> root;
    std::vector<std::string_view> open;
    auto text = whole;
    while (const auto words = take_through(text, "<")) {
        if (root && has_stray_ampersand(*words, whole)) break;
        if (skip_aside(text)) continue;
        const bool closes = base::take(text, "/");
        auto tag = take_svg_tag(text);
        if (!tag || (closes && (open.empty() || open.back() != tag->name))) break;
        if (needs_another_file(*tag))
            return std::unexpected(
                "takes part of itself from another file, which is never fetched. Save it with its "
                "pictures embedded");
        if (!root) root = tag;
        if (closes) open.pop_back();
        if (!closes && !tag->is_whole) open.push_back(tag->name);
        if (open.empty() && root->name == "svg") return *root;
    }
    return std::unexpected("is not well-formed SVG, or is cut short");
}

/// 0 if it has none, as a percentage has not.
double pixels_in(std::string_view length) {
    constexpr auto units = std::to_array<std::pair<std::string_view, double>>({{"px", 1},
                                                                               {"pt", 96.0 / 72},
                                                                               {"pc", 16},
                                                                               {"in", 96},
                                                                               {"cm", 96 / 2.54},
                                                                               {"mm", 96 / 25.4},
                                                                               {"em", 16},
                                                                               {"ex", 8},
                                                                               {"", 1}});
    length = base::trim(length);
    const auto& [unit, pixels] = *std::ranges::find_if(
        units, [&](const auto& each) { return length.ends_with(each.first); });
    return std::max(
        base::from_plain(length.substr(0, length.size() - unit.size())).value_or(0) * pixels, 0.0);
}

/// With a stated width, as that says. Otherwise large enough for small lettering.
std::pair<double, double> size_of(SvgTag& root) {
    std::string numbers(root.attributes["viewBox"]);
    std::ranges::replace_if(numbers, [](char c) { return c == ',' || base::is_space(c); }, ' ');
    auto box = base::split(numbers, ' ');
    std::erase(box, "");
    const double width = pixels_in(root.attributes["width"]);
    const double height = pixels_in(root.attributes["height"]);
    const double across = box.size() == 4 ? pixels_in(box[2]) : 0;
    const double down = box.size() == 4 ? pixels_in(box[3]) : 0;
    if (across == 0 || down == 0 || (width > 0 && height > 0))
        return {width > 0 ? width : 300, height > 0 ? height : 150};
    constexpr double least_width = 360;
    double scale = std::max(least_width / across, 1.0);
    if (width + height > 0) scale = width / across + height / down;
    return {across * scale, down * scale};
}

}  // namespace

std::expected<SvgSize, std::string> read_svg(std::string_view text) {
    auto root = root_of(text);
    if (!root) return std::unexpected(root.error());
    if (root->attributes["xmlns"] != "http://www.w3.org/2000/svg")
        return std::unexpected("needs xmlns=\"http://www.w3.org/2000/svg\" in its first tag");
    const auto [width, height] = size_of(*root);
    if (!std::isfinite(width + height)) return std::unexpected("has no size that can be used");
    const double scale =
        std::min(static_cast<double>(limits::picture_side) / std::max(width, height), 1.0);
    const auto whole_pixels = [&](double length) {
        return static_cast<std::size_t>(std::max(std::round(length * scale), 1.0));
    };
    return SvgSize{whole_pixels(width), whole_pixels(height)};
}

}  // namespace document
