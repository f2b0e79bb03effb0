// Generated questions to print and hand out, with their answer key on a sheet of its own.
#include <functional>
#include <utility>

#include "app/practice/filter_bar.hpp"
#include "app/practice/link_numbers.hpp"
#include "app/practice/number_choice.hpp"
#include "app/practice/practice_parts.hpp"
#include "app/reading/document_view.hpp"
#include "app/shell/contents.hpp"
#include "app/shell/page_parts.hpp"
#include "practice/papers/worksheet.hpp"
#include "ui/widgets/buttons.hpp"
#include "ui/widgets/choices.hpp"

namespace app {
namespace {

constexpr int usual_questions = 10;
constexpr double most_questions = 50;

/// A label, and a rule to write on from there to the right of the flow.
void writing_line(ui::Frame& frame, std::string label) {
    const auto text = frame.lay_out(ui::plain(std::move(label)), {.style = ui::type::compact});
    const auto rect = frame.take(text->size.y);
    ui::text_at(frame, text, rect.corner(), frame.colours().muted);
    frame.painter().fill({rect.left + text->size.x + 8, rect.bottom - 1, rect.right, rect.bottom},
                         frame.colours().muted);
}

/// A numbered item whose number hangs at the left of what `draw` adds.
void numbered_item(ui::Frame& frame, std::size_t index, const std::function<void()>& draw) {
    const ui::Group item(frame, ui::Role::item);
    const float top = frame.top();
    const auto number = frame.lay_out(ui::plain(std::to_string(index + 1) + "."),
                                      {.style = ui::type::aside.bold()});
    ui::text_at(frame, number, {frame.flow.left, top}, frame.colours().accent)
        .set("aria-hidden", "true");
    const ui::Column column(frame, frame.flow.left + frame.scaled(36), frame.flow.right);
    draw();
    frame.flow.gap = 0;
    if (auto* paper = frame.paper())
        paper->keep_block({frame.flow.left, top, frame.flow.right, frame.flow.y});
}

class WorksheetScreen : public Screen {
public:
    WorksheetScreen(const Study& study, const sim::Seeds& fresh_seed, const course::Route& route)
        : study_(study),
          fresh_seed_(fresh_seed),
          bar_(study, "worksheet", route),
          seed_(read_seed(route, notices_).value_or(fresh_seed())),
          count_({5, usual_questions, 15, 20},
                 static_cast<int>(read_whole_number(route, "count", {1, most_questions}, notices_)
                                      .value_or(usual_questions))),
          with_solutions_(read_whole_number(route, "solutions", {0, 1}, notices_) == 1) {}

    [[nodiscard]] std::string title() const override { return "Worksheet"; }

    void draw(ui::Frame& frame) override {
        const auto column = reading_column(frame);
        page_title(frame, ui::plain(title()));
        if (!frame.on_paper()) draw_choices(frame);
        if (const auto now = address(); now != address_) {
            frame.requests().replace_address = address_ = now;
            questions_ = practice::make_worksheet(study_.course.items("drill"), bar_.filter(),
                                                  static_cast<std::size_t>(count_.value()), seed_);
        }
        if (questions_.empty()) {
            nothing_here(frame);
            return;
        }
        draw_questions(frame);
        draw_key(frame);
    }

private:
    [[nodiscard]] std::string address() const {
        course::Route route{.path = {"worksheet"},
                            .parameters = {{"seed", std::to_string(seed_)},
                                           {"count", std::to_string(count_.value())}}};
        const auto& filter = bar_.filter();
        if (!filter.chapter.empty()) route.parameters.emplace_back("chapter", filter.chapter);
        if (filter.level) route.parameters.emplace_back("level", course::level_id(*filter.level));
        if (with_solutions_) route.parameters.emplace_back("solutions", "1");
        return course::to_address(route);
    }

    /// On both the questions and the key, so that a pile of sheets can be matched up.
    [[nodiscard]] std::string description() const {
        auto words = "Sheet " + std::to_string(seed_);
        const auto& filter = bar_.filter();
        if (const auto* chapter = course::find_by_id(study_.course.chapters, filter.chapter))
            words += " · " + chapter->short_title();
        if (filter.level) words += " · " + std::string(course::level_name(*filter.level));
        return words + " · " + count_of(questions_.size(), "question");
    }

    void draw_choices(ui::Frame& frame) {
        ui::paragraph(frame,
                      ui::plain("Questions to work on paper, with the answers on a separate page. "
                                "The link to this page always gives the same sheet."),
                      {.style = ui::type::prose});
        frame.gap(18);
        for (const auto& notice : notices_) ui::link_notice(frame, notice);
        bar_.draw(frame);
        count_.draw(frame, "Number of questions", [](int count) { return std::to_string(count); });
        frame.gap(8);
        if (ui::checkbox(frame, "solutions", ui::plain("Worked solutions in the answer key"),
                         with_solutions_, ui::type::control))
            with_solutions_ = !with_solutions_;
        frame.gap(8);
        const ui::Row row(frame, 16);
        ui::print_button(frame, ui::Emphasis::primary);
        if (ui::button(frame, "New questions")) seed_ = fresh_seed_();
        ui::copy_link_button(frame, address());
    }

    void draw_questions(ui::Frame& frame) const {
        if (!frame.on_paper()) section_title(frame, ui::plain("Questions"));
        ui::caption(frame, description());
        if (std::cmp_less(questions_.size(), count_.value()) && !frame.on_paper())
            ui::caption(frame, "This choice has no more different questions than these.");
        if (frame.on_paper()) {
            frame.gap(28);
            ui::side_by_side(
                frame, 0, [&] { writing_line(frame, "Name"); },
                [&] { writing_line(frame, "Date"); });
        }
        frame.gap(frame.on_paper() ? 32 : 18);
        const ui::Group list(frame, ui::Role::numbers, "questions", "Questions");
        for (std::size_t index = 0; index < questions_.size(); ++index) {
            frame.gap(26);
            numbered_item(frame, index, [&] { draw_question(frame, *questions_[index]); });
        }
    }

    static void draw_question(ui::Frame& frame, const practice::Question& question) {
        constexpr float room_for_working = 72;
        draw_blocks(frame, question.text(), {.text = ui::type::aside});
        const auto form = question.form_of_answer();
        const auto label = form.empty() ? "Answer" : "Answer, " + form;
        frame.fixed_gap(frame.on_paper() ? room_for_working : 4);
        if (frame.on_paper()) {
            const ui::Column right(frame, frame.flow.left + frame.width() / 3, frame.flow.right);
            writing_line(frame, label);
        } else {
            ui::caption(frame, label + ".");
        }
    }

    void draw_key(ui::Frame& frame) const {
        if (auto* paper = frame.paper()) paper->start_sheet(frame.flow.y + 1);
        section_title(frame, ui::plain("Answer key"));
        ui::caption(frame, description());
        frame.gap(18);
        const ui::Group list(frame, ui::Role::numbers, "answers", "Answers");
        for (std::size_t index = 0; index < questions_.size(); ++index) {
            const auto& question = *questions_[index];
            frame.gap(with_solutions_ ? 24 : 8);
            numbered_item(frame, index, [&] {
                ui::paragraph(frame,
                              ui::led(question.right_answer(),
                                      "· " + document::plain_text(question.item->title)),
                              {.style = ui::type::aside,
                               .colour = frame.colours().muted,
                               .strong_colour = frame.colours().text});
                if (!with_solutions_) return;
                frame.fixed_gap(6);
                draw_blocks(frame, question.solution(), {.text = ui::type::control});
            });
        }
    }

    Study study_;
    sim::Seeds fresh_seed_;
    FilterBar bar_;
    std::vector<std::string> notices_;
    std::uint32_t seed_;
    NumberChoice count_;
    bool with_solutions_;
    std::string address_;  ///< that the questions were made for
    std::vector<practice::Asked> questions_;
};

ScreenPointer open_worksheet(const Services& from, const Visit& visit) {
    return std::make_unique<WorksheetScreen>(from.study, from.fresh_seed, visit.route);
}

bool offers_worksheet(const course::Course& course) { return !course.items("drill").empty(); }

}  // namespace

const ScreenEntry worksheet_screen{{.name = "worksheet", .is_offered = offers_worksheet},
                                   open_worksheet,
                                   {"Practise", "Worksheet"}};

}  // namespace app
