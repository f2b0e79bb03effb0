// Text that our fonts lack. Without a browser each such letter is half an em wide, and a Chinese
// character or an emoji a whole one.
#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <nlohmann/json.hpp>

#include "base/text.hpp"
#include "support/headless.hpp"
#include "support/layout_faults.hpp"
#include "ui/text/line_breaking.hpp"
#include "ui/text/text_markup.hpp"
#include "ui/widgets/labels.hpp"

namespace test {
namespace {

using Strings = std::vector<std::string>;

/// With [ ] round what the browser sets from the left, and < > round what it sets from the right.
std::string marked_runs(std::string_view text) {
    std::string marked;
    ui::for_each_run({}, text, [&](ui::Font font, std::string_view run) {
        const std::string words(run);
        if (font.is_right_to_left()) {
            marked += "<" + words + ">";
        } else {
            marked += font.is_system() ? "[" + words + "]" : words;
        }
    });
    return marked;
}

/// Each line's pieces from left to right, with a bar between.
Strings lines_as_seen(const ui::TextLayout& layout) {
    std::map<float, std::map<float, std::string>> places;
    for (const auto& piece : layout.pieces)
        places[piece.start.y][piece.start.x] = piece.text.empty() ? "formula" : piece.text;
    Strings lines;
    for (const auto& [baseline, pieces] : places) {
        auto& line = lines.emplace_back();
        for (const auto& [left, words] : pieces) line += (line.empty() ? "" : "|") + words;
    }
    return lines;
}

ui::TextLayout in_ems(const ui::Surface& surface, const document::Text& text, float ems) {
    return ui::lay_out_text(text, surface.fonts, {.style = {.size = 20}, .width = 20 * ems});
}

/// Fills each run's box, and notes what it was asked to draw.
struct InkedFonts : ui::SystemFonts {
    Strings drawn;

    Extent measure(ui::Font font, std::string_view run) override {
        const float width = SystemFonts::measure(font, run).width;
        return {width, {0, -font.size, width, 0}};
    }
    void draw(ui::Font /*font*/, std::string_view run, const Patch& patch) override {
        drawn.emplace_back(run);
        for (int row = 0; row < static_cast<int>(patch.area.height()); ++row) {
            std::fill_n(patch.pixels + row * patch.bytes_a_row,
                        4 * static_cast<int>(patch.area.width()), 0xFF);
        }
    }
};

void draw_paragraph(ui::Surface& surface, const std::string& words) {
    ui::Frame frame(surface, {}, 0);
    ui::paragraph(frame, ui::plain(words));
}

}  // namespace

TEST_CASE("the browser is given whole words and phrases, and nothing that we can set") {
    const auto [text, runs] = GENERATE(table<std::string, std::string>({
        {"Zoë’s 1,300 €", "Zoë’s 1,300 €"},
        {"Zoe\u0308 C\u030Capek", "Zoë Čapek"},
        {"Profile: Иван Петров (3)", "Profile: [Иван Петров] (3)"},
        {"The top board is Nguyễn today", "The top board is [Nguyễn] today"},
        {"The top board is Nguye\u0302\u0303n now", "The top board is [Nguye\u0302\u0303n] now"},
        {"Nguyễn Văn An", "[Nguyễn Văn An]"},
        {"Ding丁立人 wins", "Ding[丁立人] wins"},
        {"Ann👩\u200D🏫!", "Ann[👩\u200D🏫]!"},
        {"“أحمد بن علي” has 3 answers", "“<أحمد بن علي>” has 3 answers"},
        {"عبد الرحمن محمد won", "<عبد الرحمن محمد> won"},
        {"Boards: أحمد 1500, علي (1400)", "Boards: <أحمد> 1500, <علي> (1400)"},
        {"Ask من أنت؟ now", "Ask <من أنت؟> now"},
        {"تصنيف Elo هو (1500) نقطة.", "<تصنيف Elo هو (1500) نقطة.>"},
    }));
    CHECK(marked_runs(text) == runs);
}

TEST_CASE("lines in other scripts") {
    const ui::Surface surface(font_files(), {});
    const auto lines = [&](const document::Text& text, float ems) {
        const auto layout = in_ems(surface, text, ems);
        CHECK(layout.size.x <= 20 * ems + 0.1F);
        return lines_as_seen(layout);
    };

    SECTION("are as wide as the browser says") {
        CHECK(surface.fonts.width({.size = 20}, "丁立人") == 60);
        CHECK(surface.fonts.width({}, "Zoe\u0308") == surface.fonts.width({}, "Zoë"));
    }
    SECTION("end between Chinese characters, but not next to the wrong side of a sign") {
        CHECK(lines({{"一二三四五六七"}}, 3) == Strings{"一二三", "四五六", "七"});
        CHECK(lines({{"一二三。四「五六」"}}, 3) == Strings{"一二", "三。四", "「五", "六」"});
        CHECK(lines({{"Иван 一二三四"}}, 5) == Strings{"Иван 一二", "三四"});
    }
    SECTION("end at a space in Korean") {
        CHECK(lines({{"가나 다라마"}}, 4) == Strings{"가나", "다라마"});
    }
    SECTION("never end between a letter and its accent") {
        CHECK(lines({{"ж\u0301ж\u0301ж\u0301"}}, 1) == Strings{"ж\u0301ж\u0301", "ж\u0301"});
    }
    SECTION("keep a right-to-left phrase in order across styles and lines") {
        const document::Text text{
            {"Ask אחד "}, {.text = "שתיים", .strong = true}, {" שלוש ארבע now"}};
        CHECK(lines(text, 30) == Strings{"Ask | שלוש ארבע|שתיים|אחד | now"});
        CHECK(lines(text, 7) == Strings{"Ask |שתיים|אחד ", "שלוש ארבע| now"});
    }
    SECTION("start level at the right if all of the text reads from there") {
        const auto layout = in_ems(surface, {{"אחד שתיים שלוש"}}, 5);
        REQUIRE(layout.pieces.size() == 2);
        for (const auto& piece : layout.pieces) CHECK(piece.start.x + piece.width == 90);
        CHECK(lines({{"אחד "}, {.text = "x+1", .math = true}, {" שלוש"}}, 30) ==
              Strings{" שלוש|formula|אחד "});
    }
    SECTION("leave a table room for a whole Chinese name") {
        CHECK(in_ems(surface, {{"丁立人"}}, 100).widest_word == 60);
    }
}

TEST_CASE("the twin has right-to-left words in reading order, moved over the drawn ones") {
    const ui::Surface surface(font_files(), {});
    const auto layout = in_ems(surface, {{"אחד "}, {.text = "שתיים", .link = "#/"}}, 30);
    const auto markup = nlohmann::json::parse("[" + ui::text_markup(layout) + "]");
    const auto& first = markup[0];
    const auto& second = markup[1][2];
    CHECK(first[2] == "אחד ");
    CHECK(first[1]["dir"] == "rtl");
    // Four letters' room from 50 to 90, and then five from 0 to 50.
    CHECK(first[1]["indent"] == "50");
    CHECK(second[1]["shift"] == "-90");
}

TEST_CASE("a long name is shortened between whole characters") {
    for (const std::string character : {"e\u0302\u0303", "👩\u200D🏫", "🇻🇳"}) {
        std::string forty;
        for (int count = 0; count < 40; ++count) forty += character;
        CHECK(base::shorten(forty) == forty);
        CHECK(base::shorten(forty + character) == forty + "…");
    }
}

TEST_CASE("a run is drawn by the browser once, and its room in the atlas is used again") {
    InkedFonts browser;
    ui::Surface surface(font_files(), {}, &browser);
    for (int frame = 0; frame < 10; ++frame) draw_paragraph(surface, "Hello Иван Петров");
    CHECK(browser.drawn == Strings{"Иван Петров"});

    const int area = ImGui::GetIO().Fonts->TexData->GetSizeInBytes();
    // Kept, these would fill the atlas twice over.
    for (int frame = 0; frame < 60; ++frame)
        draw_paragraph(surface, base::encode(std::u32string(70, U'一' + frame)));
    CHECK(ImGui::GetIO().Fonts->TexData->GetSizeInBytes() == area);
}

TEST_CASE("a course in other scripts has no problems, fits the page and prints as written") {
    const course::Files files{
        {"course.md", "# Шахматы {#t}"},
        {"1/chapter.md",
         "# 开局与期望得分的计算方法以及一些很长很长的标题 {#c}\n\n"
         "Nguyễn Văn An 👩\u200D🏫 met می\u200Cخواهم at $\\frac{\\text{победы}}{\\text{局数}}$.\n\n"
         "| Имя | Elo |\n|---|---|\n| أحمد بن علي | 1500 |\n| 丁立人 | 2780 |\n\n"
         "```tree\nХод\n  Жертва = 1\n  لعب هادئ = 0.5\n```\n"}};
    CHECK_THAT(check_report(files), Equals(""));
    const auto loaded = test::load(files);
    Headless guide(loaded, "#/read/c", 320);
    CHECK_THAT(guide.page_text(), ContainsSubstring("👩\u200D🏫 met می\u200Cخواهم"));
    guide.update();
    CHECK_THAT(layout_faults(guide) + figure_faults(guide), Equals(""));

    std::map<std::string, std::string> styles;
    for (const auto& strip : nlohmann::json::parse("[" + guide.app->print() + "]")) {
        for (const auto& mark : strip) {
            if (mark.is_array() && mark[0] == "text") styles[mark[2]] = mark[1]["style"];
        }
    }
    for (const auto* run : {"Nguyễn", "победы", "局数", "丁立人", "Жертва"}) {
        CAPTURE(run);
        CHECK_THAT(styles[run], ContainsSubstring("font:") && !ContainsSubstring("rtl"));
    }
    for (const auto* run : {"أحمد بن علي", "لعب هادئ"})
        CHECK_THAT(styles[run], ContainsSubstring("direction:rtl"));
}

}  // namespace test
