#pragma once

#include <optional>
#include <string>
#include <vector>

#include "ui/frame/surface.hpp"

namespace ui {

/// Everything that decided a layer's pixels when it was last rendered.
class LayerRecord {
public:
    /// Records the layer, and returns a strip across it that holds whatever has changed.
    std::optional<Rect> update(const Layer& layer, float density);

private:
    [[nodiscard]] std::optional<Rect> changed_strip(const ImDrawList& list) const;

    Rect rect_;
    Colour background_ = no_colour;
    float density_ = 0;
    std::string callbacks_;
    std::vector<ImDrawVert> vertices_;
    std::vector<ImDrawIdx> corners_;  ///< three for each triangle
};

}  // namespace ui
