#include "app/shell/preferences.hpp"

#include <algorithm>

#include "progress/keys.hpp"

namespace app {
namespace {

template <typename Options>
std::size_t place_of(const Options& options, std::string_view id, std::size_t otherwise) {
    const auto found = std::ranges::find(options, id, &Options::value_type::id);
    return found == options.end() ? otherwise : found - options.begin();
}

}  // namespace

std::size_t chosen_theme(const progress::Store& progress) {
    return place_of(theme_options, progress.get(progress::keys::theme), 0);
}

std::size_t chosen_text_size(const progress::Store& progress) {
    return place_of(text_size_options, progress.get(progress::keys::text_size), 1);
}

ui::Appearance appearance(const progress::Store& progress, const ui::Viewport& viewport) {
    const auto theme = theme_options.at(chosen_theme(progress)).id;
    const bool follows_device = theme == "system" || viewport.forced_colours;
    return {.dark = follows_device ? viewport.prefers_dark : theme == "dark",
            .text_scale = text_size_options.at(chosen_text_size(progress)).scale};
}

}  // namespace app
