#include "ui/paint/mesh.hpp"

#include <catch2/catch_test_macros.hpp>

#include "support/headless.hpp"
#include "ui/paint/draw_data.hpp"

namespace test {
namespace {

/// Each box is a part of its own.
ui::Layer boxes(ui::Surface& surface, std::initializer_list<ui::Rect> rects) {
    {
        ui::Frame frame(surface, {}, 0);
        for (const auto& rect : rects) {
            frame.part({}, base::Hash().real(rect.top).real(rect.bottom),
                       [&] { frame.painter().fill(rect, frame.colours().accent); });
        }
    }
    return surface.layers.front();
}

}  // namespace

TEST_CASE("the rows that changed hold every mesh that came or went") {
    ui::Surface surface(font_files(), {});
    const ui::Rect first{0, 10, 50, 20};
    const ui::Rect last{0, 500, 50, 520};
    auto shown = boxes(surface, {first, last});
    const auto changed = [&](std::initializer_list<ui::Rect> rects) {
        const auto before = std::exchange(shown, boxes(surface, rects));
        return ui::changed_rows(before.meshes, shown.meshes);
    };
    CHECK(!changed({first, last}));
    CHECK(changed({first, {0, 100, 50, 130}, last}) == ui::Rows{100, 130});
    CHECK(changed({first, {0, 100, 50, 160}, last}) == ui::Rows{100, 160});
    CHECK(changed({first, {0, 300, 50, 310}, last}) == ui::Rows{100, 310});
    CHECK(changed({first, last}) == ui::Rows{300, 310});
    CHECK(changed({first}) == ui::Rows{500, 520});

    surface.viewport.density = 2;
    const auto denser = boxes(surface, {first});
    CHECK(!denser.fits_canvas_of(shown));
    CHECK(denser.meshes.front().rows() == ui::Rows{20, 40});
}

TEST_CASE("a renderer is given only the meshes on its canvas, each in its place") {
    ui::Surface surface(font_files(), {});
    auto meshes = boxes(surface, {{0, 10, 50, 20}, {0, 30, 50, 40}, {0, 50, 50, 60}}).meshes;
    meshes[1].offset = 1000;
    meshes[2].offset = 1000;
    ui::DrawData data(meshes, {.corner = {0, 1000}, .pixels = {100, 100}}, nullptr);
    const auto& list = *data.get().CmdLists[0];
    REQUIRE(list.CmdBuffer.Size == 1);
    REQUIRE(list.CmdBuffer[0].ElemCount == 12);
    CHECK(list.VtxBuffer[static_cast<int>(list.IdxBuffer[0])].pos.y == 1030);
    CHECK(list.VtxBuffer[static_cast<int>(list.IdxBuffer[6])].pos.y == 1050);
}

}  // namespace test
