#include <catch2/catch_test_macros.hpp>
#include <set>

#include "progress/file_format.hpp"
#include "progress/keys.hpp"
#include "progress/store.hpp"
#include "sim/random.hpp"
#include "support/support.hpp"

namespace test {
namespace {

/// One page load, with a clock of its own.
struct Tab {
    explicit Tab(std::string writer, progress::Time time = 1000)
        : clock(time), store({.writer = std::move(writer), .now = [this] { return clock; }}) {}

    [[nodiscard]] std::string file() const {
        return progress::write_file(store.changes(), "expected-score");
    }
    void load(const std::vector<std::string>& files) {
        std::vector<progress::Log> logs;
        logs.reserve(files.size());
        for (const auto& contents : files)
            logs.push_back(progress::read_file(contents, "expected-score").value().log);
        store.merge(std::move(logs));
    }

    progress::Time clock;
    progress::Store store;
};

/// Every file that three tabs with wild clocks saved while setting, resetting and syncing.
std::vector<std::string> random_history(sim::Random& random) {
    std::array tabs{Tab("a"), Tab("b"), Tab("c")};
    std::vector<std::string> files;
    for (int step = 0; step < 24; ++step) {
        auto& tab = tabs.at(random.below(tabs.size()));
        tab.clock = static_cast<progress::Time>(random.below(5)) * 1000;
        const auto key = "key/" + std::to_string(random.below(3));
        switch (random.below(5)) {
            case 0: tab.store.append(key, std::to_string(step)); break;
            case 1: tab.store.reset([&](std::string_view other) { return other == key; }); break;
            case 2: tab.load({tabs.at(random.below(tabs.size())).file()}); break;
            default: tab.store.set(key, std::to_string(step));
        }
        files.push_back(tab.file());
    }
    return files;
}

std::string refusal_of(std::string_view contents) {
    return progress::read_file(contents, "c").error_or({"accepted"}).reason;
}

}  // namespace

TEST_CASE("a value supersedes those it has seen, whatever the clocks say") {
    Tab fast("fast", 9'000'000);
    fast.store.set("theme", "dark");
    Tab slow("slow", 5);
    slow.load({fast.file()});
    slow.store.set("theme", "light");
    fast.load({slow.file()});
    CHECK(fast.store.get("theme") == "light");
    CHECK(fast.store.history("theme").size() == 1);
}

TEST_CASE("of values set unaware of each other the later counts") {
    Tab early("z", 1);
    Tab late("a", 2);
    early.store.set("theme", "dark");
    late.store.set("theme", "light");
    early.load({late.file()});
    CHECK(early.store.get("theme") == "light");
}

TEST_CASE("typing does not grow the saved file") {
    Tab tab("tab");
    for (int stroke = 0; stroke < 500; ++stroke) tab.store.set("draft", std::to_string(stroke));
    CHECK(tab.file().size() < 250);
}

TEST_CASE("a history keeps its order when the clock is put back") {
    Tab tab("tab", 5000);
    tab.store.append("answers", "first");
    tab.clock = 10;
    tab.store.append("answers", "second");
    CHECK(tab.store.history("answers").front().value == "first");
    CHECK(tab.store.get("answers") == "second");
}

TEST_CASE("a clock set before 1970 still saves a file that opens") {
    Tab tab("tab", -5000);
    tab.store.set("theme", "dark");
    Tab next("next");
    next.load({tab.file()});
    CHECK(next.store.get("theme") == "dark");
}

TEST_CASE("a reset covers only what its tab had seen") {
    Tab phone("phone", 1);
    phone.store.set("read/seen", "1");
    phone.store.set("setting", "kept");
    Tab laptop("laptop", 9000);
    laptop.load({phone.file()});
    phone.store.set("read/unseen", "1");
    laptop.store.reset([](std::string_view key) { return key.starts_with("read/"); });

    Tab later("later");
    later.load({laptop.file(), phone.file()});
    CHECK(later.store.get("read/seen").empty());
    CHECK(later.store.get("read/unseen") == "1");
    CHECK(later.store.get("setting") == "kept");
}

TEST_CASE("merging gives one result in any order, in any batches and when repeated") {
    for (std::uint64_t seed = 0; seed < 12; ++seed) {
        CAPTURE(seed);
        sim::Random random(seed);
        auto files = random_history(random);
        Tab at_once("x");
        at_once.load(files);
        random.shuffle(std::span(files));
        Tab one_by_one("y");
        for (const auto& file : files) one_by_one.load({file});
        CHECK(one_by_one.store.log() == at_once.store.log());
        one_by_one.load(files);
        CHECK(one_by_one.store.log() == at_once.store.log());
        CHECK(
            progress::read_file(progress::write_file(at_once.store.log(), "c"), "c").value().log ==
            at_once.store.log());
    }
}

TEST_CASE("runs of ids hold just what a plain set holds") {
    sim::Random random(3);
    progress::IdSet runs;
    std::set<std::int64_t> plain;
    for (int step = 0; step < 40; ++step) {
        const auto first = static_cast<std::int64_t>(random.below(150));
        const auto last = first + static_cast<std::int64_t>(random.below(6));
        runs.add("w", first, last);
        for (auto number = first; number <= last; ++number) plain.insert(number);
    }
    for (int number = 0; number < 160; ++number) {
        CHECK(runs.contains({"w", number}) == plain.contains(number));
        CHECK(!runs.contains({"other", number}));
    }
}

TEST_CASE("dropping ids removes the events that have them") {
    progress::Log log;
    log.add({.id = {"w", 2}, .key = "gone"});
    log.add({.id = {"w", 4}, .key = "kept"});
    progress::IdSet dropped;
    dropped.add("w", 1, 3);
    log.merge({progress::Log({}, dropped)});
    CHECK(log.by_key().size() == 1);
    CHECK(log.events("kept").size() == 1);
}

TEST_CASE("damaged, foreign and newer files are refused with the reason") {
    for (
        const auto* damaged :
        {R"({"format":1,"course":"c","eve)", R"({"format":"1"})",
         R"({"format":0,"course":"c","events":[],"dropped":[]})",
         R"({"format":1,"events":[],"dropped":[]})", R"({"format":1,"course":"c","events":[]})",
         R"({"format":1,"course":"c","events":[7],"dropped":[]})",
         R"({"format":1,"course":"c","events":[[]],"dropped":[]})",
         R"({"format":1,"course":"c","events":{},"dropped":[]})",
         R"({"format":1,"course":"c","events":[],"dropped":[]}{})",
         R"({"format":1,"course":"c","events":[],"dropped":[{"writer":"w","first":-1,"last":1}]})",
         R"({"format":1,"course":"c","events":[],"dropped":[{"writer":"w","first":1,"last":1.5}]})",
         R"({"format":1,"course":"c","events":[],"dropped":[{"writer":"w","first":1,"last":1e99}]})",
         R"({"format":1,"course":"c","events":[],"dropped":[{"writer":"w","first":2,"last":1}]})"}) {
        CAPTURE(damaged);
        CHECK_THAT(refusal_of(damaged), ContainsSubstring("damaged"));
    }
    CHECK(refusal_of(" \n") == "It is empty.");
    for (const auto* other : {"null", "[1]", "\xFF", "<html>"})
        CHECK(refusal_of(other) == "It is not a progress file.");
    CHECK(refusal_of("{\n\n?}") == "It is damaged at line 3.");
    for (const std::string not_text : {"\xE9", "\xED\xB0\x80", R"(\udc00)", R"(\ud83d)"})
        CHECK(refusal_of("{\n\"learner\":\"" + not_text + "\"\n}") == "It is damaged at line 2.");
    CHECK_THAT(refusal_of("{\"learner\":\"Ren\xC3"), ContainsSubstring("cut short"));
    CHECK_THAT(refusal_of(R"({"a":)" + std::string(20'000, '[')), ContainsSubstring("cut short"));
    CHECK_THAT(refusal_of(progress::write_file({}, "c") + '\0' + "more"),
               ContainsSubstring("damaged"));
    CHECK(refusal_of(progress::write_file({}, "other")) ==
          "It belongs to another course, “other”.");
    CHECK_THAT(refusal_of(R"({"course":"c","events":[[1]],"format":999})"),
               ContainsSubstring("newer version"));
}

TEST_CASE("members that mean nothing here are passed over, and numbers may be spelt any way") {
    const auto file = progress::read_file(
        R"({"notes":{"events":[1],"course":"x","in":{"writer":"x"}},"more":[{"format":9}],"format":1.0,
"course":"c","dropped":[],"events":[{"writer":"w","number":1,"time":1.5e3,
"extra":{"key":"other"},"key":"k","value":"v"}]})",
        "c");
    progress::Log expected;
    expected.add({.time = 1500, .id = {"w", 1}, .key = "k", .value = "v"});
    CHECK(file.value().log == expected);
}

TEST_CASE("the largest time and ids dropped in advance cannot stop a page from saving") {
    Tab tab("tab");
    tab.load({R"({"format":1,"course":"expected-score","events":[{"writer":"w","number":1,
"time":9007199254740992,"key":"log","value":"first"}],
"dropped":[{"writer":"tab","first":0,"last":9007199254740992}]})"});
    tab.store.append("log", "second");
    Tab next("next");
    next.load({tab.file()});
    CHECK(next.store.get("log") == "second");
}

TEST_CASE("a summary is worked out again whenever its history changes") {
    const auto length = +[](std::span<const progress::Event> events) { return events.size(); };
    Tab tab("tab");
    Tab other("other");
    CHECK(tab.store.summary("log", length) == 0);
    tab.store.append("log", "own");
    CHECK(tab.store.summary("log", length) == 1);
    other.store.append("log", "merged");
    tab.load({other.file()});
    CHECK(tab.store.summary("log", length) == 2);
    other.store.reset([](std::string_view) { return true; });
    tab.load({other.file()});
    CHECK(tab.store.summary("log", length) == 1);
}

TEST_CASE("a file in format 1 opens whole") {
    namespace keys = progress::keys;
    Tab tab("tab");
    tab.load({project_file("tests/fixtures/progress-format-1.json")});
    CHECK(tab.store.get(keys::position) == "#/read/gambits/trees");
    CHECK(tab.store.get(keys::theme) == "dark");
    CHECK(tab.store.get(keys::text_size) == "large");
    CHECK(tab.store.get(keys::read("gambits", "score")) == "1");
    CHECK(tab.store.get(keys::example("gambits", "edge")) == "open 2");
    CHECK(tab.store.get(keys::lab("gambit")) == "?p=0.25");
    CHECK(tab.store.get(keys::checklist("break-even")) == "1");
    CHECK(tab.store.get(keys::read("no-longer", "in-the-course")) == "1");
    CHECK(tab.store.log().dropped().contains({"laptop", 2}));
}

}  // namespace test
