#include <catch2/catch_test_macros.hpp>

#include "progress/transfer.hpp"
#include "support/headless.hpp"
#include "support/layout_faults.hpp"

namespace test {

TEST_CASE("each profile keeps its own work, through switches and reloads", "[profiles]") {
    Headless guide("#/profiles");
    guide.store->set("note", "the guest’s");
    guide.enter("Name of the new profile", "  Ann \t Lee ");
    CHECK(guide.has(ui::Role::link, "Profile: Ann Lee"));
    CHECK(guide.store->get("note").empty());
    guide.store->set("note", "Ann’s");
    guide.update();
    guide.reload();
    CHECK(guide.store->get("note") == "Ann’s");
    guide.press(guide.find(ui::Role::radio, "Guest"));
    CHECK(guide.store->get("note") == "the guest’s");
    CHECK(guide.output("Save status") == "Saved");
    guide.go("#/");
    CHECK(guide.has(ui::Role::link, "Studying as Guest"));
}

TEST_CASE("switching profile while storage fails loses nobody's work", "[profiles]") {
    Headless guide("#/profiles");
    guide.storage_failure = "The disk is full.";
    guide.store->set("note", "the guest’s");
    guide.enter("Name of the new profile", "Ann");
    guide.store->set("note", "Ann’s");
    guide.press(guide.find(ui::Role::radio, "Guest"));
    guide.storage_failure.clear();
    guide.update();
    guide.reload();
    CHECK(guide.store->get("note") == "the guest’s");
    guide.press(guide.find(ui::Role::radio, "Ann"));
    CHECK(guide.store->get("note") == "Ann’s");
}

TEST_CASE("a profile's name must be there, short, and nobody else's", "[profiles]") {
    StoredFiles files;
    Visit visit(files, "tab");
    auto& profiles = visit.profiles;
    REQUIRE(profiles.add("Łucja Émile"));
    CHECK(profiles.add(" \n").error() == "Type a name first.");
    CHECK_THAT(profiles.add(std::string(61, 'a')).error(), ContainsSubstring("at most 60"));
    CHECK(profiles.add("łucja  émile").error() ==
          "There is already a profile called “Łucja Émile”.");
    CHECK(!profiles.rename_current("guest"));
    CHECK(profiles.rename_current("łucja émile"));
    CHECK(profiles.all().size() == 2);
}

TEST_CASE("deleting a profile erases its files, and other tabs ask who is there", "[profiles]") {
    StoredFiles files;
    Visit first(files, "first");
    first.store().set("note", "stays");
    REQUIRE(first.profiles.add("Ann"));
    const auto ann = first.profiles.current().id;
    first.store().set("note", "secret");
    first.sync();
    Visit second(files, "second", ann);
    CHECK(second.store().get("note") == "secret");

    first.profiles.remove(ann);
    first.sync();
    for (const auto& [name, contents] : files) CHECK_THAT(contents, !ContainsSubstring("secret"));
    second.sync();
    second.sync();
    CHECK(second.profiles.all().size() == 1);
    CHECK(second.profiles.must_choose());
    CHECK(second.profiles.deleted() == "Ann");
    second.profiles.switch_to("");
    CHECK(second.store().get("note") == "stays");
    for (const auto& [name, contents] : files) CHECK_THAT(contents, !ContainsSubstring("secret"));
}

TEST_CASE("two profiles' events of one page load are not taken for each other", "[profiles]") {
    StoredFiles files;
    Visit visit(files, "tab");
    visit.store().append("drill/a", "the guest’s");
    const progress::File guests{.log = visit.store().log()};
    REQUIRE(visit.profiles.add("Ann"));
    visit.store().set("draft", "superseded");
    visit.store().set("draft", "current");
    import_progress(visit.store(), guests);
    CHECK(visit.store().get("drill/a") == "the guest’s");
}

TEST_CASE("the longest name fits the narrowest screen", "[profiles]") {
    Headless guide("#/profiles");
    guide.enter("Name of the new profile", std::string(60, 'W'));
    for (const auto* address : {"#/profiles", "#/progress"}) {
        guide.go(address);
        for (const float width : {320.0F, 1280.0F}) {
            guide.resize(width);
            CHECK_THAT(layout_faults(guide), Equals(""));
        }
    }
}

TEST_CASE("deleting a profile leaves the focus on what came of it") {
    Headless guide("#/profiles");
    guide.enter("Name of the new profile", "Ben");
    guide.press("Delete this profile…");
    guide.press("Yes, delete");
    CHECK(guide.requests.focus == guide.find(ui::Role::output, "Profile result").id);
}

}  // namespace test
