// What several test files share: the real course, and workers that play when told to.
#pragma once

#include <catch2/matchers/catch_matchers_floating_point.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>
#include <deque>

#include "course/course.hpp"
#include "course/folder/sources.hpp"
#include "sim/workers.hpp"

namespace app {
struct Catalogue;
}

namespace test {

using Catch::Matchers::ContainsSubstring;
using Catch::Matchers::Equals;
using Catch::Matchers::StartsWith;

inline auto near(double expected, double margin = 1e-9) {
    return Catch::Matchers::WithinAbs(expected, margin);
}

/// A file's contents, by its path from the top of the repository.
std::string project_file(std::string_view path);

/// What the test program has linked: every subject, or none.
const app::Catalogue& catalogue();

course::Course load(const course::Files& files);

/// The course in content/, loaded once.
const course::Course& real_course();

/// The files in starter/.
const course::Files& starter_files();

/// What `guide check` finds, as lines of `file:line: message`.
std::string check_report(const course::Files& files);

/// What the check finds, as lines of `file:line: message`.
std::string problems_in(const course::Course& loaded);

/// As a worker would.
sim::Words play_chunk(std::span<const std::uint32_t> words);

struct QueuedWorkers : sim::Workers {
    struct Job {
        sim::Words chunk;
        std::function<void(Result)> done;
    };
    std::deque<Job> jobs;

    [[nodiscard]] int suggested_count() const override { return 2; }
    void play(int worker, sim::Words chunk, std::function<void(Result)> done) override;

    Job take(std::size_t place = 0);
    void finish(std::size_t place = 0);
    void finish_all();
};

}  // namespace test
