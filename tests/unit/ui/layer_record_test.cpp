#include "ui/frame/layer_record.hpp"

#include <catch2/catch_test_macros.hpp>

#include "support/headless.hpp"

namespace test {

TEST_CASE("a layer's record finds the rows that changed") {
    ui::Surface surface(font_files(), {});
    ui::LayerRecord record;
    const auto changed = [&](std::initializer_list<ui::Rect> boxes, float density = 1) {
        {
            ui::Frame frame(surface, {}, 0);
            for (const auto& box : boxes) frame.painter().fill(box, frame.colours().accent);
        }
        return record.update(surface.layers.front(), density);
    };
    const ui::Rect first{0, 10, 50, 20};
    const ui::Rect last{0, 500, 50, 520};
    const auto strip = [](float top, float bottom) { return ui::Rect{0, top, 1280, bottom}; };
    const auto whole = strip(0, 1440);

    CHECK(changed({first, last}) == whole);
    CHECK(!changed({first, last}));
    CHECK(changed({first, {0, 100, 50, 130}, last}) == strip(100, 130));
    // Only two corners move, but the whole of both triangles may look different.
    CHECK(changed({first, {0, 100, 50, 160}, last}) == strip(100, 160));
    CHECK(changed({first, {0, 300, 50, 310}, last}) == strip(100, 310));
    CHECK(changed({first, last}) == strip(300, 310));
    CHECK(changed({first}) == strip(500, 520));
    CHECK(changed({first}, 2) == whole);
}

}  // namespace test
