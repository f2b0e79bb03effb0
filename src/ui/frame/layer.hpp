#pragma once

#include "ui/frame/twin.hpp"
#include "ui/paint/mesh.hpp"

namespace ui {

/// A drawing that scrolls on its own, and so has its own canvas.
struct Layer {
    Id owner = 0;  ///< the node whose element holds the canvas; 0 for the page
    Rect rect;
    Colour background = no_colour;
    float density = 1;
    Meshes meshes;

    /// Among its meshes. The page's start at the top of the document, and any other's at its
    /// corner.
    [[nodiscard]] Point corner() const;

    /// For its own canvas: the screen's, unless a browser would refuse that size.
    [[nodiscard]] float canvas_density() const;

    /// Whether a canvas that shows `other` has the right size and ground for this.
    [[nodiscard]] bool fits_canvas_of(const Layer& other) const;
};

}  // namespace ui
