#include "platform/browser.hpp"

#include <emscripten.h>
#include <emscripten/html5.h>

#include <array>

#include "ui/paint/markup.hpp"

// NOLINTBEGIN: EM_ASM's arguments are JavaScript.
// clang-format off
namespace platform {

std::string font_file(const std::string& face) {
    std::string bytes(EM_ASM_INT(return Module.host.fonts[UTF8ToString($0)].length, face.c_str()), 0);
    EM_ASM(HEAPU8.set(Module.host.fonts[UTF8ToString($0)], $1), face.c_str(), bytes.data());
    return bytes;
}

std::int64_t milliseconds_now() { return static_cast<std::int64_t>(emscripten_date_now()); }

void post_chunk(int worker, int ticket, std::span<const std::uint32_t> chunk) {
    EM_ASM(Module.host.play($0, $1, HEAPU32.slice($2 / 4, $2 / 4 + $3)), worker, ticket, chunk.data(), chunk.size());
}

bool has_layer_canvas(ui::Id owner) {
    return EM_ASM_INT(return Module.host.layers.has($0), static_cast<double>(owner));
}

void size_layer_canvas(ui::Id owner, ui::Point pixels, float density) {
    EM_ASM(Module.host.layers.resize($0, $1, $2, $3), static_cast<double>(owner), pixels.x, pixels.y, density);
}

void copy_to_layer_canvas(ui::Id owner, ui::Point place, int rows) {
    EM_ASM(Module.host.layers.copy($0, $1, $2, $3), static_cast<double>(owner), place.x, place.y, rows);
}

void place_page_canvas(float left, float top, float density) {
    EM_ASM(Module.host.layers.placePage($0, $1, $2), left, top, density);
}

static void choose_run(ui::Font font, std::string_view run) {
    const auto css = ui::system_font(font);
    EM_ASM(Module.host.systemText.choose(UTF8ToString($0), UTF8ToString($1), $2), css.c_str(), std::string(run).c_str(), font.is_right_to_left());
}

BrowserFonts::Extent BrowserFonts::measure(ui::Font font, std::string_view run) {
    choose_run(font, run);
    std::array<float, 5> lengths{};
    EM_ASM(HEAPF32.set(Module.host.systemText.measure(), $0 / 4), lengths.data());
    return {lengths[0], {lengths[1], lengths[2], lengths[3], lengths[4]}};
}

void BrowserFonts::draw(ui::Font font, std::string_view run, const Patch& patch) {
    choose_run(font, run);
    const auto colour = ui::css_colour(patch.colour);
    const auto& area = patch.area;
    EM_ASM(Module.host.systemText.draw(new DOMRect($0, $1, $2, $3), $4, UTF8ToString($5), HEAPU8.subarray($6), $7),
           area.left, area.top, area.width(), area.height(), patch.density, colour.c_str(), patch.pixels, patch.bytes_a_row);
}

}  // namespace platform
// clang-format on
// NOLINTEND
