#include <catch2/catch_test_macros.hpp>

#include "support/headless.hpp"
#include "support/memory_storage.hpp"

namespace test {

TEST_CASE("progress is saved only once storage has confirmed the last change", "[storage]") {
    using enum progress::SaveState;
    StoredFiles files;
    Visit visit(files, "tab");
    auto& archive = visit.profiles.archive();
    CHECK(archive.save_state() == saved);
    for (const auto* key : {"one", "two"}) {
        visit.store().set(key, "1");
        CHECK(archive.save_state() == saving);
        archive.flush();
    }
    archive.confirm(1);
    CHECK(archive.save_state() == saving);
    archive.fail("The disk is full.");
    CHECK(archive.save_state() == failed);
    archive.confirm(2);
    visit.store().set("two", "1");
    CHECK(archive.save_state() == saved);
}

TEST_CASE("many page loads leave a handful of files, and lose nothing", "[storage]") {
    StoredFiles files;
    std::size_t most_files = 0;
    for (int load = 0; load < 100; ++load) {
        Visit visit(files, "load" + std::to_string(load));
        visit.store().append("answers", std::to_string(load));
        visit.store().set("position", std::to_string(load));
        visit.sync();
        most_files = std::max(most_files, files.size());
    }
    CHECK(most_files <= 6);
    const Visit last(files, "last");
    CHECK(last.store().history("answers").size() == 100);
    CHECK(last.store().history("position").size() == 1);
    CHECK(last.store().get("position") == "99");
}

TEST_CASE("a tab whose file was folded away goes on saving", "[storage]") {
    StoredFiles files;
    Visit open_tab(files, "open");
    open_tab.store().set("early", "kept");
    open_tab.store().set("draft", "old");
    open_tab.sync();
    const auto own_file = files.begin()->first;
    for (int load = 0; load < 6; ++load) {
        Visit visit(files, "load" + std::to_string(load));
        visit.store().append("answers", "1");
        visit.sync();
    }
    REQUIRE(!files.contains(own_file));
    open_tab.store().set("draft", "new");
    open_tab.sync();
    const Visit last(files, "last");
    CHECK(last.store().get("early") == "kept");
    CHECK(last.store().history("draft").size() == 1);
    CHECK(last.store().get("draft") == "new");
}

TEST_CASE("one more answer writes little, however many came before it", "[storage]") {
    StoredFiles files;
    Visit visit(files, "tab");
    for (int answer = 0; answer < 4000; ++answer) visit.store().append("answers", "right");
    visit.sync();
    const auto before = visit.storage.bytes_saved;
    visit.store().append("answers", "right");
    visit.sync();
    CHECK(visit.storage.bytes_saved - before < 200);

    // Nor is the large file written again when small ones are folded.
    const auto large = files.begin()->first;
    for (int other = 0; other < 6; ++other)
        files["other" + std::to_string(other)] = progress::write_file({}, "expected-score");
    CHECK(Visit(files, "next").store().history("answers").size() == 4001);
    CHECK(files.size() == 2);
    CHECK(files.contains(large));
}

TEST_CASE("a damaged file is set aside whole, and a newer one is left alone", "[storage]") {
    const std::string damaged = R"({"format":1,"course":"expected-score","events":[{"wri)";
    const std::string newer = R"({"format":3,"course":"expected-score"})";
    StoredFiles files{{"damaged.json", damaged}, {"newer.json", newer}};
    for (int copy = 0; copy < 8; ++copy)
        files["sound" + std::to_string(copy)] =
            project_file("tests/fixtures/progress-format-1.json");

    Visit first(files, "first");
    CHECK(first.store().get("setting/theme") == "dark");
    CHECK(first.profiles.archive().refusals().size() == 2);
    CHECK(!files.contains("damaged.json"));
    CHECK(files.at("newer.json") == newer);

    Visit second(files, "second");
    auto& archive = second.profiles.archive();
    REQUIRE(archive.set_aside().size() == 1);
    CHECK(archive.set_aside().begin()->second == damaged);
    REQUIRE(archive.refusals().size() == 1);
    CHECK(archive.refusals().front().newer);
}

TEST_CASE("what was set aside can be saved, and is deleted only on request", "[storage]") {
    Headless guide("#/progress");
    guide.saved["bad.json"] = "{ my essay";
    guide.reload();
    CHECK_THAT(guide.page_text(), ContainsSubstring("could not be read"));
    guide.reload();
    CHECK_THAT(guide.page_text(), !ContainsSubstring("could not be read"));
    CHECK(guide.download("Save a copy").bytes == "{ my essay");
    guide.press("Delete…");
    guide.press("Yes, delete");
    CHECK(guide.saved.empty());
    CHECK(std::ranges::contains(guide.surface.nodes, guide.requests.focus, &ui::Node::id));
}

TEST_CASE("when saving fails, any screen can export the unsaved work", "[storage]") {
    Headless guide("#/checklist");
    CHECK(!guide.has(ui::Role::button, "Export progress"));
    guide.storage_failure = "The disk is full.";
    guide.press(guide.find(ui::Role::checkbox));
    CHECK_THAT(guide.download("Export progress").bytes,
               ContainsSubstring("checklist/expected-score"));
    guide.go("#/progress");
    CHECK(guide.find_all(ui::Role::button, "Export progress").size() == 1);
}

}  // namespace test
