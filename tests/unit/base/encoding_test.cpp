#include "base/encoding.hpp"

#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>

using Catch::Matchers::ContainsSubstring;
using namespace std::string_view_literals;

TEST_CASE("UTF-8 reads the same with any marks and line ends", "[encoding]") {
    for (const auto bytes :
         {"é €\n1"sv, "é €\r1"sv, "\xEF\xBB\xBFé €\r\n1"sv, "\xEF\xBB\xBF\xEF\xBB\xBFé €\r\r\n1"sv})
        CHECK(base::decode_file(bytes) == "é €\n1");
    CHECK(base::decode_file("") == "");
    CHECK(base::decode_file("😀") == "😀");
    CHECK(base::decode_file("a \uFFFD stays") == "a \uFFFD stays");
}

TEST_CASE("no other encoding is guessed at, and the refusal says how to save it", "[encoding]") {
    for (const auto bytes : {
             "Dvo\xF8\xE1k"sv,              // Windows-1250, which Windows-1252 would make Dvoøák
             "by\xB3o"sv,                   // the same
             "\xE9 \x80"sv,                 // Windows-1252
             "\xEF\xF0\xE8\xE2\xE5\xF2"sv,  // Windows-1251
             "\xFF\xFEx\0y\0"sv,            // UTF-16, with a mark or none
             "\xFE\xFF\0x\0y"sv,
             "x\0y\0"sv,
             "\0x\0y"sv,
             "\xFF\xFE\0\0x\0\0\0"sv,  // UTF-32
             "some \0\0 bytes"sv,
             "cut \xC3"sv,
             "\xED\xA0\xBD"sv,  // half a surrogate pair
             "\xC0\xAF"sv,      // too long a form
         }) {
        CHECK_THAT(base::decode_file(bytes).error_or("read"),
                   ContainsSubstring("not text in UTF-8, as line 1 shows") &&
                       ContainsSubstring("Save As"));
    }
}

TEST_CASE("a file that cannot be read as text says why", "[encoding]") {
    const auto reason = [](std::string_view bytes) {
        return base::decode_file(bytes).error_or("read");
    };
    CHECK_THAT(reason("PK\3\4..."), ContainsSubstring("Word document"));
    CHECK_THAT(reason("{\\rtf1\\ansi"), ContainsSubstring("rich text"));
    CHECK_THAT(reason("é and é\ncaf\xE9"), ContainsSubstring("line 2 shows"));
    CHECK_THAT(reason("one\rtwo\r\ncaf\xE9"), ContainsSubstring("line 3 shows"));
}
