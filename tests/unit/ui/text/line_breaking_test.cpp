#include <catch2/catch_test_macros.hpp>

#include "support/headless.hpp"
#include "ui/text/line_breaking.hpp"

namespace test {
namespace {

std::vector<std::string> lines_of(const ui::TextLayout& layout) {
    std::vector<std::string> lines;
    for (const auto& piece : layout.pieces) {
        if (piece.starts_line || lines.empty()) lines.emplace_back();
        lines.back() += piece.text;
    }
    return lines;
}

}  // namespace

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

}  // namespace test
