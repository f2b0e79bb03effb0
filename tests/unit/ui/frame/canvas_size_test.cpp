#include <catch2/catch_test_macros.hpp>

#include "support/headless.hpp"

namespace test {

TEST_CASE("the page's canvas stays within the GPU's limit, and still covers the window") {
    ui::Surface surface(font_files(), {});
    struct Screen {
        ui::Point size;
        float density;
        bool stays_sharp;
    };
    for (const auto& [size, density, stays_sharp] :
         {Screen{{412, 915}, 3, true}, Screen{{412, 915}, 3.5F, true},
          Screen{{1024, 1366}, 2, true}, Screen{{412, 1200}, 4, false},
          Screen{{2560, 1440}, 2, false}}) {
        CAPTURE(size.x, size.y, density);
        for (int scroll = 0; scroll < 2000; scroll += 37) {
            const auto top = static_cast<float>(scroll);
            surface.set_viewport(
                {.size = size, .scroll = top, .density = density, .largest_canvas = 4096});
            surface.place_canvas();
            const float used = surface.viewport.density;
            REQUIRE(std::max(size.x, surface.canvas_height) * used <= 4096);
            REQUIRE(surface.canvas_top <= top);
            REQUIRE(surface.canvas_top + surface.canvas_height >= top + size.y);
            REQUIRE((used == density) == stays_sharp);
        }
    }
}

TEST_CASE("only a huge table or tree is drawn less sharply, to fit a canvas") {
    CHECK(ui::Layer{.rect = {0, 0, 900, 1200}, .density = 3}.canvas_density() == 3);
    CHECK(ui::Layer{.rect = {0, 0, 1024, 4096}, .density = 3}.canvas_density() == 2);
    CHECK(ui::Layer{.rect = {0, 0, 100, 32768}, .density = 3}.canvas_density() == 0.5F);
}

}  // namespace test
