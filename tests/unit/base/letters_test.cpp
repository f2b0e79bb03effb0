#include "base/letters.hpp"

#include <algorithm>
#include <catch2/catch_test_macros.hpp>

#include "base/text.hpp"

namespace test {
namespace {

std::string each_letter(std::string_view text, char32_t (*change)(char32_t)) {
    auto letters = base::decode(text);
    std::ranges::transform(letters, letters.begin(), change);
    return base::encode(letters);
}

}  // namespace

TEST_CASE("capitals become small letters, and nothing else changes") {
    CHECK(each_letter("AZÀÞĀĶĹŇŊŶŸŹŽ", base::small_letter) == "azàþāķĺňŋŷÿźž");
    CHECK(each_letter("ΔЖ", base::small_letter) == "δж");
    CHECK(each_letter("az×÷ßÿĸŉžſδ1", base::small_letter) == "az×÷ßÿĸŉžſδ1");
}

TEST_CASE("names fold alike whatever their case or the way their accents are stored") {
    CHECK(base::folded("АННА") == "анна");
    CHECK(base::folded("Strauß") == "strauss");
    CHECK(base::folded("NGUYE\u0302\u0303N") == "nguy\u1EC5n");
    CHECK(base::folded("Zoë") != base::folded("Zoe"));
}

TEST_CASE("letters lose their accents, and signs stay") {
    CHECK(each_letter("àÿłőšžễά한×÷½δ", base::without_accent) == "ayloszeα한×÷½δ");
    CHECK(each_letter("йёが", base::without_accent) == "йёが");
}

}  // namespace test
