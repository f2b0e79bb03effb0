// Everything that C++ asks of the page. The `host` object in web/main.js is the other side.
#pragma once

#include <cstdint>
#include <span>
#include <string>

#include "ui/frame/twin.hpp"
#include "ui/text/system_text.hpp"

namespace platform {

std::string font_file(const std::string& face);
std::int64_t milliseconds_now();
void post_chunk(int worker, int ticket, std::span<const std::uint32_t> chunk);

bool has_layer_canvas(ui::Id owner);
void size_layer_canvas(ui::Id owner, ui::Point pixels, float density);
void copy_to_layer_canvas(ui::Id owner, ui::Point place, int rows);
void place_page_canvas(float left, float top, float density);

class BrowserFonts : public ui::SystemFonts {
public:
    Extent measure(ui::Font font, std::string_view run) override;
    void draw(ui::Font font, std::string_view run, const Patch& patch) override;
};

}  // namespace platform
