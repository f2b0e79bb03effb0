// Written questions, which learners mark themselves against key points.
#include "app/practice/filter_bar.hpp"
#include "app/practice/practice_parts.hpp"
#include "app/reading/document_view.hpp"
#include "app/shell/contents.hpp"
#include "app/shell/page_parts.hpp"
#include "practice/answers.hpp"
#include "practice/kinds/written.hpp"
#include "progress/keys.hpp"
#include "ui/widgets/buttons.hpp"
#include "ui/widgets/choices.hpp"
#include "ui/widgets/fields.hpp"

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
        const auto& written = question.as<practice::WrittenQuestion>();
        auto& progress = study_.progress;
        const auto name = document::plain_text(question.title);
        const ui::Group group(frame, ui::Role::group, question.id, name);
        const ui::Box card(frame, ui::card_style(frame));
        const auto* chapter = course::find_by_id(study_.course.chapters, question.chapter);
        item_header(frame, question.level,
                    (chapter == nullptr ? "" : chapter->short_title()) +
                        (written.in_business ? ", in business" : ""));
        ui::heading(frame, 2, question.title, ui::type::subheading);
        frame.fixed_gap(8);
        draw_blocks(frame, written.prompt, {.text = ui::type::aside});

        auto text = practice::written_answer(progress, question);
        if (ui::text_area(
                frame, text,
                {.key = "answer", .name = "Your answer: " + name, .placeholder = "Your answer"})
                .edited) {
            progress.set(progress::keys::written_text(question.id), text);
        }

        const auto shown_key = progress::keys::written_shown(question.id);
        const bool shown = progress.get(shown_key) == "1";
        bool hint = false;
        frame.gap(12);
        {
            const ui::Row row(frame, 20);
            if (ui::button(frame, shown ? "Hide model answer" : "Show model answer",
                           {.key = "model", .expanded = shown})) {
                progress.set(shown_key, shown ? "0" : "1");
            }
            hint = ui::reveal_button(frame, "Hint", "Hide hint");
            topic_link(frame, question);
        }
        if (hint) hint_box(frame, written.hint);
        if (shown) draw_model_answer(frame, question);
    }

    void draw_model_answer(ui::Frame& frame, const course::Item& question) const {
        const auto& written = question.as<practice::WrittenQuestion>();
        auto& progress = study_.progress;
        frame.gap(18);
        const ui::Group group(frame, ui::Role::plain, "model");
        part_label(frame, "Model answer");
        draw_blocks(frame, written.model_answer, {.text = ui::type::aside});
        frame.gap(20);
        part_label(frame, "Key points: tick those that your answer makes");
        for (const auto& point : written.key_points) {
            const bool ticked = practice::has_point(progress, question, point);
            if (ui::checkbox(frame, point.id, point.text, ticked, ui::type::control)) {
                progress.set(progress::keys::written_point(question.id, point.id),
                             ticked ? "0" : "1");
            }
        }
        frame.gap(6);
        const auto count =
            out_of(practice::points_made(progress, question), written.key_points.size());
        ui::paragraph(frame, ui::plain(count + " key points"),
                      {.style = ui::type::control.bold(), .role = ui::Role::output})
            .name = "Key points made";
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
                                 {"Practise", "Written questions"}};

}  // namespace app
