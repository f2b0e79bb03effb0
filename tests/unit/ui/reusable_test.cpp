#include <catch2/catch_test_macros.hpp>

#include "sim/random.hpp"
#include "support/headless.hpp"
#include "ui/frame/reusable.hpp"
#include "ui/frame/twin_diff.hpp"

namespace test {

TEST_CASE("a part is laid out again only when in sight, acted on or resized", "[reusable]") {
    ui::Surface surface(font_files(), {});
    const auto draws = [&] {
        bool drawn = false;
        ui::Frame frame(surface, {}, 0);
        frame.take(5000);
        ui::reusable(frame, "part", [&] {
            drawn = true;
            frame.add(ui::Role::button, "inside", frame.take(50));
        });
        CHECK(surface.nodes.back().rect.bottom == 5050);
        return drawn;
    };
    CHECK(draws());
    CHECK(!draws());
    surface.action = ui::Action{.target = surface.nodes.back().id};
    CHECK(draws());
    surface.viewport.size.x = 700;
    CHECK(draws());
    CHECK(!draws());
    surface.viewport.scroll = 4500;
    CHECK(draws());
}

TEST_CASE("a part within a reused part stays reusable", "[reusable]") {
    ui::Surface surface(font_files(), {});
    int inner_draws = 0;
    const auto draw = [&] {
        ui::Frame frame(surface, {}, 0);
        frame.take(5000);
        ui::reusable(frame, "outer", [&] {
            frame.take(3000);
            ui::reusable(frame, "inner", [&] {
                ++inner_draws;
                frame.add(ui::Role::button, "inside", frame.take(50));
            });
        });
    };
    draw();
    draw();
    surface.viewport.scroll = 4500;
    draw();
    CHECK(inner_draws == 1);
    CHECK(surface.nodes.back().role == ui::Role::button);
    CHECK(surface.nodes.back().rect.bottom == 8050);
}

TEST_CASE("a pass with an action draws nothing, and is never the last", "[reusable]") {
    ui::Surface surface(font_files(), {});
    surface.action = ui::Action{.target = 1};
    for (const bool has_action : {true, false}) {
        ui::Frame frame(surface, {}, 0);
        frame.painter().fill(frame.take(50), frame.colours().accent);
        CHECK(frame.painter().list().VtxBuffer.empty() == has_action);
        CHECK(frame.settled() == !has_action);
    }
}

TEST_CASE("reusing parts gives the twin that laying everything out would", "[reusable]") {
    constexpr int steps = 12;
    Headless guide;
    sim::Random random(8);
    for (const auto& chapter : real_course().chapters) {
        guide.go(chapter.address);
        for (int step = 0; step < steps; ++step) {
            CAPTURE(chapter.address, step);
            guide.scroll_to(static_cast<float>(
                random.below(static_cast<std::size_t>(guide.surface.page_height))));
            const auto buttons = guide.find_all(ui::Role::button);
            guide.press(*buttons[random.below(buttons.size())]);

            ui::TwinDiff twin;
            twin.patch(guide.surface.nodes);
            guide.update();
            REQUIRE(twin.patch(guide.surface.nodes) == R"("removed":[],"changed":[])");
        }
    }
}

TEST_CASE("scrolling calls for a frame only when it changes what is drawn") {
    Headless guide("#/read/gambits", 390);
    guide.scroll_to(0);
    CHECK(!guide.app->scroll(10));
    // The top bar takes the page's title.
    CHECK(guide.app->scroll(100));

    guide.go("#/drill");
    guide.scroll_to(1000);
    CHECK(!guide.app->scroll(1100));
    CHECK(guide.app->scroll(1400));
}

TEST_CASE("the sidebar keeps its height while a chapter scrolls") {
    Headless guide;
    for (const auto& chapter : real_course().chapters) {
        guide.go(chapter.address);
        const auto height = guide.surface.layers.at(1).rect.height();
        for (const auto& section : chapter.sections) {
            CAPTURE(section.id());
            guide.scroll_to(guide.find(ui::Role::heading, section.title()).rect.top);
            CHECK(guide.surface.layers.at(1).rect.height() == height);
        }
        guide.scroll_to(0);
    }
}

TEST_CASE("resetting a lab closes its own data and no other lab's", "[reusable]") {
    Headless guide("#/read/gambits");
    guide.press("Show data: Running average");
    guide.press("Show data: Outcomes of the best policy");
    guide.press("Reset");
    CHECK(!guide.has(ui::Role::button, "Hide data: Running average"));
    CHECK(guide.has(ui::Role::button, "Hide data: Outcomes of the best policy"));
}

}  // namespace test
