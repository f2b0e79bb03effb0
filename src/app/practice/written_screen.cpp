// Written questions, which learners mark themselves against key points.
#include "app/practice/filter_bar.hpp"
#include "app/practice/practice_parts.hpp"
#include "app/practice/written_card.hpp"
#include "app/shell/contents.hpp"
#include "app/shell/page_parts.hpp"

namespace app {
namespace {

class WrittenScreen : public Screen {
public:
    WrittenScreen(const Study& study, const course::Route& route)
        : study_(study), bar_(study, "written", route) {}

    [[nodiscard]] std::string title() const override { return "Written questions"; }

    void draw(ui::Frame& frame) override {
        const auto column = reading_column(frame);
        page_title(frame, ui::plain(title()));
        ui::paragraph(frame,
                      ui::plain("Answer in your own words, then compare with the model answer. "
                                "Your text is saved as you type."),
                      {.style = ui::type::prose});
        frame.gap(18);
        bar_.draw(frame);
        const auto questions = bar_.filter().select(study_.course.items("written"));
        if (questions.empty()) nothing_here(frame);
        for (const auto* question : questions) {
            draw_question(frame, *question);
            frame.gap(22);
        }
    }

private:
    void draw_question(ui::Frame& frame, const course::Item& question) const {
        const auto name = document::plain_text(question.title);
        const ui::Group group(frame, ui::Role::group, question.id, name);
        const ui::Box card(frame, ui::card_style(frame));
        const auto* chapter = course::find_by_id(study_.course.chapters, question.chapter);
        item_heading(frame, question.level,
                     (chapter == nullptr ? "" : chapter->short_title()) +
                         (question.in_business ? ", in business" : ""),
                     question.title);
        written_card(frame, study_, question, true);
    }

    Study study_;
    FilterBar bar_;
};

ScreenPointer open_written(const Services& from, const Visit& visit) {
    return std::make_unique<WrittenScreen>(from.study, visit.route);
}

bool offers_written(const course::Course& course) { return !course.items("written").empty(); }

}  // namespace

const ScreenEntry written_screen{{.name = "written", .is_offered = offers_written},
                                 open_written,
                                 {"Practise", "Written questions"},
                                 "Answer in your own words."};

}  // namespace app
