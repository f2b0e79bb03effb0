// Everything about the interface that outlives a frame: ImGui's context, fonts, layouts, what the
// browser has reported, and the last frame's output for the renderer and the twin.
#pragma once

#include <imgui.h>

#include <deque>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

#include "ui/frame/twin.hpp"
#include "ui/paint/paper.hpp"
#include "ui/text/line_breaking.hpp"

namespace ui {

struct Viewport {
    Point size{1280, 800};
    float scroll = 0;
    float density = 1;
    bool prefers_dark = false;
    bool coarse_pointer = false;   ///< fingers rather than a mouse
    bool forced_colours = false;   ///< the browser shows the twin, so only figures are drawn
    float largest_canvas = 16384;  ///< device pixels a side, as far as the GPU allows
};

/// A drawing that scrolls on its own, and so has its own canvas.
struct Layer {
    Id owner = 0;  ///< the node whose element holds the canvas; 0 for the page
    Rect rect;
    Colour background = no_colour;
    ImDrawList* list = nullptr;
};

/// The density for a layer's own canvas: the screen's, unless a browser would refuse that size.
float layer_density(const Layer& layer, float density);

/// The mouse or finger, over the hovered node.
struct Pointer {
    Point place;  ///< from the node's corner
    bool pressed = false;
    bool just_pressed = false;  ///< for one pass only
};

/// Where one of a frame's parts lay among its nodes. See reusable.hpp.
struct ReusablePart {
    Id id = 0;
    std::size_t first_node = 0;  ///< after the part's own, which holds the rest
    std::size_t nodes = 0;
    float gap = 0;
    bool at_top = false;
};

struct SurfaceOptions {
    bool oversample_text = true;
    bool lines_as_pixels = false;  ///< see coverage.hpp
    /// Draws the HeatMapCommand that is its data. Without it heat maps are plain cells.
    ImDrawCallback heat_map_shader = nullptr;
};

class Surface {
public:
    /// Without `system_fonts`, text that our fonts lack gets room but no ink.
    Surface(FontFiles files, const SurfaceOptions& surface_options,
            SystemFonts* system_fonts = nullptr);
    Surface(const Surface&) = delete;
    Surface& operator=(const Surface&) = delete;
    ~Surface();

    /// After a change of renderer.
    void set_options(const SurfaceOptions& surface_options);

    /// Lowers the density if even the smallest canvas around the viewport would be too large.
    void set_viewport(const Viewport& reported);

    /// Readies the font atlas, and lists its textures for the renderer afterwards.
    void begin_drawing();
    static void end_drawing();

    /// Keeps the page's canvas around the viewport, and returns whether it had to move.
    bool place_canvas();

    /// A cleared draw list for the next layer of this frame.
    Layer& add_layer(Id owner, Rect rect, Colour background);

private:
    struct ContextDeleter {
        void operator()(ImGuiContext* context) const { ImGui::DestroyContext(context); }
    };
    std::unique_ptr<ImGuiContext, ContextDeleter> context_;
    std::vector<std::unique_ptr<ImDrawList>> draw_lists_;
    int frames_drawn_ = 0;

public:
    SurfaceOptions options;
    Fonts fonts;
    TextCache texts;

    /// What a widget keeps between frames, such as a half-typed value. Cleared with the screen.
    std::map<Id, std::string> memory;

    /// Each heat map's samples, after the inputs that they are for.
    std::map<Id, std::pair<std::vector<double>, std::vector<float>>> map_samples;

    /// Set while a frame is being drawn for printing, which then leaves its result here.
    Paper* paper = nullptr;

    // From the browser.
    Viewport viewport;
    bool links_have_address = true;  ///< where otherwise a copied link is only its route
    Id hovered = 0;
    Pointer pointer;
    std::optional<Action> action;
    std::optional<ChosenFiles> chosen_files;
    std::optional<Converted> converted;

    // From the last frame.
    std::deque<Node> nodes;
    std::deque<Layer> layers;
    Id awaiting_files = 0;  ///< the button that last opened a chooser
    Requests requests;
    Palette palette = light_palette;
    float page_height = 0;
    float canvas_top = 0;
    float canvas_height = 0;
    std::vector<ReusablePart> reusable;  ///< cleared to have the next frame lay everything out
    std::uint64_t layout_key = 0;        ///< of the settings that all layout depends on

    // From the frame before, while one is being drawn.
    std::deque<Node> last_nodes;
    std::vector<ReusablePart> last_reusable;
};

}  // namespace ui
