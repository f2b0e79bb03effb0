#include <catch2/catch_test_macros.hpp>
#include <cmath>
#include <nlohmann/json.hpp>

#include "support/headless.hpp"
#include "ui/frame/twin_diff.hpp"
#include "ui/text/line_breaking.hpp"

namespace test {
namespace {

/// As WCAG 2 defines it.
double luminance(ui::Colour colour) {
    const auto linear = [&](int shift) {
        const double channel = ((colour >> shift) & 0xFF) / 255.0;
        return channel <= 0.04045 ? channel / 12.92 : std::pow((channel + 0.055) / 1.055, 2.4);
    };
    return 0.2126 * linear(IM_COL32_R_SHIFT) + 0.7152 * linear(IM_COL32_G_SHIFT) +
           0.0722 * linear(IM_COL32_B_SHIFT);
}

double contrast(ui::Colour one, ui::Colour other) {
    const double ratio = (luminance(one) + 0.05) / (luminance(other) + 0.05);
    return std::max(ratio, 1 / ratio);
}

std::vector<std::string> lines_of(const ui::TextLayout& layout) {
    std::vector<std::string> lines;
    for (const auto& piece : layout.pieces) {
        if (piece.starts_line || lines.empty()) lines.emplace_back();
        lines.back() += piece.text;
    }
    return lines;
}

nlohmann::json next_patch(ui::TwinDiff& twin, const Headless& guide) {
    return nlohmann::json::parse("{" + twin.patch(guide.surface.nodes) + "}");
}

}  // namespace

TEST_CASE("every text colour has a contrast of 4.9 to 1 on every background") {
    REQUIRE_THAT(contrast(ui::rgb(0x767676), ui::rgb(0xFFFFFF)), near(4.54, 0.005));
    for (const auto& p : {ui::light_palette, ui::dark_palette}) {
        for (const auto ink : {p.text, p.muted, p.accent, p.second}) {
            for (const auto ground :
                 {p.page, p.card, p.sidebar, p.well, p.accent_tint, p.second_tint}) {
                CAPTURE(ink, ground);
                CHECK(contrast(ink, ground) >= 4.9);
            }
        }
    }
}

TEST_CASE("lines break") {
    const Headless guide("#/settings");
    const auto& fonts = guide.surface.fonts;
    const auto lines = [&](const document::Text& text, std::string_view as_wide_as) {
        const float width = fonts.width({}, as_wide_as) + 1;
        const auto layout = ui::lay_out_text(text, fonts, {.width = width});
        CHECK(layout.size.x <= std::ceil(width));
        return lines_of(layout);
    };
    using Lines = std::vector<std::string>;

    SECTION("at the last space that fits") {
        CHECK(lines({{"one two six ten"}}, "one two s") == Lines{"one two", "six ten"});
    }
    SECTION("not at a no-break space") {
        CHECK(lines({{"after 15\u00A0min"}}, "after 15 m") == Lines{"after", "15\u00A0min"});
    }
    SECTION("not between a link and its full stop") {
        const document::Text text{{"see the "}, {.text = "odds", .link = "#/"}, {"."}};
        CHECK(lines(text, "see the odds") == Lines{"see the", "odds."});
    }
    SECTION("inside a word only if it is wider than the line") {
        CHECK(lines({{"0000000000"}}, "0000") == Lines{"0000", "0000", "00"});
    }
}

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
