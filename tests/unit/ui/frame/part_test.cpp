#include <catch2/catch_test_macros.hpp>

#include "sim/random.hpp"
#include "support/headless.hpp"
#include "ui/frame/twin_diff.hpp"

namespace test {

namespace {

/// A page with one part: a filled button, 50 px tall.
struct OnePart {
    /// Whether the part was drawn.
    bool draws() {
        bool drawn = false;
        ui::Frame frame(surface, {}, 0);
        frame.take(top);
        frame.part("part", base::Hash().number(input), [&] {
            drawn = true;
            const auto& node = frame.add(ui::Role::button, "inside", frame.take(50));
            frame.painter().fill(node.rect, frame.colours().accent);
            if (waits) frame.expect_change();
        });
        CHECK(surface.nodes.back().rect.bottom == top + 50);
        CHECK(frame.flow.y == top + 50);
        return drawn;
    }

    [[nodiscard]] const ui::Meshes& meshes() const { return surface.layers.front().meshes; }

    ui::Surface surface{font_files(), {}};
    float top = 100;
    int input = 0;
    bool waits = false;
};

/// The nodes that the last update made, rather than kept, among those of this role.
std::size_t made_anew(const Headless& guide, int passes_before, ui::Role role) {
    return std::ranges::count_if(guide.find_all(role),
                                 [&](const ui::Node* node) { return node->pass > passes_before; });
}

}  // namespace

TEST_CASE("a part keeps its nodes and vertices until its inputs or its room change", "[part]") {
    OnePart page;
    CHECK(page.draws());
    CHECK(!page.draws());
    page.top = 300;
    CHECK(!page.draws());
    CHECK(page.meshes().at(0).rows() == ui::Rows{300, 350});
    page.input = 1;
    CHECK(page.draws());
    page.surface.viewport.size.x = 700;
    CHECK(page.draws());
    CHECK(!page.draws());
}

TEST_CASE("a part is drawn for an action or the pointer in it, and for no other", "[part]") {
    OnePart page;
    page.draws();
    const auto button = page.surface.nodes.back().id;
    page.surface.action = ui::Action{.target = button + 2};
    CHECK(!page.draws());
    page.surface.action = ui::Action{.target = button};
    CHECK(page.draws());
    page.surface.action = ui::Action{.kind = ui::ActionKind::dismiss};
    CHECK(page.draws());
    page.surface.hovered = button;
    CHECK(page.draws());
    CHECK(!page.draws());
    page.surface.hovered = 0;
    CHECK(page.draws());
}

TEST_CASE("a part has no vertices until it comes into sight, and is then drawn once", "[part]") {
    OnePart page;
    page.top = 5000;
    page.draws();
    CHECK(page.meshes().empty());
    page.surface.viewport.scroll = 4000;
    CHECK(page.draws());
    CHECK(page.meshes().at(0).rows() == ui::Rows{5000, 5050});
    page.surface.viewport.scroll = 4800;
    CHECK(!page.draws());
}

TEST_CASE("a part that waits for a worker is drawn in every frame", "[part]") {
    OnePart page;
    page.waits = true;
    page.draws();
    page.waits = false;
    CHECK(page.draws());
    CHECK(!page.draws());
}

TEST_CASE("inner parts and values outlast the drawing of the part around them", "[part]") {
    ui::Surface surface(font_files(), {});
    int made = 0;
    const auto draw = [&](int outer_input, float space, bool asks = true) {
        ui::Frame frame(surface, {}, 0);
        frame.take(space);
        frame.part("outer", base::Hash().number(outer_input), [&] {
            frame.add(ui::Role::text, "before", frame.take(100 * static_cast<float>(outer_input)));
            if (asks) frame.keep({}, [&] { return ++made; });
            frame.part("inner", {}, [&] {
                ++made;
                frame.add(ui::Role::button, "inside", frame.take(50));
            });
        });
        return surface.nodes.back().rect.top;
    };
    CHECK(draw(1, 10) == 110);
    CHECK(draw(1, 20) == 120);
    CHECK(draw(2, 30) == 230);
    CHECK(made == 2);
    draw(3, 30, false);
    draw(4, 30);
    CHECK(made == 3);
}

TEST_CASE("a pass with an action is never the last", "[part]") {
    ui::Surface surface(font_files(), {});
    surface.action = ui::Action{.target = 1};
    for (const bool has_action : {true, false}) {
        const ui::Frame frame(surface, {}, 0);
        CHECK(frame.settled() == !has_action);
    }
}

TEST_CASE("scrolling and pressing at random leaves no part out of date, nor the twin", "[part]") {
    constexpr int steps = 12;
    Headless guide;
    sim::Random random(8);
    for (const auto& chapter : real_course().chapters) {
        guide.surface.viewport.density = chapter.number % 2 == 0 ? 1.25F : 1;
        guide.go(chapter.address);
        ui::TwinDiff twin;
        for (int step = 0; step < steps; ++step) {
            CAPTURE(chapter.address, step);
            guide.scroll_to(static_cast<float>(
                random.below(static_cast<std::size_t>(guide.surface.page_height))));
            const auto buttons = guide.find_all(ui::Role::button);
            const auto& button = *buttons[random.below(buttons.size())];
            guide.surface.hovered = button.id;
            guide.press(button);
            twin.patch(guide.surface.nodes);
        }
        // The twin has skipped what was kept, and so hears of any difference only now.
        guide.surface.kept = {};
        guide.update();
        CHECK(twin.patch(guide.surface.nodes) == R"("removed":[],"changed":[])");
    }
}

TEST_CASE("the tests notice a kept part whose text or colour is out of date", "[part]") {
    Headless guide("#/read/gambits");
    guide.update();
    REQUIRE(guide.difference_from_fresh().empty());
    guide.surface.nodes.back().name = "stale";
    CHECK_THAT(guide.difference_from_fresh(), ContainsSubstring("stale"));
    guide.surface.nodes.back().name.clear();

    auto& placed = guide.surface.layers.front().meshes.front();
    ui::Mesh recoloured{placed.mesh->vertices, placed.mesh->corners, nullptr, placed.mesh->rows};
    recoloured.vertices.front().col ^= 1;
    placed.mesh = std::make_shared<ui::Mesh>(std::move(recoloured));
    CHECK(guide.difference_from_fresh() == "layer 0 looks different");
}

TEST_CASE("moving a slider draws no other lab, no prose and no row of the sidebar", "[part]") {
    Headless guide("#/read/gambits");
    guide.scroll_to(guide.find(ui::Role::slider, "Chance that it works").rect.top);
    const int before = guide.surface.passes;
    guide.type(guide.find(ui::Role::slider, "Chance that it works"), "0.7");
    CHECK(guide.output("Gambit expected score") == "0.680");
    CHECK(made_anew(guide, before, ui::Role::slider) == 4);
    // The guide's name, above the menu.
    CHECK(made_anew(guide, before, ui::Role::link) == 1);
    CHECK(made_anew(guide, before, ui::Role::cell) == 0);
    // Its figures were right after the pass that moved it, and were kept by the next.
    for (const auto* figure : guide.find_all(ui::Role::figure)) CHECK(figure->pass <= before + 1);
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

TEST_CASE("resetting a lab closes its own data and no other lab's", "[part]") {
    Headless guide("#/read/gambits");
    guide.press("Show data: Running average");
    guide.press("Show data: Outcomes of the best policy");
    guide.press("Reset");
    CHECK(!guide.has(ui::Role::button, "Hide data: Running average"));
    CHECK(guide.has(ui::Role::button, "Hide data: Outcomes of the best policy"));
}

}  // namespace test
