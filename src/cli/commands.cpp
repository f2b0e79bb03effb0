#include "cli/commands.hpp"

#include "cli/files.hpp"
#include "cli/practice_text.hpp"
#include "practice/checks.hpp"
#include "subjects/chess/commands/book_command.hpp"
#include "subjects/chess/commands/count_command.hpp"
#include "subjects/chess/commands/olympiad_command.hpp"

namespace cli {
namespace {

constexpr std::string_view usage =
    "Usage: guide check DIR   list the problems of the course in DIR\n"
    "       guide text DIR    print it as plain text, with its numbers worked out\n"
    "       guide olympiad CSV   print how favourites scored, by band of rating gap\n"
    "       guide count GAMES.pgn --gambits FILE   print the replies and results after each offer\n"
    "           [--depth 6] [--min-games 10] [--bands 1200,1500,…]   (- reads standard input)\n"
    "       guide book COUNTS.tsv… --gambits FILE --out FILE   evaluate them with a UCI engine\n"
    "           [--engine PROGRAM] [--depth 18] [--positions 600] [--resume FILE]\n";

int print_table(const std::expected<std::string, std::string>& table, std::ostream& out,
                std::ostream& errors) {
    (table ? out : errors) << table.value_or(table.error_or("") + "\n");
    return table ? 0 : 2;
}

int check(const course::Files& files, const std::filesystem::path& folder, std::ostream& out) {
    const auto problems = practice::check_course(course::load_course(files));
    for (const auto& [file, line, message] : problems) {
        out << (folder / file).string() << ':' << line << ": " << message << '\n';
    }
    if (problems.empty()) out << "No problems found.\n";
    return problems.empty() ? 0 : 1;
}

int print_text(const course::Files& files, std::ostream& out) {
    const auto loaded = course::load_course(files);
    for (const auto* page : loaded.pages()) {
        out << "# " << page->title() << "\n\n" << document::plain_text(page->lead) << '\n';
        for (const auto& section : page->sections) {
            out << "## " << section.title() << "\n\n"
                << document::plain_text(section.blocks) << '\n';
        }
    }
    print_practice(loaded.practice, out);
    return 0;
}

}  // namespace

int run(std::span<const std::string_view> arguments, std::ostream& out, std::ostream& errors) {
    if (!arguments.empty() && (arguments.back() == "--help" || arguments.back() == "-h")) {
        out << usage;
        return 0;
    }
    if (arguments.size() == 2 && arguments[0] == "olympiad")
        return print_table(chess::score_by_gap(std::string(arguments[1]), errors), out, errors);
    if (!arguments.empty() && arguments[0] == "count")
        return print_table(chess::count_games(arguments.subspan(1), errors), out, errors);
    if (!arguments.empty() && arguments[0] == "book") {
        const auto done = chess::make_book(arguments.subspan(1), errors);
        return print_table(done.transform([] { return std::string(); }), out, errors);
    }
    if (arguments.size() != 2 || (arguments[0] != "check" && arguments[0] != "text")) {
        errors << usage;
        return 2;
    }
    const auto files = read_course_folder(arguments[1]);
    if (!files) {
        errors << files.error() << '\n';
        return 2;
    }
    return arguments[0] == "check" ? check(*files, arguments[1], out) : print_text(*files, out);
}

}  // namespace cli
