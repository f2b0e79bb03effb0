#include "document/picture.hpp"

#include <catch2/catch_test_macros.hpp>
#include <nlohmann/json.hpp>

#include "support/headless.hpp"
#include "ui/frame/twin_diff.hpp"

namespace test {
namespace {

using namespace std::string_literals;

const std::string& jars_png() { return starter_files().at("01-break-even/jars.png"); }

/// The headers of a JPEG 300 wide and 200 high, after the given segments.
std::string jpeg_with(const std::string& segments) {
    return "\xFF\xD8"s + segments + "\xFF\xC2\0\x0B\x08\0\xC8\x01\x2C\x01\x01\x11\0\xFF\xD9"s;
}

course::Files files_with_picture(const std::string& markdown) {
    return {{"course.md", "# T {#t}"},
            {"1/chapter.md", "# C {#c}\n\n" + markdown},
            {"1/jars.png", jars_png()},
            {"1/words.png", "Not a picture"},
            {"Pictures/Cafe\u0301 c\u030Caj.JPG", jpeg_with("")}};
}

}  // namespace

TEST_CASE("a picture's size is read from its header, the right way up", "[authoring]") {
    const auto size = [](const std::string& bytes) {
        const auto picture = document::read_picture(bytes).value();
        return std::to_string(picture.width) + "×" + std::to_string(picture.height);
    };
    CHECK(size(jars_png()) == "960×380");
    CHECK(size(jpeg_with("\xFF\xFE\0\x04hi"s)) == "300×200");
    const auto exif =
        "\xFF\xE1\0\x1E"
        "Exif\0\0"s;
    CHECK(size(jpeg_with(exif + "MM\0*\0\0\0\x08\0\1\x01\x12\0\3\0\0\0\1\0\6\0\0"s)) == "200×300");
    CHECK(size(jpeg_with(exif + "II*\0\x08\0\0\0\1\0\x12\x01\3\0\1\0\0\0\x08\0\0\0"s)) ==
          "200×300");
    CHECK(size(jpeg_with(exif + "II*\0\x08\0\0\0\1\0\x12\x01\3\0\1\0\0\0\3\0\0\0"s)) == "300×200");
}

TEST_CASE("a picture that is cut short anywhere, or is enormous, is refused", "[authoring]") {
    const auto jpeg = jpeg_with("\xFF\xFE\0\x04hi"s);
    for (std::size_t length = 0; length < jpeg.size(); ++length) {
        CHECK(!document::read_picture(jpeg.substr(0, length)));
        CHECK(!document::read_picture(jars_png().substr(0, length * 100)));
    }
    auto wide = jars_png();
    wide[17] = 1;
    CHECK(document::read_picture(wide).error_or("") == "is more than 10,000 pixels wide or high");
}

TEST_CASE("a picture is found however its address is spelt", "[authoring]") {
    for (const std::string address :
         {"jars.png", "./JARS.PNG", "/1/jars.png", "../pictures/café%20čaj.jpg",
          "<../Pictures/CAFÉ ČAJ.jpg>", "../Pictures\\Caf%C3%A9%20%C4%8Daj.jpg",
          "jars.png “A caption”"}) {
        CAPTURE(address);
        CHECK_THAT(check_report(files_with_picture("![Words](" + address + ")")), Equals(""));
    }
}

TEST_CASE("a picture that cannot be shown, or has no description, is reported", "[authoring]") {
    for (const auto& [markdown, cause] :
         {std::pair{"![](jars.png)", "needs words"},
          {"![A](jar.png)", "“jar.png” was not found"},

          {"![A](words.png)", "is not a PNG, JPEG, GIF or SVG"},
          {"![A](../../jars.png)", "is outside the course"},
          {"![A](https://example.org/a.png)", "is outside the course"}}) {
        const auto report = check_report(files_with_picture("Text\n"s + markdown));
        CHECK_THAT(report, StartsWith("1/chapter.md:4: The picture") && ContainsSubstring(cause));
        CHECK(std::ranges::count(report, '\n') == 1);
    }
}

TEST_CASE("a picture fits the page, and the twin is told only its file, once", "[authoring]") {
    const auto loaded =
        test::load(files_with_picture("Before ![Three *jars*](jars.png \"{1 + 2} jars\") after"));
    Headless guide(loaded, "#/read/c", 320);
    const auto& picture = guide.find(ui::Role::picture);
    CHECK(picture.get("alt") == "Three jars");
    CHECK(picture.rect.width() == 288);
    CHECK(picture.rect.height() == 114);
    CHECK_THAT(guide.page_text(), ContainsSubstring("3 jars"));

    ui::TwinDiff twin;
    CHECK(twin.patch(guide.surface.nodes).contains(R"("picture":"1/jars.png")"));
    guide.resize(400);
    CHECK(!twin.patch(guide.surface.nodes).contains("jars.png"));
}

TEST_CASE("a sheet may end between two pictures, but not above a caption", "[authoring]") {
    const auto loaded = test::load(
        files_with_picture("![A](jars.png)\n\n![B](jars.png)\n\n![C](jars.png \"Three jars\")"));
    const Headless guide(loaded, "#/read/c");
    std::vector<std::string> strips;
    for (const auto& strip : nlohmann::json::parse("[" + guide.app->print() + "]")) {
        if (strip.dump().contains("jars.png")) strips.push_back(strip.dump());
    }
    REQUIRE(strips.size() == 3);
    CHECK_THAT(strips.back(), ContainsSubstring("Three jars"));
}

}  // namespace test
