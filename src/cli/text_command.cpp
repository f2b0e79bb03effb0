#include "cli/text_command.hpp"

#include "cli/files.hpp"
#include "course/load.hpp"
#include "practice/activities.hpp"
#include "practice/question.hpp"

namespace cli {
namespace {

std::string practice_text(const course::Course& course) {
    std::string questions;
    std::string answers;
    for (const auto& activity : practice::activities()) {
        for (const auto& item : course.items(activity.name)) {
            const auto title = "## " + document::plain_text(item.title) + " (" + item.id + ", " +
                               std::string(course::level_id(item.level)) + ")\n\n";
            const auto [question, answer] = practice::kind_of(item).write(item);
            if (!question.empty()) questions.append(title).append(question).append("\n");
            if (!answer.empty()) answers.append(title).append(answer).append("\n");
        }
    }
    return answers.empty() ? "" : "# Questions\n\n" + questions + "# Answers\n\n" + answers;
}

Outcome print_text(const Call& call) {
    return read_course_folder(call.operands.front(), call.vocabulary)
        .transform([&](const course::Files& files) {
            call.out << course_text(course::load_course(course::views_of(files), call.vocabulary));
            return 0;
        });
}

}  // namespace

std::string course_text(const course::Course& course) {
    std::string text;
    for (const auto* page : course.pages()) {
        text += "# " + page->title() + "\n\n" + document::plain_text(page->lead) + '\n';
        for (const auto& section : page->sections)
            text += "## " + section.title() + "\n\n" + document::plain_text(section.blocks) + '\n';
    }
    return text + practice_text(course);
}

const Command text_command{.name = "text",
                           .help = "Print a course as plain text, with its numbers worked out",
                           .operand = "DIR",
                           .run = print_text};

}  // namespace cli
