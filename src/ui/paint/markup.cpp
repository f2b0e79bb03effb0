#include "ui/paint/markup.hpp"

#include <cmath>
#include <cstdlib>

#include "base/json.hpp"

namespace ui {
namespace {

using document::MathKind;

std::string mathml_node(const document::Math& math);

std::string mathml_parts(const document::Math& math, bool skip_empty = false) {
    std::string children;
    for (const auto& part : math.parts) {
        if (!skip_empty || !part.empty() || children.empty())
            append_value(children, mathml_node(part));
    }
    return children;
}

std::string mathml_token(std::string_view tag, std::string_view text) {
    return element(tag, {}, base::json_string(text));
}

std::string mathml_scripts(const document::Math& math) {
    const bool low = !math.parts[1].empty();
    const bool high = !math.parts[2].empty();
    std::string_view tag = "mrow";
    if (low || high) tag = low ? "msub" : "msup";
    if (low && high) tag = "msubsup";
    return element(tag, {}, mathml_parts(math, true));
}

std::string mathml_node(const document::Math& math) {
    switch (math.kind) {
        case MathKind::row: return element("mrow", {}, mathml_parts(math));
        case MathKind::number: return mathml_token("mn", math.text);
        case MathKind::variable:
        case MathKind::function: return mathml_token("mi", math.text);
        case MathKind::word: return mathml_token("mtext", math.text);
        case MathKind::space: return mathml_token("mtext", " ");
        case MathKind::fraction: return element("mfrac", {}, mathml_parts(math));
        case MathKind::root: return element("msqrt", {}, mathml_parts(math));
        case MathKind::scripts: return mathml_scripts(math);
        case MathKind::fenced:
            return element("mrow", {},
                           mathml_token("mo", math.text.substr(0, 1)) + "," + mathml_parts(math) +
                               "," + mathml_token("mo", math.text.substr(1)));
        default: return mathml_token("mo", math.text);
    }
}

}  // namespace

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

std::string mathml(const document::Math& formula) {
    return element("math", {}, mathml_parts(formula));
}

}  // namespace ui
