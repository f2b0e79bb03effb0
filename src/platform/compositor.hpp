// One canvas has the GL context, and it shows the page. Every other layer is rendered there first
// and copied to a plain canvas inside its own element. Only the rows that changed are copied.
#pragma once

#include <map>

#include "platform/renderer.hpp"
#include "ui/frame/layer_record.hpp"

namespace platform {

class Compositor {
public:
    explicit Compositor(Renderer& renderer) : renderer_(&renderer) {}

    void paint(const ui::Surface& surface);

private:
    void resize_canvas(ui::Point pixels);
    void render(const ui::Layer& layer, ui::Point origin, float density);
    void copy_out(const ui::Layer& layer, const ui::Rect& strip, float density);

    Renderer* renderer_;
    ui::Point canvas_pixels_;
    std::map<ui::Id, ui::LayerRecord> shown_;
};

}  // namespace platform
