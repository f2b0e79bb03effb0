#include "cli/check_command.hpp"

#include "cli/files.hpp"
#include "course/check.hpp"
#include "course/load.hpp"

namespace cli {
namespace {

Outcome list_problems(const Call& call) {
    const std::filesystem::path folder = call.operands.front();
    const auto files = read_course_folder(folder, call.vocabulary);
    if (!files) return std::unexpected(files.error());
    const auto problems =
        course::check_course(course::load_course(course::views_of(*files), call.vocabulary));
    for (const auto& [file, line, message] : problems)
        call.out << (folder / file).string() << ':' << line << ": " << message << '\n';
    if (problems.empty()) call.out << "No problems found.\n";
    return problems.empty() ? 0 : 1;
}

}  // namespace

const Command check_command{.name = "check",
                            .help = "List the problems of the course in a folder",
                            .operand = "DIR",
                            .run = list_problems};

}  // namespace cli
