// Generated questions to print and hand out, with their answer key on a sheet of its own.
#include <utility>

#include "app/practice/filter_bar.hpp"
#include "app/practice/link_numbers.hpp"
#include "app/practice/number_choice.hpp"
#include "app/practice/papers/sheet.hpp"
#include "app/practice/practice_parts.hpp"
#include "app/shell/contents.hpp"
#include "app/shell/page_parts.hpp"
#include "practice/papers/worksheet.hpp"
#include "ui/widgets/buttons.hpp"
#include "ui/widgets/choices.hpp"

namespace app {
namespace {

constexpr int usual_questions = 10;
constexpr double most_questions = 50;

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
        if (!frame.on_paper()) section_title(frame, ui::plain("Questions"));
        if (std::cmp_less(questions_.size(), count_.value()) && !frame.on_paper())
            ui::caption(frame, "This choice has no more different questions than these.");
        sheet_questions(frame, questions_, description());
        if (auto* paper = frame.paper()) paper->start_sheet(frame.flow.y + 1);
        sheet_key(frame, questions_, description(), with_solutions_);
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
                                   {"Practise", "Worksheet"},
                                   "Questions to print, with an answer key."};

}  // namespace app
