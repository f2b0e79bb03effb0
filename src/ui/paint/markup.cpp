#include "ui/paint/markup.hpp"

#include <cmath>
#include <cstdlib>

#include "base/json.hpp"

namespace ui {
std::string json_name(std::string_view name) { return '"' + std::string(name) + '"'; }

std::string json_length(float length) {
    const auto hundredths = std::labs(std::lround(length * 100));
    auto json = (length < 0 ? "-" : "") + std::to_string(hundredths / 100);
    if (hundredths % 100 != 0) json += "." + std::to_string(100 + hundredths % 100).substr(1);
    return json;
}

std::string css_colour(Colour colour) {
    const auto channel = [&](int shift) { return (colour >> shift) & 0xFF; };
    std::string css = "rgb(";
    for (const int shift : {IM_COL32_R_SHIFT, IM_COL32_G_SHIFT, IM_COL32_B_SHIFT})
        css += std::to_string(channel(shift)) + " ";
    return css + "/ " + json_length(static_cast<float>(channel(IM_COL32_A_SHIFT)) / 0xFF) + ")";
}

void append_value(std::string& list, std::string_view value) {
    if (value.empty()) return;
    if (!list.empty()) list += ',';
    list += value;
}

MarkupAttribute::MarkupAttribute(std::string_view attribute, std::string_view text)
    : json(json_name(attribute) + ":" + base::json_string(text)) {}

MarkupAttribute::MarkupAttribute(std::string_view attribute, float length)
    : json(json_name(attribute) + ":" + json_name(json_length(length))) {}

std::string element(std::string_view tag, MarkupAttributes attributes, std::string_view children) {
    std::string pairs;
    for (const auto& attribute : attributes) append_value(pairs, attribute.json);
    auto json = json_name(tag) + ",{" + pairs + "}";
    append_value(json, children);
    return "[" + json + "]";
}

}  // namespace ui
