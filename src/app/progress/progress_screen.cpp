// What the learner has mastered, what to do next, exporting and resetting.
#include <algorithm>

#include "app/practice/papers/paper_list.hpp"
#include "app/progress/mastery_figure.hpp"
#include "app/progress/mistake_item.hpp"
#include "app/progress/reset_panel.hpp"
#include "app/progress/transfer_panel.hpp"
#include "app/reading/front_matter.hpp"
#include "app/reading/tallies.hpp"
#include "app/shell/routes.hpp"
#include "app/shell/timekeeper.hpp"
#include "base/decimal.hpp"
#include "practice/mastery.hpp"
#include "ui/frame/memo.hpp"
#include "ui/widgets/table.hpp"

namespace app {
namespace {

constexpr std::size_t mistakes_listed = 5;

class ProgressScreen : public Screen {
public:
    ProgressScreen(const Context& context, const course::Route& route)
        : context_(context), link_(context, route), transfer_(context), reset_(context) {}

    [[nodiscard]] std::string title() const override { return "Progress"; }

    void draw(ui::Frame& frame) override {
        const auto column = reading_column(frame);
        printable_title(frame, ui::plain(title()),
                        frame.on_paper() ? name_and_date() : context_.profiles().current().name);
        link_.draw(frame);
        study_next_card(frame, context_);
        frame.gap(22);
        draw_counts(frame);
        if (context_.course.has_practice()) draw_mastery(frame);
        paper_list(frame, context_, papers_.get(context_.progress.version(), [&] {
            return practice::all_papers(context_.progress);
        }));
        if (!context_.course.lacks("exam")) {
            section_title(frame, ui::plain("Most frequent mistakes"));
            draw_mistakes(frame);
        }
        section_title(frame, ui::plain("Reading"));
        draw_reading(frame);
        if (frame.on_paper()) return;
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
            "them.");
        const ui::Box card(frame, ui::card_style(frame));
        mastery_figure(frame, context_);
    }

    [[nodiscard]] std::string name_and_date() const {
        const auto name = context_.profiles().current().name;
        return (name.empty() ? "" : name + " · ") + practice::iso_date(context_.now().day);
    }

    void draw_counts(ui::Frame& frame) const {
        const auto& practice = context_.course.practice;
        const auto [ticked, items] = items_ticked(context_.progress, context_.course.checklist);
        const float width = third_width(frame);
        const ui::Row row(frame, 8);
        if (context_.course.has_practice()) {
            ui::result(frame, "Mastered",
                       base::percent(practice::mastery(context_.progress, practice, {}).share(), 0),
                       width);
        }
        if (!practice.cards.empty()) {
            ui::result(frame, "Cards due", std::to_string(context_.timekeeper.cards_due()), width);
        }
        if (items > 0) ui::result(frame, "Checklist", out_of(ticked, items), width);
    }

    void draw_mistakes(ui::Frame& frame) {
        if (mistakes_version_ != context_.progress.version()) {
            mistakes_version_ = context_.progress.version();
            mistakes_ = practice::frequent_mistakes(context_.progress, context_.course.practice);
        }
        if (mistakes_.empty()) {
            explanation(frame,
                        "None so far. Mistakes that the drill or multiple choice can name will be "
                        "listed here.");
            return;
        }
        const ui::Group list(frame, ui::Role::numbers, "mistakes", "Most frequent mistakes");
        for (const auto& mistake :
             std::span(mistakes_).first(std::min(mistakes_.size(), mistakes_listed))) {
            mistake_item(frame, mistake);
        }
    }

    void draw_reading(ui::Frame& frame) const {
        ui::Table table{.name = "Reading"};
        table.add_row({"Chapter", "Sections read", "Examples opened"});
        for (const auto& chapter : context_.course.chapters) {
            const auto read = sections_read(context_.progress, chapter);
            const auto opened = examples_opened(context_.progress, chapter);
            table.add_row({chapter.short_title(), out_of(read.done, read.total),
                           opened.total == 0 ? "–" : out_of(opened.done, opened.total)});
        }
        ui::table(frame, table);
    }

    Context context_;
    LinkOpener link_;
    TransferPanel transfer_;
    ResetPanel reset_;
    ui::Memo<int, std::vector<practice::Paper>> papers_;
    std::vector<practice::FrequentMistake> mistakes_;
    std::optional<int> mistakes_version_;
};

}  // namespace

ScreenPointer make_progress_screen(const Context& context, const course::Route& route) {
    return std::make_unique<ProgressScreen>(context, route);
}

}  // namespace app
