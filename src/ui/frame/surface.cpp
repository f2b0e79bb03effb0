#include "ui/frame/surface.hpp"

#include <imgui_internal.h>

#include <algorithm>
#include <cmath>
#include <utility>

namespace ui {
namespace {

/// How far the page's canvas reaches beyond the viewport, so that it has something to show when
/// the browser scrolls faster than frames are drawn.
constexpr float full_overscan = 320;
constexpr float least_overscan = 80;

}  // namespace

float layer_density(const Layer& layer, float density) {
    // Safari on iOS leaves a canvas of a larger area blank.
    constexpr float most_area = 4096 * 4096;
    constexpr float longest_side = 16384;
    const Point size(std::max(layer.rect.width(), 1.0F), std::max(layer.rect.height(), 1.0F));
    return std::min({density, std::sqrt(most_area / (size.x * size.y)),
                     longest_side / std::max(size.x, size.y)});
}

Surface::Surface(FontFiles files, const SurfaceOptions& surface_options, SystemFonts* system_fonts)
    : context_(ImGui::CreateContext()),
      options(surface_options),
      fonts(std::move(files), surface_options.oversample_text, system_fonts) {
    auto& io = ImGui::GetIO();
    io.IniFilename = nullptr;
    io.BackendFlags |= ImGuiBackendFlags_RendererHasTextures;
    auto& shared = *ImGui::GetDrawListSharedData();
    shared.FontAtlas = io.Fonts;
    shared.SetCircleTessellationMaxError(ImGui::GetStyle().CircleTessellationMaxError);
    shared.CurveTessellationTol = ImGui::GetStyle().CurveTessellationTol;
}

Surface::~Surface() = default;

void Surface::set_options(const SurfaceOptions& surface_options) {
    options = surface_options;
    fonts.set_oversampled(options.oversample_text);
}

void Surface::set_viewport(const Viewport& reported) {
    // In steps, so that the glyphs are not made anew whenever an address bar moves.
    constexpr float step = 0.25F;
    viewport = reported;
    const float longest = std::max(viewport.size.x, viewport.size.y + 2 * least_overscan);
    const float most = viewport.largest_canvas / longest;
    if (viewport.density > most) viewport.density = std::max(std::floor(most / step) * step, step);
}

// These do the part of ImGui::NewFrame and ImGui::Render that draw lists need. The rest is for
// ImGui's own windows and input, and would add a twentieth to the download.
void Surface::begin_drawing() {
    auto* atlas = ImGui::GetIO().Fonts;
    ImFontAtlasUpdateNewFrame(atlas, ++frames_drawn_, true);
    ImFontAtlasUpdateDrawListsSharedData(atlas);
    fonts.system().begin_frame();
}

void Surface::end_drawing() {
    auto& textures = ImGui::GetPlatformIO().Textures;
    textures = ImGui::GetIO().Fonts->TexList;
    // A back end destroys only those that no other context shares.
    for (auto* texture : textures) texture->RefCount = 1;
}

bool Surface::place_canvas() {
    const float tallest = std::floor(viewport.largest_canvas / viewport.density);
    const float overscan =
        std::clamp((tallest - viewport.size.y) / 2, least_overscan, full_overscan);
    // A phone's address bar comes and goes while scrolling, which should not resize the canvas.
    const float needed = viewport.size.y + 2 * overscan;
    if (std::abs(canvas_height - needed) > overscan / 3) canvas_height = needed;
    canvas_height = std::min(canvas_height, tallest);

    const float centred = std::max(viewport.scroll - overscan, 0.0F);
    if (std::abs(canvas_top - centred) <= overscan / 2 && centred != 0) return false;
    // A multiple of 20 is a whole number of device pixels at every usual zoom level.
    const float top = std::round(centred / 20) * 20;
    return std::exchange(canvas_top, top) != top;
}

Layer& Surface::add_layer(Id owner, Rect rect, Colour background) {
    if (draw_lists_.size() == layers.size()) {
        draw_lists_.push_back(std::make_unique<ImDrawList>(ImGui::GetDrawListSharedData()));
    }
    auto* list = draw_lists_[layers.size()].get();
    list->_ResetForNewFrame();
    list->Flags = ImDrawListFlags_AntiAliasedLines | ImDrawListFlags_AntiAliasedFill;
    list->_FringeScale = 1 / viewport.density;
    list->PushTexture(ImGui::GetIO().Fonts->TexRef);
    constexpr float unbounded = 1e6;
    list->PushClipRect({rect.left, rect.top}, {unbounded, unbounded});
    return layers.emplace_back(owner, rect, background, list);
}

}  // namespace ui
