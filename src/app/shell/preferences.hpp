#pragma once

#include <array>
#include <cstddef>
#include <string_view>

#include "progress/store.hpp"
#include "ui/frame/frame.hpp"

namespace app {

struct ThemeOption {
    std::string_view id;
    std::string_view label;
};

struct TextSizeOption {
    std::string_view id;
    std::string_view label;
    float scale;
};

inline constexpr auto theme_options =
    std::to_array<ThemeOption>({{"system", "Match device"}, {"light", "Light"}, {"dark", "Dark"}});

inline constexpr auto text_size_options =
    std::to_array<TextSizeOption>({{"small", "Small", 0.9F},
                                   {"normal", "Normal", 1},
                                   {"large", "Large", 1.15F},
                                   {"largest", "Largest", 1.3F}});

/// Places in the lists above.
std::size_t chosen_theme(const progress::Store& progress);
std::size_t chosen_text_size(const progress::Store& progress);

ui::Appearance appearance(const progress::Store& progress, const ui::Viewport& viewport);

}  // namespace app
