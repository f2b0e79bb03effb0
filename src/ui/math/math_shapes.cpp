#include "ui/math/math_shapes.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace ui {
namespace {

/// A shape within a square of side 1.
using Outline = std::vector<Point>;

template <typename Depth>
Outline curve(Depth depth) {
    constexpr int steps = 16;
    Outline points;
    for (int step = 0; step <= steps; ++step) {
        const float along = static_cast<float>(step) / steps;
        points.emplace_back(depth(along), along);
    }
    return points;
}

/// Half of a {, from its tip in the middle. `curl` is the share of its length that each bend takes.
Outline half_brace(float curl, float direction) {
    constexpr int steps = 5;
    Outline points;
    for (const bool is_outer : {false, true}) {
        for (int step = 0; step <= steps; ++step) {
            const float angle = std::numbers::pi_v<float> / 2 * static_cast<float>(step) / steps;
            const Point place =
                is_outer ? Point(1 - std::cos(angle) / 2, 0.5F - curl + curl * std::sin(angle))
                         : Point(std::sin(angle) / 2, curl - curl * std::cos(angle));
            points.emplace_back(place.x, 0.5F + direction * place.y);
        }
    }
    return points;
}

std::vector<Outline> brace(float em, float length) {
    const float curl = std::min(0.22F * em / length, 0.2F);
    return {half_brace(curl, 1), half_brace(curl, -1)};
}

/// As it opens.
std::vector<Outline> bracket_outlines(std::string_view sign, float em, float height) {
    const auto is = [&](std::string_view signs) { return signs.contains(sign); };
    if (is("()"))
        return {curve([](float along) { return std::pow(std::abs(2 * along - 1), 2.4F); })};
    if (is("[]")) return {{{1, 0}, {0, 0}, {0, 1}, {1, 1}}};
    if (is("⌊⌋")) return {{{0, 0}, {0, 1}, {1, 1}}};
    if (is("⌈⌉")) return {{{1, 0}, {0, 0}, {0, 1}}};
    if (is("⟨⟩")) return {{{1, 0}, {0, 0.5F}}, {{0, 0.5F}, {1, 1}}};
    if (is("{}")) return brace(em, height);
    if (is("‖")) return {{{0.1F, 0}, {0.1F, 1}}, {{0.9F, 0}, {0.9F, 1}}};
    return {is("/") ? Outline{{1, 0}, {0, 1}} : Outline{{0.4F, 0}, {0.4F, 1}}};
}

/// Turned on its side, so that what pointed left points up.
Outline turned(Outline points) {
    for (auto& point : points) point = {point.y, point.x};
    return points;
}

MathBox stretched(std::vector<Outline> outlines, Point corner, Point size, float thickness) {
    MathBox box;
    for (auto& points : outlines) {
        for (auto& point : points) point = corner + point * size;
        box.strokes.push_back({std::move(points), thickness});
    }
    return box;
}

}  // namespace

MathBox bracket_shape(std::string_view sign, float em, float ascent, float descent) {
    if (sign.empty()) return {.width = 0.1F * em};
    const bool closes = std::string_view(")]}⟩⌋⌉").contains(sign);
    const float height = ascent + descent;
    const float depth = (std::string_view("{}").contains(sign) ? 0.36F : 0.24F) * em;
    const float width = depth + 0.16F * em;
    auto box = stretched(bracket_outlines(sign, em, height),
                         {closes ? width - 0.12F * em : 0.12F * em, -ascent},
                         {closes ? -depth : depth, height}, 1.15F * rule_thickness * em);
    box.width = width;
    box.ascent = ascent;
    box.descent = descent;
    return box;
}

MathBox accent_shape(std::string_view sign, float em, float width) {
    const auto is = [&](std::string_view signs) { return signs.contains(sign); };
    const float thickness = rule_thickness * em;
    if (is("¯‾_"))
        return {.width = width, .ascent = thickness, .rules = {{{0, -thickness, width, 0}}}};

    float height = 0.14F * em;
    std::vector<Outline> outlines;
    if (is("ˆˇ")) outlines = {{{0, 1}, {0.5F, 0}, {1, 1}}};
    if (is("ˊˋ")) outlines = {{{0.3F, 1}, {0.8F, 0}}};
    if (is("˘")) outlines = {turned(curve([](float along) { return 4 * along * (1 - along); }))};
    if (is("˜"))
        outlines = {turned(curve([](float along) {
            return 0.5F - 0.35F * std::sin(2 * std::numbers::pi_v<float> * along);
        }))};
    if (is("→←")) {
        const float head = 1 - 0.14F * em / width;
        outlines = {{{0, 0.5F}, {1, 0.5F}}, {{head, 0}, {1, 0.5F}, {head, 1}}};
        height = 0.2F * em;
    } else if (is("⏞⏟")) {
        for (auto& half : brace(em, width)) outlines.push_back(turned(std::move(half)));
        height = 0.34F * em;
    }
    const bool upside_down = is("ˇˋ⏟");
    auto box = stretched(std::move(outlines), {is("←") ? width : 0, upside_down ? 0 : -height},
                         {is("←") ? -width : width, upside_down ? -height : height}, thickness);
    box.width = width;
    box.ascent = height;
    return box;
}

}  // namespace ui
