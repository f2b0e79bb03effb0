// Several pupils at one browser, and several copies of the guide on one device.
#include <catch2/catch_test_macros.hpp>

#include "progress/transfer.hpp"
#include "support/headless.hpp"
#include "support/layout_faults.hpp"
#include "support/learner.hpp"

namespace test {
namespace {

constexpr auto own_text = "written/one-hard/text";

struct SharedGuide : Headless {
    SharedGuide() : Headless(small_course(), "#/profiles") {}

    void add_pupil(const std::string& name) {
        go("#/profiles");
        enter("Name of the new profile", name);
        write(name + "’s");
    }
    void write(const std::string& words) {
        store->set(own_text, words);
        update();
    }
    [[nodiscard]] std::string work() const { return joined_text(store->history(own_text)); }

    void import_file(const std::string& file) {
        go("#/progress");
        choose("Import progress", {{.name = "file.json", .bytes = file}});
    }
    void open_link(const std::string& file) {
        go("#/progress?import=packed");
        surface.converted = {.outcome = ui::Converted::Outcome::done, .text = file};
        update();
    }
};

std::string export_by(const std::string& name) {
    Learner learner;
    learner.store.set(own_text, "Imported");
    return export_progress(learner.store, "small", name);
}

}  // namespace

TEST_CASE("a fresh visit to a shared browser asks who is there, and a reload does not",
          "[shared]") {
    SharedGuide guide;
    guide.visit();
    CHECK(guide.has(ui::Role::heading, "Profiles"));
    guide.add_pupil("Ann");
    guide.add_pupil("Ben");
    guide.go("#/written");
    guide.reload();
    CHECK(guide.has(ui::Role::heading, "Written questions"));

    const auto stored = guide.saved;
    guide.address = "#/drill";
    guide.visit();
    CHECK(guide.has(ui::Role::heading, "Who is studying?"));
    CHECK(guide.saved == stored);
    guide.press("Ann");
    CHECK(guide.has(ui::Role::heading, "Drill"));
    CHECK(guide.work() == "Ann’s");
}

TEST_CASE("work done before storage answers goes to whoever then says who they are", "[shared]") {
    SharedGuide guide;
    guide.enter("Your name", "Ann");
    guide.write("Ann’s");
    SECTION("among several profiles") { guide.add_pupil("Cal"); }
    SECTION("beside one") {}
    guide.storage_starts_late = true;
    guide.visit();
    guide.enter("Your name", "Ben");
    guide.write("Ben’s");
    CHECK(guide.app->holds_work());
    guide.storage->out_of_reach = false;
    guide.update();
    CHECK(guide.has(ui::Role::button, "Ann"));
    CHECK(guide.app->holds_work());
    guide.enter("Name of the new profile", "Ben");
    CHECK(guide.work() == "Ben’s");
    CHECK(!guide.app->holds_work());
    guide.storage_starts_late = false;
    guide.visit();
    guide.press("Ann");
    CHECK(guide.work() == "Ann’s");
}

TEST_CASE("with several profiles, the name is on every screen at every width", "[shared]") {
    SharedGuide guide;
    CHECK(!guide.has(ui::Role::link, "Studying as Guest"));
    const std::string name(60, 'W');
    guide.add_pupil(name);
    for (const float width : {320.0F, 1280.0F}) {
        guide.resize(width);
        for (const auto* address : {"#/", "#/read/one", "#/exam", "#/gone"}) {
            guide.go(address);
            CHECK(guide.has(ui::Role::link, "Studying as " + name));
            CHECK_THAT(layout_faults(guide), Equals(""));
        }
        guide.visit();
        CHECK_THAT(layout_faults(guide), Equals(""));
        guide.press(name);
    }
}

TEST_CASE("typing another name does not hand over the pupil's work", "[shared]") {
    SharedGuide guide;
    guide.add_pupil("Cal");
    guide.add_pupil("Ann");
    SECTION("someone new") {
        guide.enter("Your name", "Ben");
        CHECK(guide.profiles->current().name == "Ann");
        guide.press("Start my own profile");
        CHECK(guide.profiles->current().name == "Ben");
        CHECK(guide.work().empty());
        guide.press(guide.find(ui::Role::radio, "Ann"));
        CHECK(guide.work() == "Ann’s");
    }
    SECTION("someone with a profile") {
        guide.enter("Your name", "cal");
        guide.press("Go to my profile");
        CHECK(guide.work() == "Cal’s");
    }
    SECTION("the pupil herself") {
        guide.enter("Your name", "Ann Lee");
        guide.press("Rename this profile");
        CHECK(guide.profiles->current().name == "Ann Lee");
        CHECK(guide.work() == "Ann’s");
    }
}

TEST_CASE("whoever names the guest's profile can give its work back", "[shared]") {
    SharedGuide guide;
    guide.write("A guest’s");
    guide.enter("Your name", "Ben");
    CHECK(guide.work() == "A guest’s");
    guide.press("That work is not mine");
    CHECK(guide.profiles->current().name == "Ben");
    CHECK(guide.work().empty());
    guide.press(guide.find(ui::Role::radio, "Guest"));
    CHECK(guide.work() == "A guest’s");
}

TEST_CASE("an export that may be someone else's is not mixed in unasked", "[shared]") {
    SharedGuide guide;
    SECTION("named, into a guest's work") {
        guide.write("A guest’s");
        guide.import_file(export_by("Zoë"));
        CHECK(guide.has(ui::Role::group, "Add Zoë’s progress to Guest’s?"));
        guide.press("Keep it separate");
        CHECK(guide.output("Import result") ==
              "Imported. Now studying as Zoë. Added 1 written answer.");
        CHECK(guide.work() == "Imported");
        guide.profiles->switch_to("");
        CHECK(guide.work() == "A guest’s");
    }
    SECTION("of a pupil whose profile is not loaded yet") {
        guide.add_pupil("Zoë");
        guide.press(guide.find(ui::Role::radio, "Guest"));
        guide.reload();
        guide.import_file(export_by("ZOË"));
        guide.press("Keep it separate");
        CHECK_THAT(guide.output("Import result"), ContainsSubstring("Kept both texts"));
        CHECK(guide.profiles->all().size() == 2);
    }
    SECTION("unnamed, into a named profile") {
        guide.add_pupil("Ann");
        guide.import_file(export_by(""));
        CHECK(guide.has(ui::Role::group, "Add this progress to Ann’s?"));
        CHECK(guide.work() == "Ann’s");
    }
}

TEST_CASE("a tab whose profile is deleted elsewhere says so, and asks who is there", "[shared]") {
    Headless guide("#/profiles");
    guide.enter("Name of the new profile", "Ann");
    guide.go("#/written?chapter=clock&level=hard");
    Visit other(guide.saved, "other");
    other.profiles.remove(guide.profiles->current().id);
    other.sync();
    guide.update();
    CHECK(guide.output("Profile result") == "“Ann” has been deleted.");
    CHECK(guide.find_all(ui::Role::text_area).empty());
    guide.reload();
    CHECK(guide.has(ui::Role::heading, "Who is studying?"));
    guide.press("Guest");
    CHECK(guide.has(ui::Role::heading, "Written questions"));
}

TEST_CASE("a progress link leaves the address at once, and opens for one visitor only",
          "[shared]") {
    SharedGuide guide;
    guide.go("#/progress?import=packed");
    CHECK(guide.address == "#/progress");
    guide.open_link(export_by("Zoë"));
    guide.press("Cancel");
    guide.open_link(export_by("Zoë"));
    CHECK(guide.has(ui::Role::button, "Add it"));

    guide.visit();
    guide.open_link(export_by("Zoë"));
    CHECK_THAT(guide.output("Import result"), ContainsSubstring("opens only once"));
    CHECK_THAT(guide.page_text(), !ContainsSubstring("Zoë"));
}

TEST_CASE("a link that is pasted into the search box opens", "[shared]") {
    SharedGuide guide;
    guide.type(guide.find(ui::Role::search_field), " file:///elsewhere/small.html#/read/two\n");
    CHECK(guide.address == "#/read/two");
    guide.type(guide.find(ui::Role::search_field), "#/progress?import=packed");
    CHECK(guide.address == "#/progress");
    CHECK(guide.requests.convert.value_or(ui::Packing()).text == "packed");
}

TEST_CASE("a copy with a store of its own offers the import, and then the export", "[shared]") {
    SharedGuide guide;
    guide.go("#/");
    CHECK(!guide.has(ui::Role::button, "Import progress"));
    guide.progress_is_tied = true;
    guide.visit();
    CHECK(!guide.has(ui::Role::button, "Export progress"));
    guide.choose("Import progress", {{.name = "old.json", .bytes = export_by("")}});
    CHECK(guide.output("Import result") == "Imported. Added 1 written answer.");
    for (const auto* address : {"#/settings", "#/"}) {
        guide.go(address);
        CHECK(!guide.has(ui::Role::button, "Import progress"));
        CHECK_THAT(guide.download("Export progress").bytes, ContainsSubstring("Imported"));
    }
}

TEST_CASE("an update asks before it closes a class's files", "[shared]") {
    SharedGuide guide;
    guide.go("#/class");
    CHECK(!guide.app->holds_work());
    guide.choose("Open pupils’ files", {{.name = "zoe.json", .bytes = export_by("Zoë")}});
    guide.app->delivery().update_ready = true;
    guide.update();
    guide.press("Update now");
    CHECK(guide.app->holds_work());
    CHECK(!guide.app->delivery().take_errand());
    guide.press("Yes, update");
    CHECK(!guide.app->holds_work());
    CHECK(guide.app->delivery().take_errand());
}

TEST_CASE("after the browser erases storage, each open tab writes back what is missing",
          "[shared]") {
    StoredFiles files;
    Visit idle(files, "idle");
    Visit busy(files, "busy");
    REQUIRE(busy.profiles.add("Ann"));
    busy.store().set("note", "Ann’s");
    busy.sync();
    files.clear();
    idle.store().set("note", "the guest’s");
    for (auto* tab : {&idle, &idle, &busy, &busy}) tab->sync();

    Visit later(files, "later", busy.profiles.current().id);
    CHECK(later.profiles.current().name == "Ann");
    CHECK(later.store().get("note") == "Ann’s");
    CHECK(Visit(files, "guest").store().get("note") == "the guest’s");
}

}  // namespace test
