// The inside of a twin element, as JSON: `["tag", {attributes}, children…]`, with text as strings.
// The page builds elements from it and never parses HTML, so text can only ever be text.
#pragma once

#include <initializer_list>
#include <string>
#include <string_view>
#include <utility>

#include "ui/paint/theme.hpp"

namespace ui {

/// One of our own names, which needs no escapes, as a JSON string.
std::string json_name(std::string_view name);

/// To a hundredth of a pixel.
std::string json_length(float length);

std::string css_colour(Colour colour);

/// Appends to a list of JSON values, with the comma if one is needed.
void append_value(std::string& list, std::string_view value);

struct MarkupAttribute {
    MarkupAttribute(std::string_view attribute, std::string_view text);
    MarkupAttribute(std::string_view attribute, float length);

    std::string json;
};

using MarkupAttributes = std::initializer_list<MarkupAttribute>;

/// `children` is a list of JSON values.
std::string element(std::string_view tag, MarkupAttributes attributes, std::string_view children);

}  // namespace ui
