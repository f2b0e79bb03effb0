#pragma once

#include <deque>

#include "ui/paint/geometry.hpp"
#include "ui/paint/mesh.hpp"

namespace ui {

/// The meshes that show on a canvas, as one draw list for one of ImGui's renderers.
class DrawData {
public:
    struct View {
        Point corner;     ///< of the canvas, among the meshes
        Point pixels;     ///< of the canvas
        float scale = 1;  ///< of the meshes on it
    };

    /// `draw_map` is called with the HeatMapCommand of each heat map.
    DrawData(const Meshes& meshes, const View& view, ImDrawCallback draw_map);
    DrawData(const DrawData&) = delete;
    DrawData& operator=(const DrawData&) = delete;
    ~DrawData() = default;

    [[nodiscard]] ImDrawData& get() { return data_; }

private:
    void add_triangles(const PlacedMesh& placed);
    ImDrawCmd& add_command(ImDrawCallback callback);

    ImDrawList list_{ImGui::GetDrawListSharedData()};
    std::deque<HeatMapCommand> maps_;
    ImDrawData data_;
};

}  // namespace ui
