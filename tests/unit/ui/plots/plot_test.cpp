#include <array>
#include <catch2/catch_test_macros.hpp>

#include "support/headless.hpp"
#include "support/layout_faults.hpp"
#include "ui/plots/axis.hpp"
#include "ui/plots/label_placer.hpp"

namespace test {

TEST_CASE("an axis's ticks share their decimals", "[plot]") {
    const auto texts = [](ui::Range range, int most) {
        std::string all;
        for (const auto& tick : ui::Axis{.range = range}.labelled_ticks(most))
            all += tick.text + " ";
        return all;
    };
    CHECK(texts({0.4, 0.7}, 7) == "0.40 0.45 0.50 0.55 0.60 0.65 0.70 ");
    CHECK(texts({0, 1}, 3) == "0.0 0.5 1.0 ");
    CHECK(texts({0, 2000}, 3) == "0 1,000 2,000 ");
}

TEST_CASE("a label is left out before it is written on another or outside its plot", "[plot]") {
    ui::LabelPlacer placer({0, 0, 100, 100});
    const std::array places{ui::Rect{90, 0, 130, 20}, ui::Rect{0, 0, 40, 20}};
    CHECK(placer.place(places) == places[1]);
    CHECK_FALSE(placer.place(places));
}

TEST_CASE("a clock that runs out on move 1 is still drawn legibly", "[plot]") {
    Headless guide("#/lab/clock?minutes=0&increment=600&moves=300&think=600&move=1", 320);
    CHECK_THAT(figure_faults(guide), Equals(""));
}

TEST_CASE("on a phone the ranking, its plot and the first trees need no scrolling", "[plot]") {
    Headless guide("#/lab/ranking", 390);
    CHECK_FALSE(guide.has(ui::Role::scroller, "Ranking, scrolls sideways"));
    CHECK(guide.find(ui::Role::figure).rect.right <= 390);
    guide.go("#/lab/tree");
    CHECK(guide.find_all(ui::Role::scroller).empty());
    guide.go("#/lab/gambit");
    guide.resize(320);
    CHECK(guide.find_all(ui::Role::scroller).empty());
}

}  // namespace test
