#include "app/labs/saved_work.hpp"

#include <algorithm>
#include <array>
#include <catch2/catch_test_macros.hpp>
#include <random>
#include <set>

#include "progress/upgrade.hpp"

namespace test {
namespace {

using Contents = std::multiset<std::string>;

struct Workbench {
    explicit Workbench(std::string writer, progress::Time start = 1000)
        : clock(start), store({std::move(writer), [this] { return ++clock; }}) {}

    void take_in(const Workbench& other) { store.merge({other.store.log()}); }

    void keep_in_format_1(const std::string& content) {
        store.set("lab/tree", content);
        store.adopt(progress::upgrade_of(store.log()));
    }

    [[nodiscard]] Contents contents() const {
        Contents all;
        for (const auto& piece : work.list()) all.insert(piece.content);
        return all;
    }

    [[nodiscard]] lab::Piece holding(const std::string& content) const {
        const auto pieces = work.list();
        const auto found = std::ranges::find(pieces, content, &lab::Piece::content);
        REQUIRE(found != pieces.end());
        return *found;
    }

    progress::Time clock;
    progress::Store store;
    lab::SavedWork work{store, "tree", "My tree"};
};

/// One piece, changed to "?home" on one device and to "?school" on the other, and then merged.
void change_on_both(Workbench& home, Workbench& school) {
    const auto id = home.work.create("?first");
    school.take_in(home);
    home.work.update(id, "?home");
    school.work.update(id, "?school");
    home.take_in(school);
    school.take_in(home);
}

}  // namespace

TEST_CASE("pieces of work are made, changed, renamed, copied and deleted one at a time") {
    Workbench bench("a");
    const auto first = bench.work.create("?one");
    const auto second = bench.work.create("?two");
    CHECK(bench.store.get("work/tree/" + first + "/content") == "?one");
    CHECK(bench.store.get("work/tree/" + second + "/name") == "My tree 2");
    bench.work.rename(first, "Launch");
    const auto copy = bench.work.copy(first);
    bench.work.update(first, "?three");
    CHECK(bench.work.list().front().name == "Launch");
    CHECK(bench.holding("?one").name == "Launch (copy)");
    bench.work.remove(copy);
    CHECK(bench.contents() == Contents{"?two", "?three"});
    bench.work.update(copy, "?late");
    CHECK(bench.work.create("?four") != copy);
    CHECK(bench.contents() == Contents{"?two", "?three", "?four"});
    CHECK(lab::SavedWork(bench.store, "team").list().empty());
}

TEST_CASE("pieces from two devices, and one without a name, all have names of their own") {
    Workbench home("home");
    Workbench school("school");
    home.work.create("?home");
    school.work.create("?school");
    school.store.set("work/tree/x/content", "?nameless");
    home.take_in(school);
    CHECK(home.holding("?home").name == "My tree");
    CHECK(home.holding("?school").name == "My tree 2");
    CHECK(home.holding("?nameless").name == "My tree 3");
}

TEST_CASE("versions made without seeing each other outlive a change to either") {
    for (const std::string chosen : {"?home", "?school"}) {
        const std::string other = chosen == "?home" ? "?school" : "?home";
        Workbench home("home");
        Workbench school("school", 5000);
        change_on_both(home, school);
        REQUIRE(home.contents() == Contents{"?home", "?school"});
        const auto id = home.holding(chosen).id;
        const auto other_name = home.holding(other).name;

        home.work.rename(id, "Renamed");
        CHECK(home.holding(chosen).name == "Renamed");
        home.work.update(id, "?edited");
        CHECK(home.contents() == Contents{"?edited", other});
        CHECK(home.holding(other).name == other_name);
        home.work.remove(id);
        CHECK(home.contents() == Contents{other});

        school.work.remove(id);
        CHECK(school.contents() == Contents{other});
        school.take_in(home);
        CHECK(school.contents() == Contents{other});
    }
}

TEST_CASE("what format 1 kept is listed whenever it arrives") {
    Workbench old_home("old-home");
    Workbench old_school("old-school");
    old_home.keep_in_format_1("?tree=home");
    old_school.keep_in_format_1("?tree=school");
    Workbench bench("new");
    bench.take_in(old_home);
    bench.work.update(bench.holding("?tree=home").id, "?edited");
    bench.work.create("?new");
    bench.take_in(old_school);
    bench.take_in(old_home);
    CHECK(bench.contents() == Contents{"?edited", "?new", "?tree=school"});
    bench.work.remove(bench.holding("?edited").id);
    CHECK(bench.contents() == Contents{"?new", "?tree=school"});
}

TEST_CASE("in any order of work and merges, only what someone changed or deleted is gone") {
    for (unsigned seed = 1; seed <= 20; ++seed) {
        CAPTURE(seed);
        std::minstd_rand random(seed);
        std::array<Workbench, 3> benches{Workbench("a"), Workbench("b"), Workbench("c")};
        std::set<std::string> wanted;
        for (auto& bench : benches) {
            bench.keep_in_format_1("?tree=" + bench.store.writer());
            wanted.insert("?tree=" + bench.store.writer());
        }
        for (int step = 0; step < 50; ++step) {
            auto& bench = benches.at(random() % 3);
            const auto pieces = bench.work.list();
            const auto fresh = "?" + std::to_string(step);
            const auto move = pieces.empty() ? 0 : random() % 8;
            auto expected = bench.contents();
            if (move >= 5) {
                bench.take_in(benches.at(random() % 3));
                continue;
            }
            if (move == 0) {
                bench.work.create(fresh);
            } else {
                const auto& piece = pieces[random() % pieces.size()];
                wanted.erase(piece.content);
                expected.erase(expected.find(piece.content));
                move == 1 ? bench.work.remove(piece.id) : bench.work.update(piece.id, fresh);
            }
            if (move != 1) expected.insert(*wanted.insert(fresh).first);
            REQUIRE(bench.contents() == expected);
        }
        benches[0].take_in(benches[1]);
        benches[0].take_in(benches[2]);
        CHECK(std::ranges::includes(benches[0].contents(), wanted));
    }
}

}  // namespace test
