#include <SDL.h>
#include <imgui_impl_sdlrenderer2.h>

#include <cmath>

#include "platform/renderer.hpp"

namespace platform {
namespace {

class SoftwareRenderer : public Renderer {
public:
    [[nodiscard]] ui::SurfaceOptions options() const override {
        return {.oversample_text = false, .lines_as_pixels = true};
    }
    [[nodiscard]] SDL_Window* window() const override { return window_; }

    void attach() override { ImGui_ImplSDLRenderer2_Init(renderer_); }

    void render(ImDrawData& data, ui::Colour background) override {
        // SDL's back end knows nothing of an origin or a scale.
        auto* list = data.CmdLists[0];
        for (auto& vertex : list->VtxBuffer) {
            const auto place = (vertex.pos - data.DisplayPos) * data.FramebufferScale;
            vertex.pos = {std::round(place.x), std::round(place.y)};
        }
        ImDrawData pixels = data;
        pixels.DisplayPos = {0, 0};
        pixels.DisplaySize = data.DisplaySize * data.FramebufferScale;
        pixels.FramebufferScale = {1, 1};
        for (auto& command : list->CmdBuffer)
            command.ClipRect = {0, 0, pixels.DisplaySize.x, pixels.DisplaySize.y};

        const auto channel = [&](int shift) { return static_cast<Uint8>(background >> shift); };
        SDL_SetRenderDrawColor(renderer_, channel(IM_COL32_R_SHIFT), channel(IM_COL32_G_SHIFT),
                               channel(IM_COL32_B_SHIFT), SDL_ALPHA_OPAQUE);
        SDL_RenderClear(renderer_);
        ImGui_ImplSDLRenderer2_RenderDrawData(&pixels, renderer_);
        SDL_RenderPresent(renderer_);
    }

private:
    SDL_Window* window_ = open_window(0);
    SDL_Renderer* renderer_ = SDL_CreateRenderer(window_, -1, SDL_RENDERER_SOFTWARE);
};

}  // namespace

std::unique_ptr<Renderer> make_software_renderer() { return std::make_unique<SoftwareRenderer>(); }

}  // namespace platform
