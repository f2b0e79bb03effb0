#include "ui/paint/draw_data.hpp"

namespace ui {

DrawData::DrawData(const Meshes& meshes, const View& view, ImDrawCallback draw_map) {
    // The renderers multiply the scale back in and cut off the fraction, so err upwards.
    constexpr float nudge = 0.002F;
    data_.Valid = true;
    data_.DisplayPos = view.corner;
    data_.DisplaySize = (view.pixels + Point(nudge, nudge)) / view.scale;
    data_.FramebufferScale = {view.scale, view.scale};
    data_.Textures = &ImGui::GetPlatformIO().Textures;

    const Rows shown{view.corner.y, view.corner.y + data_.DisplaySize.y};
    std::size_t vertices = 0;
    std::size_t corners = 0;
    for (const auto& placed : meshes) {
        if (!placed.rows().overlaps(shown)) continue;
        vertices += placed.mesh->vertices.size();
        corners += placed.mesh->corners.size();
    }
    list_.VtxBuffer.reserve(static_cast<int>(vertices));
    list_.IdxBuffer.reserve(static_cast<int>(corners));
    for (const auto& placed : meshes) {
        if (!placed.rows().overlaps(shown)) continue;
        if (!placed.mesh->map) {
            add_triangles(placed);
            continue;
        }
        auto& map = maps_.emplace_back(*placed.mesh->map);
        map.rect = map.rect.moved_down(placed.down());
        add_command(draw_map).UserCallbackData = &map;
        // NOLINTNEXTLINE(performance-no-int-to-ptr): ImGui's own sentinel
        add_command(ImDrawCallback_ResetRenderState);
    }
    data_.CmdLists.push_back(&list_);
    data_.CmdListsCount = 1;
    data_.TotalVtxCount = list_.VtxBuffer.Size;
    data_.TotalIdxCount = list_.IdxBuffer.Size;
}

ImDrawCmd& DrawData::add_command(ImDrawCallback callback) {
    const Point end = data_.DisplayPos + data_.DisplaySize;
    ImDrawCmd command;
    command.ClipRect = {data_.DisplayPos.x, data_.DisplayPos.y, end.x, end.y};
    command.TexRef = ImGui::GetIO().Fonts->TexRef;
    command.IdxOffset = list_.IdxBuffer.Size;
    command.UserCallback = callback;
    list_.CmdBuffer.push_back(command);
    return list_.CmdBuffer.back();
}

void DrawData::add_triangles(const PlacedMesh& placed) {
    const auto& mesh = *placed.mesh;
    if (list_.CmdBuffer.empty() || list_.CmdBuffer.back().UserCallback != nullptr)
        add_command(nullptr);
    list_.CmdBuffer.back().ElemCount += static_cast<unsigned>(mesh.corners.size());

    const int first_vertex = list_.VtxBuffer.Size;
    list_.VtxBuffer.resize(first_vertex + static_cast<int>(mesh.vertices.size()));
    std::ranges::transform(mesh.vertices, list_.VtxBuffer.begin() + first_vertex,
                           [down = placed.down()](ImDrawVert vertex) {
                               vertex.pos.y += down;
                               return vertex;
                           });
    const int first_corner = list_.IdxBuffer.Size;
    list_.IdxBuffer.resize(first_corner + static_cast<int>(mesh.corners.size()));
    std::ranges::transform(mesh.corners, list_.IdxBuffer.begin() + first_corner,
                           [&](ImDrawIdx corner) { return corner + first_vertex; });
}

}  // namespace ui
