#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>

#include "course/folder/pack.hpp"
#include "support/headless.hpp"
#include "support/layout_faults.hpp"

using app::Errand;
using app::Offline;

namespace {

ui::ChosenFile tiny_home() { return {.name = "course.md", .bytes = "# Tiny {#tiny}\n"}; }

}  // namespace

TEST_CASE("only a guide that is stored whole says that it is available offline", "[delivery]") {
    test::Headless guide("#/settings");
    const auto says_available = [&](Offline state) {
        guide.app->delivery().offline = state;
        guide.update();
        return guide.output("Offline status").starts_with("Available offline");
    };
    CHECK(says_available(Offline::ready));
    CHECK(says_available(Offline::one_file));
    for (const auto state : {Offline::checking, Offline::insecure, Offline::refused,
                             Offline::incomplete, Offline::stalled}) {
        CHECK_FALSE(says_available(state));
    }
    CHECK(guide.output("Offline status").contains("stalled"));
}

TEST_CASE("an errand that reloads the page waits until progress is saved", "[delivery]") {
    app::Delivery delivery;
    delivery.ask({.kind = Errand::Kind::update});
    delivery.check_saved(progress::SaveState::saving);
    CHECK_FALSE(delivery.take_errand());
    delivery.check_saved(progress::SaveState::saved);
    CHECK(delivery.take_errand());
    CHECK_FALSE(delivery.take_errand());
}

TEST_CASE("an update is refused while it would lose work that could not be saved", "[delivery]") {
    test::Headless guide("#/checklist");
    guide.storage_failure = "This browser’s storage is full.";
    guide.press(guide.find(ui::Role::checkbox));
    guide.app->delivery().update_ready = true;
    guide.update();
    guide.press("Update now");
    CHECK_FALSE(guide.app->delivery().take_errand());
    CHECK(guide.page_text().contains("The guide was not updated."));
}

TEST_CASE("an update that was put off is still offered in Settings", "[delivery]") {
    test::Headless guide;
    guide.app->delivery().update_ready = true;
    guide.update();
    guide.press("Later");
    guide.go("#/checklist");
    CHECK_FALSE(guide.has(ui::Role::button, "Update now"));
    guide.go("#/settings");
    CHECK(guide.has(ui::Role::button, "Update now"));
}

TEST_CASE("a download that fails says why", "[delivery]") {
    test::Headless guide("#/settings");
    guide.press("Download as one file");
    CHECK(guide.app->delivery().take_errand().value_or(Errand{}).id == "expected-score");
    guide.app->delivery().finish("The file page.wasm could not be downloaded.");
    guide.update();
    CHECK(guide.page_text().contains("page.wasm could not be downloaded"));
}

TEST_CASE("what a teacher has set aside stays out of the course that is handed out", "[delivery]") {
    test::Headless guide("#/teach");
    guide.choose("Open a course folder",
                 {{.name = ".git/notes.md", .bytes = "a"},
                  {.name = "_answers.md", .bytes = "b"},
                  {.name = "_photos/class.jpg", .state = ui::ChosenFile::State::too_large},
                  tiny_home(),
                  {.name = "marks.xlsx", .state = ui::ChosenFile::State::other_ending}});
    const auto errand = guide.app->delivery().take_errand().value_or(Errand{});
    CHECK(errand.id == "tiny");
    CHECK(course::unpack(errand.pack) == course::FileViews{{"course.md", tiny_home().bytes}});
}

TEST_CASE("a folder that cannot be a course is refused with the cause", "[delivery]") {
    test::Headless guide("#/teach");
    const auto refusal = [&](ui::ChosenFiles files) {
        guide.choose("Open a course folder", std::move(files));
        CHECK_FALSE(guide.app->delivery().take_errand());
        return guide.page_text();
    };
    CHECK(refusal({}).contains("The folder has no Markdown files"));
    CHECK(refusal({{.name = "course.md.txt"}}).contains("Take .txt off"));
    CHECK(refusal({{.name = "course.md", .bytes = "\xFF"}}).contains("UTF-8"));
    CHECK(refusal({{.name = "course.md", .bytes = "# A {#../b}"}}).contains("course.md:1: "));
    CHECK(refusal({tiny_home(), {.name = "a.png", .state = ui::ChosenFile::State::unreadable}})
              .contains("could not read “a.png”"));
}

TEST_CASE("the notices and a list of problems fit the narrowest phone", "[delivery]") {
    test::Headless guide("#/teach", 320);
    guide.app->delivery().update_ready = true;
    guide.choose("Open a course folder", {tiny_home(), {.name = std::string(90, 'n') + ".md.txt"}});
    guide.app->delivery().finish("This browser would not store the course’s files.");
    guide.update();
    CHECK(guide.output("Course check").starts_with("1 problem found"));
    CHECK_THAT(test::layout_faults(guide), Catch::Matchers::Equals(""));
}
