#include <cmath>

#include "support/frame_differences.hpp"

namespace test {
namespace {

/// Moving a part adds its top to heights in another order than drawing it there does.
bool is_close(ui::Point one, ui::Point other) {
    return one.x == other.x && std::abs(one.y - other.y) < 0.05F;
}

bool is_close(const ui::Rect& one, const ui::Rect& other) {
    return is_close(one.corner(), other.corner()) &&
           is_close(ui::Point(one.right, one.bottom), ui::Point(other.right, other.bottom));
}

bool is_same(const ui::Node& one, const ui::Node& other) {
    const bool same_text = one.text && other.text ? one.text->key == other.text->key &&
                                                        is_close(one.text_corner, other.text_corner)
                                                  : one.text == other.text;
    return one.id == other.id && one.parent == other.parent && one.role == other.role &&
           is_close(one.rect, other.rect) && one.name == other.name && one.value == other.value &&
           one.level == other.level && one.attributes == other.attributes &&
           one.picture == other.picture && same_text;
}

std::string described(const ui::Node& node) {
    return std::string(ui::role_name(node.role)) + " “" + node.name +
           (node.text ? document::plain_text(node.text->spans) : "") + "” at " +
           std::to_string(node.rect.top);
}

/// The corners of each triangle that shows, in order. A heat map stands as its key.
std::vector<ImDrawVert> shown_triangles(const ui::Layer& layer) {
    // A shape just outside may reach in with its smoothed edge, or a letter with its accent.
    const float margin = layer.owner == 0 ? 8 * layer.density : 0;
    const float top = layer.corner().y;
    const ui::Rows shown{top + margin, top + layer.rect.height() * layer.density - margin};
    std::vector<ImDrawVert> corners;
    for (const auto& placed : layer.meshes) {
        if (!placed.rows().overlaps(shown)) continue;
        if (placed.mesh->map)
            corners.push_back({{0, placed.down()}, {}, static_cast<ImU32>(placed.mesh->key)});
        const auto* vertices = placed.mesh->vertices.data();
        const auto* end = placed.mesh->corners.data() + placed.mesh->corners.size();
        for (const auto* corner = placed.mesh->corners.data(); corner != end; corner += 3) {
            std::array triangle{vertices[corner[0]], vertices[corner[1]], vertices[corner[2]]};
            for (auto& vertex : triangle) vertex.pos.y += placed.down();
            const auto [highest, lowest] =
                std::minmax({triangle[0].pos.y, triangle[1].pos.y, triangle[2].pos.y});
            if (shown.overlaps({highest, lowest}))
                corners.insert(corners.end(), triangle.begin(), triangle.end());
        }
    }
    return corners;
}

bool looks_the_same(const ui::Layer& one, const ui::Layer& other) {
    if (one.meshes == other.meshes) return true;
    return std::ranges::equal(shown_triangles(one), shown_triangles(other),
                              [](const ImDrawVert& ours, const ImDrawVert& theirs) {
                                  return ours.pos == theirs.pos && ours.uv == theirs.uv &&
                                         ours.col == theirs.col;
                              });
}

}  // namespace

std::string difference(const std::deque<ui::Node>& kept, const std::deque<ui::Node>& fresh) {
    const auto [one, other] = std::ranges::mismatch(kept, fresh, is_same);
    if (one == kept.end() && other == fresh.end()) return {};
    return "kept " + (one == kept.end() ? "nothing" : described(*one)) + ", fresh " +
           (other == fresh.end() ? "nothing" : described(*other));
}

std::string difference(const std::deque<ui::Layer>& kept, const std::deque<ui::Layer>& fresh) {
    if (kept.size() != fresh.size()) return "another number of layers";
    for (std::size_t index = 0; index < kept.size(); ++index) {
        const auto& one = kept[index];
        const auto& other = fresh[index];
        if (one.owner != other.owner || !is_close(one.rect, other.rect) ||
            one.background != other.background || !looks_the_same(one, other))
            return "layer " + std::to_string(index) + " looks different";
    }
    return {};
}

}  // namespace test
