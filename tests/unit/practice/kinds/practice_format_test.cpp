#include <catch2/catch_test_macros.hpp>

#include "support/learner.hpp"

namespace test {
namespace {

struct Slip {
    const char* file;
    std::string_view sound;
    const char* faulty;
    int line;
    const char* message;
};

/// Each slip is made in the first item of a file, whose heading is on line 3.
void check_slips(std::initializer_list<Slip> slips) {
    for (const auto& [file, sound, faulty, line, message] : slips) {
        auto files = small_course_files();
        const auto path = std::string("one/") + file;
        auto& text = files.at(path);
        text.replace(text.find(sound), sound.size(), faulty);
        CAPTURE(sound, faulty);
        CHECK_THAT(check_report(files),
                   ContainsSubstring(path + ":" + std::to_string(line) + ": " + message));
    }
}

}  // namespace

TEST_CASE("sound practice files load from easy to hard, with no problems") {
    CHECK_THAT(check_report(small_course_files()), Equals(""));
    const auto& cards = small_course().items("cards");
    REQUIRE(cards.size() == 8);
    CHECK(cards[1].id == "two-beginner");
    CHECK(cards[2].id == "one-intermediate");
    CHECK(cards[2].topic() == "#/read/one/start");
}

TEST_CASE("a malformed practice item is reported at its line") {
    check_slips({
        {"cards.md", "level=beginner", "level=easy", 3, "This needs level="},
        {"cards.md", "The back.", "", 3, "This has no text."},
        {"cards.md", "#one-intermediate", "#one-beginner", 7, "The id “one-beginner” is used"},
        {"cards.md", "one/start", "one/end", 3, "This needs topic="},
        {"quiz.md", "[x]", "[ ]", 3, "Exactly one option"},
        {"quiz.md", "[ ]", "[x]", 3, "Exactly one option"},
        {"quiz.md", "  But it is.", "", 3, "The option “no” has no explanation."},
        {"quiz.md", "{#no}", "{#yes}", 11, "The id “yes” is used twice."},
        {"quiz.md", "### Hint", "### Clue", 3, "This needs a ### Hint."},
        {"quiz.md", "### Hint", "### Clue", 3, "### Clue has no meaning here."},
        {"written.md", "range=0..100", "setting=busines", 3, "The setting should be"},
        {"drill.md", " range=0..100", "", 3, "This needs the range"},
        {"drill.md", "range=", "unit=hours range=", 3, "The unit should be"},
        {"drill.md", "answer(1)", "answer", 3, "The values need an answer and its decimals"},
        {"drill.md", "`x / 2`: ", "", 18, "A mistake should read"},
    });
}

TEST_CASE("a drill type that makes unsound questions is reported at its line") {
    check_slips({
        {"drill.md", "50, 1)", "50)", 6, "x: A pick takes three or five values."},
        {"drill.md", "50, 1)", "50, 0)", 6, "x: A pick runs from low to high"},
        {"drill.md", "2 * x", "2 * y", 7, "answer: “y” is not a known name."},
        {"drill.md", "0..100", "0..1", 3, "The answer lies outside the stated range."},
        {"drill.md", "answer(1)", "require = x > 50\nanswer(1)", 3, "Its requirements are rarely"},
        {"drill.md", "`x / 2`", "`x + x`", 18, "“x + x” mostly equals the answer"},
        {"drill.md", "`x / 2`", "`max(2 * x, 30)`", 18,
         "“max(2 * x, 30)” mostly equals the answer"},
        {"drill.md", "`x / 2`", "`y`", 18, "“y” cannot always be worked out. “y” is not a known"},
        {"drill.md", "2 * x", "50 / (50 - x)", 7,
         "answer: It divides by zero. That is with x = 50."},
        {"drill.md", "`x / 2`", "`x / 0`", 18, "“x / 0” cannot always be worked out."},
        {"drill.md", "range=", "example=gone range=", 3, "Its chapter has no example “gone”."},
        {"drill.md", "{answer}", "$2 + 2 = 6$", 22, "2 + 2 is 4, not 6."},
    });
}

}  // namespace test
