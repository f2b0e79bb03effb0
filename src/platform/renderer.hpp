// Putting ImGui's draw lists on the canvas: through WebGL2 or, without it, SDL's software renderer.
#pragma once

#include <imgui.h>

#include <memory>

#include "ui/frame/surface.hpp"

struct SDL_Window;

namespace platform {

class Renderer {
public:
    Renderer() = default;
    Renderer(const Renderer&) = delete;
    Renderer& operator=(const Renderer&) = delete;
    virtual ~Renderer() = default;

    [[nodiscard]] virtual ui::SurfaceOptions options() const = 0;
    [[nodiscard]] virtual SDL_Window* window() const = 0;

    /// Connects to ImGui, once its context exists, and again after a lost WebGL context.
    virtual void attach() = 0;

    /// Fills the whole canvas. It may change `data`.
    virtual void render(ImDrawData& data, ui::Colour background) = 0;
};

/// The best that this browser can do. The software renderer takes over if a GPU is lost for good.
std::unique_ptr<Renderer> make_renderer();

/// Null where the browser has no WebGL2.
std::unique_ptr<Renderer> make_gl_renderer();
std::unique_ptr<Renderer> make_software_renderer();

/// SDL's window on the page's canvas. left_out.c keeps SDL out of the browser's input.
SDL_Window* open_window(unsigned flags);

}  // namespace platform
