#include "support/support.hpp"

#include <sstream>

#include "app/shell/catalogue.hpp"
#include "cli/files.hpp"
#include "course/check.hpp"
#include "course/load.hpp"

namespace test {
namespace {

std::string as_lines(const std::vector<base::Problem>& problems) {
    std::ostringstream text;
    for (const auto& [file, line, message] : problems)
        text << file << ':' << line << ": " << message << '\n';
    return text.str();
}

}  // namespace

std::string project_file(std::string_view path) { return cli::read_file(path).value(); }

course::Course load(const course::Files& files) {
    return course::load_course(course::views_of(files), catalogue().vocabulary());
}

const course::Course& real_course() {
    static const auto loaded =
        test::load(cli::read_course_folder("content", catalogue().vocabulary()).value());
    return loaded;
}

const course::Files& starter_files() {
    static const auto files = cli::read_course_folder("starter", catalogue().vocabulary()).value();
    return files;
}

std::string check_report(const course::Files& files) {
    return as_lines(course::check_course(test::load(files), 5));
}

std::string problems_in(const course::Course& loaded) {
    return as_lines(course::check_course(loaded, 0));
}

void QueuedWorkers::play(int /*worker*/, sim::Words chunk, std::function<void(Result)> done) {
    jobs.push_back({std::move(chunk), std::move(done)});
}

QueuedWorkers::Job QueuedWorkers::take(std::size_t place) {
    auto job = std::move(jobs.at(place));
    jobs.erase(jobs.begin() + static_cast<std::ptrdiff_t>(place));
    return job;
}

void QueuedWorkers::finish(std::size_t place) {
    const auto job = take(place);
    job.done(test::play_chunk(job.chunk));
}

void QueuedWorkers::finish_all() {
    while (!jobs.empty()) finish();
}

}  // namespace test
