#include <catch2/catch_test_macros.hpp>
#include <nlohmann/json.hpp>

#include "support/headless.hpp"
#include "ui/frame/twin_diff.hpp"

namespace test {
namespace {

nlohmann::json next_patch(ui::TwinDiff& twin, const Headless& guide) {
    return nlohmann::json::parse("{" + twin.patch(guide.surface.nodes) + "}");
}

}  // namespace

TEST_CASE("the twin is sent only what changed") {
    Headless guide("#/checklist");
    ui::TwinDiff twin;
    CHECK(next_patch(twin, guide)["changed"].size() == guide.surface.nodes.size());

    SECTION("which is nothing after scrolling") {
        guide.surface.viewport.scroll = 500;
        guide.update();
        CHECK(next_patch(twin, guide).dump() == R"({"changed":[],"removed":[]})");
    }
    SECTION("which is one box of many after a tick") {
        const auto ticked = guide.find(ui::Role::checkbox).id;
        guide.press(guide.find(ui::Role::checkbox));
        const auto patch = next_patch(twin, guide);
        for (const auto* box : guide.find_all(ui::Role::checkbox)) {
            const bool sent = std::ranges::any_of(
                patch["changed"], [&](const auto& node) { return node["id"] == box->id; });
            CHECK(sent == (box->id == ticked));
        }
    }
    SECTION("which includes removals on leaving a page") {
        const auto box = guide.find(ui::Role::checkbox).id;
        guide.go("#/settings");
        CHECK_THAT(next_patch(twin, guide)["removed"].dump(),
                   ContainsSubstring(std::to_string(box)));
    }
}

}  // namespace test
