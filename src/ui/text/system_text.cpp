#include "ui/text/system_text.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "base/hash.hpp"
#include "base/scripts.hpp"
#include "base/text.hpp"
#include "ui/paint/markup.hpp"

namespace ui {
namespace {

base::Hash hash_of_run(Font font, std::string_view run) {
    base::Hash hash;
    hash.number(std::to_underlying(font.face)).real(font.size).flag(font.is_right_to_left());
    return hash.text(run);
}

}  // namespace

std::string_view system_family(Face face) {
    if (face == Face::mono)
        return "ui-monospace, Menlo, Consolas, 'DejaVu Sans Mono', 'Noto Sans Mono', monospace";
    return face < Face::sans ? "'Noto Serif', Cambria, ui-serif, serif"
                             : "'Segoe UI', Roboto, 'Noto Sans', system-ui, sans-serif";
}

std::string system_font(Font font) {
    const auto name = font.face == Face::mono ? "" : face_names.at(std::to_underlying(font.face));
    std::string css = name.ends_with("italic") ? "italic " : "";
    if (name.ends_with("strong")) css = "600 ";
    // With no line height, a taller font cannot move the twin's lines.
    return css + json_length(font.size) + "px/0 " + std::string(system_family(font.face));
}

SystemFonts::Extent SystemFonts::measure(Font font, std::string_view run) {
    constexpr float ems_a_column = 0.5F;
    int columns = 0;
    while (!run.empty()) {
        auto cluster = base::take_cluster(run);
        columns += base::columns_of(base::take_character(cluster));
    }
    return {.width = static_cast<float>(columns) * ems_a_column * font.size};
}

SystemFonts::Extent SystemText::measure(Font font, std::string_view run) {
    constexpr std::size_t most_kept = 20'000;
    if (extents_.size() > most_kept) extents_.clear();
    const auto [entry, is_new] = extents_.try_emplace(hash_of_run(font, run).value());
    if (is_new) entry->second = fonts().measure(font, run);
    return entry->second;
}

std::optional<ImFontAtlasRect> SystemText::tile(Font font, std::string_view run,
                                                SystemFonts::Patch patch) {
    auto& atlas = *ImGui::GetIO().Fonts;
    auto key = hash_of_run(font, run);
    auto& kept = tiles_[key.real(patch.density).number(patch.colour).real(patch.area.left).value()];
    kept.frame = frame_;
    ImFontAtlasRect place;
    if (kept.place != ImFontAtlasRectId_Invalid && atlas.GetCustomRect(kept.place, &place))
        return place;

    kept.place = atlas.AddCustomRect(static_cast<int>(patch.area.width()),
                                     static_cast<int>(patch.area.height()), &place);
    if (kept.place == ImFontAtlasRectId_Invalid) return std::nullopt;
    patch.pixels = static_cast<unsigned char*>(atlas.TexData->GetPixelsAt(place.x, place.y));
    patch.bytes_a_row = atlas.TexData->GetPitch();
    fonts().draw(font, run, patch);
    return place;
}

void SystemText::draw(ImDrawList& list, Font font, std::string_view run, const Pen& pen) {
    // Narrow tiles pack well, and a run of any length then fits the largest texture.
    constexpr int tile_width = 254;
    const auto ink = measure(font, run).ink;
    if (ink.width() <= 0 || ink.height() <= 0) return;
    // A pile of accents is cut off, and the edges have a pixel for their smoothing.
    const float reach = 2 * font.size;
    const float top = std::floor(std::max(ink.top, -reach) * pen.density) - 1;
    const float bottom = std::ceil(std::min(ink.bottom, reach) * pen.density) + 1;
    const int end = static_cast<int>(std::ceil(ink.right * pen.density)) + 1;
    for (int x = static_cast<int>(std::floor(ink.left * pen.density)) - 1; x < end;
         x += tile_width) {
        const Rect area{static_cast<float>(x), top,
                        static_cast<float>(std::min(x + tile_width, end)), bottom};
        const auto shown = Rect::at(pen.start + area.corner(), area.size());
        if (bottom <= top || !pen.visible.overlaps(shown)) continue;
        // An emoji has colours of its own, so a tile holds the text's colour too.
        const auto place =
            tile(font, run, {.area = area, .density = pen.density, .colour = pen.colour});
        if (!place) continue;
        list.PrimReserve(6, 4);
        list.PrimRectUV(shown.corner(), {shown.right, shown.bottom}, place->uv0, place->uv1,
                        IM_COL32_WHITE);
    }
}

void SystemText::begin_frame() {
    // A kept part goes on showing its tiles, whose pixels stay until the atlas is packed anew.
    constexpr int frames_kept = 4;
    ++frame_;
    std::erase_if(tiles_, [&](const auto& entry) {
        if (frame_ - entry.second.frame <= frames_kept) return false;
        if (entry.second.place != ImFontAtlasRectId_Invalid)
            ImGui::GetIO().Fonts->RemoveCustomRect(entry.second.place);
        return true;
    });
}

}  // namespace ui
