// Finished drawing, which a part keeps from frame to frame. Lengths here are device pixels.
#pragma once

#include <array>
#include <cmath>
#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "ui/paint/geometry.hpp"
#include "ui/paint/theme.hpp"

namespace ui {

/// A diverging map of values from −1 to 1, as the shader receives it.
struct HeatMapCommand {
    static constexpr int side = 49;

    Rect rect;
    float density = 1;
    Colour negative = no_colour;
    Colour neutral = no_colour;
    Colour positive = no_colour;
    Colour contour = no_colour;
    float contour_step = 0;
    /// Rows from the bottom up. The first and last samples lie on the edges of `rect`.
    std::array<float, std::size_t{side} * side> values{};
};

/// A strip across a drawing.
struct Rows {
    float top = 0;
    float bottom = 0;

    [[nodiscard]] bool overlaps(Rows other) const {
        return top < other.bottom && other.top < bottom;
    }
    bool operator==(const Rows&) const = default;
};

/// Triangles, or else a heat map.
struct Mesh {
    std::vector<ImDrawVert> vertices;
    std::vector<ImDrawIdx> corners;  ///< three for each triangle
    std::unique_ptr<HeatMapCommand> map;
    Rows rows;
    std::uint64_t key = 0;  ///< the same for meshes that look the same
};

struct PlacedMesh {
    std::shared_ptr<const Mesh> mesh;
    float offset = 0;  ///< summed through the parts around it, and rounded only at the end

    [[nodiscard]] float down() const { return std::round(offset); }
    [[nodiscard]] Rows rows() const {
        return {mesh->rows.top + down(), mesh->rows.bottom + down()};
    }
    bool operator==(const PlacedMesh& other) const {
        return mesh->key == other.mesh->key && down() == other.down();
    }
};

/// From the back to the front.
using Meshes = std::vector<PlacedMesh>;

/// Cuts what is added to a draw list into meshes.
class MeshCutter {
public:
    explicit MeshCutter(ImDrawList& list)
        : list_(&list), vertices_cut_(list.VtxBuffer.Size), corners_cut_(list.IdxBuffer.Size) {}

    [[nodiscard]] ImDrawList& list() const { return *list_; }

    /// Adds whatever has been drawn since the last cut.
    void cut(Meshes& meshes);

private:
    ImDrawList* list_;
    int vertices_cut_;
    int corners_cut_;
};

PlacedMesh mesh_of(const HeatMapCommand& map);

/// A strip that holds every difference between two drawings.
std::optional<Rows> changed_rows(const Meshes& before, const Meshes& after);

}  // namespace ui
