#include "ui/frame/layer.hpp"

#include <cmath>

namespace ui {

Point Layer::corner() const {
    return owner == 0 ? Point(std::round(rect.left * density), std::round(rect.top * density))
                      : Point();
}

float Layer::canvas_density() const {
    // Safari on iOS leaves a canvas of a larger area blank.
    constexpr float most_area = 4096 * 4096;
    constexpr float longest_side = 16384;
    const Point size(std::max(rect.width(), 1.0F), std::max(rect.height(), 1.0F));
    return std::min({density, std::sqrt(most_area / (size.x * size.y)),
                     longest_side / std::max(size.x, size.y)});
}

bool Layer::fits_canvas_of(const Layer& other) const {
    return rect.size() == other.rect.size() && corner() == other.corner() &&
           background == other.background && density == other.density;
}

}  // namespace ui
