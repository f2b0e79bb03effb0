#include "ui/frame/twin.hpp"

#include <algorithm>
#include <array>

namespace ui {

std::string_view role_name(Role role) {
    constexpr auto names = std::to_array<std::string_view>(
        {"plain",      "main",    "top_bar",   "sidebar",     "drawer",       "scrim",
         "navigation", "region",  "group",     "radio_group", "note",         "quote",
         "scroller",   "heading", "paragraph", "text",        "bullets",      "numbers",
         "item",       "table",   "row",       "header_cell", "cell",         "figure",
         "picture",    "output",  "progress",  "link",        "button",       "label",
         "checkbox",   "radio",   "slider",    "field",       "search_field", "text_area"});
    static_assert(names.size() == std::to_underlying(Role::text_area) + 1);
    return names.at(std::to_underlying(role));
}

std::optional<std::string_view> Node::get(std::string_view attribute) const {
    const auto found =
        std::ranges::find(attributes, attribute, [](const auto& pair) { return pair.first; });
    if (found == attributes.end()) return std::nullopt;
    return found->second;
}

}  // namespace ui
