#include "document/characters.hpp"

#include <catch2/catch_test_macros.hpp>

#include "base/text.hpp"
#include "support/headless.hpp"

namespace test {

TEST_CASE("every typeface has every character that is not left to the browser", "[authoring]") {
    std::set<char32_t> promised;
    for (char32_t character = 0; character <= 0xFFFF; ++character) {
        if (document::fonts_have(character)) promised.insert(character);
    }
    CHECK_THAT(missing_glyphs(promised), Equals(""));
    for (const char32_t character :
         base::decode("„Größe“ «cœur» ¿año? Łódź příliš Győr București ș Þór İzmir ‰ € ™ …")) {
        CAPTURE(base::encode({&character, 1}));
        CHECK(promised.contains(character));
    }
    CHECK(!promised.contains(U'Ж'));
}

}  // namespace test
