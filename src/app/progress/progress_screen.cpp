// What the learner has mastered, what to do next, exporting and resetting.
#include <algorithm>

#include "app/practice/papers/paper_list.hpp"
#include "app/progress/mastery_figure.hpp"
#include "app/progress/mistake_item.hpp"
#include "app/progress/reset_panel.hpp"
#include "app/progress/transfer_panel.hpp"
#include "app/reading/front_matter.hpp"
#include "app/reading/notes_view.hpp"
#include "app/reading/tallies.hpp"
#include "app/shell/contents.hpp"
#include "app/shell/page_parts.hpp"
#include "app/shell/timekeeper.hpp"
#include "base/decimal.hpp"
#include "practice/mastery.hpp"
#include "practice/papers/exam.hpp"
#include "progress/keys.hpp"
#include "ui/widgets/table.hpp"

namespace app {
namespace {

constexpr std::size_t mistakes_listed = 5;

class ProgressScreen : public Screen {
public:
    ProgressScreen(const Learners& learners, const Timekeeper& timekeeper,
                   const course::Route& route)
        : study_(learners.current()),
          profiles_(learners.profiles),
          timekeeper_(timekeeper),
          link_(learners, route),
          transfer_(learners),
          reset_(learners) {}

    [[nodiscard]] std::string title() const override { return "Progress"; }

    void draw(ui::Frame& frame) override {
        const auto column = reading_column(frame);
        printable_title(frame, ui::plain(title()),
                        frame.on_paper() ? name_and_date() : profiles_.current().name);
        link_.draw(frame);
        if (profiles_.platform_copy)
            explanation(frame,
                        "Your learning platform keeps your score and your latest papers. The rest "
                        "of this page is what you did on this computer.");
        study_next_card(frame, study_);
        frame.gap(22);
        draw_counts(frame);
        if (!study_.course.practice.empty()) draw_mastery(frame);
        paper_list(frame, *frame.keep(base::Hash().number(study_.progress.version("paper")),
                                      [&] { return practice::all_papers(study_.progress); }));
        if (practice::has_exam(study_.course)) {
            section_title(frame, ui::plain("Most frequent mistakes"));
            draw_mistakes(frame);
        }
        section_title(frame, ui::plain("Reading"));
        draw_reading(frame);
        if (frame.on_paper()) return;
        notes_list(frame, study_);
        section_title(frame, ui::plain("Keep it safe, or move it"));
        transfer_.draw(frame);
        section_title(frame, ui::plain("Start again"));
        reset_.draw(frame);
    }

private:
    void draw_mastery(ui::Frame& frame) const {
        section_title(frame, ui::plain("Mastery"));
        explanation(
            frame,
            "The share of the questions and cards that you got right the last time you tried "
            "them. What you have not tried counts as not mastered.");
        const ui::Box card(frame, ui::card_style(frame));
        mastery_figure(frame, study_);
    }

    [[nodiscard]] std::string name_and_date() const {
        const auto name = profiles_.current().name;
        return (name.empty() ? "" : name + " · ") + practice::iso_date(study_.now().day);
    }

    void draw_counts(ui::Frame& frame) const {
        const auto [ticked, items] = items_ticked(study_.progress, study_.course.checklist);
        const float width = third_width(frame);
        const ui::Row row(frame, 8);
        if (!study_.course.practice.empty()) {
            ui::result(
                frame, "Mastered",
                base::percent(practice::mastery(study_.progress, study_.course, {}).share(), 0),
                width);
        }
        if (!study_.course.items("cards").empty() ||
            !study_.progress.log().under(progress::keys::own_cards).empty()) {
            ui::result(frame, "Cards due", std::to_string(timekeeper_.cards_due()), width);
        }
        if (items > 0) ui::result(frame, "Checklist", out_of(ticked, items), width);
    }

    void draw_mistakes(ui::Frame& frame) const {
        const auto kept = frame.keep(base::Hash().number(study_.progress.version()), [&] {
            return practice::frequent_mistakes(study_.progress, study_.course);
        });
        const auto& mistakes = *kept;
        if (mistakes.empty()) {
            explanation(frame,
                        "None so far. Mistakes that the drill or multiple choice can name will be "
                        "listed here.");
            return;
        }
        const ui::Group list(frame, ui::Role::numbers, "mistakes", "Most frequent mistakes");
        for (const auto& mistake :
             std::span(mistakes).first(std::min(mistakes.size(), mistakes_listed))) {
            mistake_item(frame, mistake);
        }
    }

    void draw_reading(ui::Frame& frame) const {
        ui::Table table{.name = "Reading"};
        table.add_row({"Chapter", "Sections read", "Examples opened"});
        for (const auto& chapter : study_.course.chapters) {
            const auto read = sections_read(study_.progress, chapter);
            const auto opened = examples_opened(study_.progress, chapter);
            table.add_row({chapter.short_title(), out_of(read.done, read.total),
                           opened.total == 0 ? "–" : out_of(opened.done, opened.total)});
        }
        ui::table(frame, table);
    }

    Study study_;
    const progress::Profiles& profiles_;
    const Timekeeper& timekeeper_;
    LinkOpener link_;
    TransferPanel transfer_;
    ResetPanel reset_;
};

ScreenPointer open_progress(const Services& from, const Visit& visit) {
    return std::make_unique<ProgressScreen>(from.learners, from.timekeeper, visit.route);
}

}  // namespace

const ScreenEntry progress_screen{{.name = "progress"},
                                  open_progress,
                                  {"You", "Progress"},
                                  "Your mastery. Export, import or reset your work."};

}  // namespace app
