#include "ui/frame/layer_record.hpp"

#include <algorithm>
#include <span>

namespace ui {
namespace {

using Vertices = std::span<const ImDrawVert>;

bool same_vertex(const ImDrawVert& one, const ImDrawVert& other) {
    return one.pos == other.pos && one.uv == other.uv && one.col == other.col;
}

/// Grows `strip` up and down to hold each triangle that has a corner in `changed`.
void cover_triangles(Rect& strip, Vertices all, Vertices changed,
                     std::span<const ImDrawIdx> corners) {
    const auto is_changed = [&](ImDrawIdx corner) {
        return &all[corner] >= changed.data() && &all[corner] < changed.data() + changed.size();
    };
    for (; !corners.empty(); corners = corners.subspan(3)) {
        if (std::ranges::none_of(corners.first(3), is_changed)) continue;
        for (const auto corner : corners.first(3)) {
            strip.top = std::min(strip.top, all[corner].pos.y);
            strip.bottom = std::max(strip.bottom, all[corner].pos.y);
        }
    }
}

}  // namespace

std::optional<Rect> LayerRecord::changed_strip(const ImDrawList& list) const {
    const Vertices now(list.VtxBuffer.begin(), list.VtxBuffer.end());
    Vertices gone = vertices_;
    Vertices come = now;
    const auto head = std::ranges::mismatch(gone, come, same_vertex).in1 - gone.begin();
    gone = gone.subspan(head);
    come = come.subspan(head);
    if (gone.empty() && come.empty()) return std::nullopt;
    while (!gone.empty() && !come.empty() && same_vertex(gone.back(), come.back())) {
        gone = gone.first(gone.size() - 1);
        come = come.first(come.size() - 1);
    }

    Rect strip{rect_.left, rect_.bottom, rect_.right, rect_.top};
    cover_triangles(strip, vertices_, gone, corners_);
    cover_triangles(strip, now, come, {list.IdxBuffer.begin(), list.IdxBuffer.end()});
    strip.top = std::clamp(strip.top, rect_.top, rect_.bottom);
    strip.bottom = std::clamp(strip.bottom, strip.top, rect_.bottom);
    return strip;
}

std::optional<Rect> LayerRecord::update(const Layer& layer, float density) {
    const auto& list = *layer.list;
    const std::string callbacks(list._CallbacksDataBuf.begin(), list._CallbacksDataBuf.end());
    const bool same_ground = layer.rect == rect_ && layer.background == background_ &&
                             density == density_ && callbacks == callbacks_;
    const auto strip = same_ground ? changed_strip(list) : layer.rect;
    if (!strip) return strip;
    rect_ = layer.rect;
    background_ = layer.background;
    density_ = density;
    callbacks_ = callbacks;
    vertices_.assign(list.VtxBuffer.begin(), list.VtxBuffer.end());
    corners_.assign(list.IdxBuffer.begin(), list.IdxBuffer.end());
    return strip;
}

}  // namespace ui
