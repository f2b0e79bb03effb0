#include "app/practice/papers/exam_results.hpp"

#include <cmath>

#include "app/practice/kind_entry.hpp"
#include "app/practice/practice_parts.hpp"
#include "app/reading/document_view.hpp"
#include "app/shell/page_parts.hpp"
#include "base/plural.hpp"
#include "base/text.hpp"
#include "ui/widgets/table.hpp"

namespace app {
namespace {

/// A row for a part of the course, if the paper asked about it, shaded by how well it went.
void add_marks(ui::Table& table, const std::string& name, const practice::Marks& marks) {
    if (marks.possible == 0) return;
    table.shades.resize(table.rows.size());
    table.shades.push_back({0, marks.earned / marks.possible});
    table.add_row({name, marks.words()});
}

/// Whether the course still asks the question that was sat, and marks the answer as it did.
bool is_as_marked(const practice::Question& question, const practice::PaperEntry& entry) {
    return question.notices.empty() && (entry.answer.empty() || question.in_words(entry.answer)) &&
           std::abs(question.judge(entry.answer).marks() - entry.marks.earned) < 1e-9;
}

void changed_question(ui::Frame& frame, const practice::PaperEntry& entry) {
    const auto answer = base::trim(entry.answer).empty()
                            ? "You did not answer it."
                            : "Your answer was " + base::quote(entry.answer) + ".";
    ui::banner(frame,
               ui::led("The course has changed or dropped this question.",
                       answer + " Your marks stay as they were given."),
               ui::Tone::neutral);
}

void draw_total(ui::Frame& frame, const practice::Marks& total, const std::string& opening) {
    ui::result(frame, "Your marks", total.words(), frame.width());
    if (total.possible == 0) return;
    frame.gap(4);
    ui::progress_bar(frame, "Marks earned", total.earned, total.possible);
    frame.gap(10);
    ui::caption(frame, opening + "An answer that is almost right earns half its marks.");
}

}  // namespace

void exam_total(ui::Frame& frame, const AskedPaper& paper) {
    const ui::Box card(frame, ui::card_style(frame));
    draw_total(frame, paper.marks(), "");
}

void exam_marks(ui::Frame& frame, const Study& study, const AskedPaper& paper) {
    const ui::Box card(frame, ui::card_style(frame));
    draw_total(frame, paper.marks(),
               paper.setting.is_own ? "" : "Paper " + std::to_string(paper.seed) + ". ");
    frame.gap(12);

    ui::Table chapters{.name = "Marks by chapter"};
    chapters.add_row({"Chapter", "Marks"});
    for (const auto& chapter : study.course.chapters) {
        add_marks(chapters, chapter.short_title(), paper.marks({.chapter = chapter.id()}));
    }
    ui::Table levels{.name = "Marks by level"};
    levels.add_row({"Level", "Marks"});
    for (const auto level : course::levels) {
        add_marks(levels, std::string(course::level_name(level)), paper.marks({.level = level}));
    }
    ui::side_by_side(
        frame, 480, [&] { ui::table(frame, chapters); }, [&] { ui::table(frame, levels); });
}

void exam_solutions(ui::Frame& frame, const AskedPaper& paper) {
    const bool solved = paper.setting.shows_solutions;
    section_title(frame, ui::plain(solved ? "Solutions" : "Feedback"));
    for (std::size_t index = 0; index < paper.entries.size(); ++index) {
        const auto& entry = paper.entries[index];
        const auto& question = paper.questions[index];
        const auto name = "Question " + std::to_string(index + 1);
        frame.gap(18);
        const ui::Group group(frame, ui::Role::group, name, name);
        const ui::Box card(frame, ui::card_style(frame));
        item_heading(frame, entry.level,
                     entry.marks.possible == 0 ? "Not marked"
                                               : base::format(entry.marks.earned) + " of " +
                                                     base::counted(entry.marks.possible, "mark"),
                     ui::plain(name), 3);
        if (!question || !is_as_marked(*question, entry)) {
            changed_question(frame, entry);
            continue;
        }
        draw_blocks(frame, question->text(), {.text = ui::type::aside});
        view_of(*question).draw_marked(frame, *question, entry.answer, solved);
        frame.fixed_gap(6);
        topic_link(frame, *question->item);
    }
}

}  // namespace app
