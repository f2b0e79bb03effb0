#include "ui/paint/mesh.hpp"

#include <utility>

#include "base/hash.hpp"

namespace ui {
namespace {

template <typename Plain>
std::uint64_t key_of(const Plain* values, std::size_t count) {
    return base::Hash()
        .text({reinterpret_cast<const char*>(values), count * sizeof(Plain)})
        .value();
}

}  // namespace

void MeshCutter::cut(Meshes& meshes) {
    if (corners_cut_ == list_->IdxBuffer.Size) return;
    auto mesh = std::make_shared<Mesh>();
    mesh->vertices.assign(list_->VtxBuffer.begin() + vertices_cut_, list_->VtxBuffer.end());
    mesh->corners.assign(list_->IdxBuffer.begin() + corners_cut_, list_->IdxBuffer.end());
    for (auto& corner : mesh->corners) corner -= vertices_cut_;
    mesh->rows = {mesh->vertices.front().pos.y, mesh->vertices.front().pos.y};
    for (const auto& vertex : mesh->vertices)
        mesh->rows = {std::min(mesh->rows.top, vertex.pos.y),
                      std::max(mesh->rows.bottom, vertex.pos.y)};
    mesh->key = key_of(mesh->vertices.data(), mesh->vertices.size());
    vertices_cut_ = list_->VtxBuffer.Size;
    corners_cut_ = list_->IdxBuffer.Size;
    meshes.push_back({std::move(mesh)});
}

PlacedMesh mesh_of(const HeatMapCommand& map) {
    return {std::make_shared<Mesh>(Mesh{.map = std::make_unique<HeatMapCommand>(map),
                                        .rows = {map.rect.top, map.rect.bottom},
                                        .key = key_of(&map, 1)})};
}

std::optional<Rows> changed_rows(const Meshes& before, const Meshes& after) {
    std::span gone = before;
    std::span come = after;
    const auto same = std::ranges::mismatch(gone, come).in1 - gone.begin();
    gone = gone.subspan(same);
    come = come.subspan(same);
    while (!gone.empty() && !come.empty() && gone.back() == come.back()) {
        gone = gone.first(gone.size() - 1);
        come = come.first(come.size() - 1);
    }
    std::optional<Rows> strip;
    for (const auto changed : {gone, come}) {
        for (const auto& placed : changed) {
            const auto [top, bottom] = placed.rows();
            const auto so_far = strip.value_or(placed.rows());
            strip = {std::min(so_far.top, top), std::max(so_far.bottom, bottom)};
        }
    }
    return strip;
}

}  // namespace ui
