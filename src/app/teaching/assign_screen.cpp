// Where a teacher sets a paper, and hands it out. On paper it is the sheet itself.
#include <utility>

#include "app/practice/link_numbers.hpp"
#include "app/practice/number_choice.hpp"
#include "app/practice/papers/linked_setting.hpp"
#include "app/practice/papers/sheet.hpp"
#include "app/practice/practice_parts.hpp"
#include "app/shell/contents.hpp"
#include "app/shell/delivery_view.hpp"
#include "app/shell/page_parts.hpp"
#include "app/teaching/question_order.hpp"
#include "app/teaching/question_picker.hpp"
#include "base/text.hpp"
#include "practice/papers/exam.hpp"
#include "progress/keys.hpp"
#include "ui/widgets/choices.hpp"
#include "ui/widgets/fields.hpp"

namespace app {
namespace {

constexpr double most_versions = 40;
constexpr float two_columns = 760;

std::string draft_key() { return progress::keys::view("assign", "draft"); }

class AssignScreen : public Screen {
public:
    AssignScreen(const Study& study, Delivery& delivery, std::uint32_t fresh_seed,
                 const course::Route& route)
        : study_(study),
          delivery_(delivery),
          setting_(linked_setting(route, study.course, notices_)),
          typed_title_(setting_.title),
          minutes_({0, 10, 15, 30, 45, 60}, setting_.minutes),
          seed_(read_seed(route, notices_).value_or(fresh_seed)),
          versions_(
              {1, 2, 4, 10, 30},
              static_cast<int>(
                  read_whole_number(route, "versions", {1, most_versions}, notices_).value_or(1))),
          with_key_(read_whole_number(route, "key", {0, 1}, notices_) == 1),
          picker_(study.course),
          order_(study.course) {
        setting_.chapters.clear();
        address_ = address();
    }

    [[nodiscard]] std::string title() const override { return "Set a paper"; }

    void draw(ui::Frame& frame) override {
        if (frame.on_paper()) {
            print_sheets(frame);
            return;
        }
        const auto column = wide_column(frame);
        page_title(frame, ui::plain(title()));
        for (const auto& notice : notices_) ui::link_notice(frame, notice);
        {
            const ui::Column prose(frame, frame.flow.left,
                                   std::min(frame.flow.right, frame.flow.left + frame.scaled(660)));
            ui::paragraph(
                frame,
                ui::plain("Choose questions, and hand them out as a link, on paper or through a "
                          "learning platform. Where a question can have other numbers, each pupil "
                          "gets their own."),
                {.style = ui::type::prose});
            frame.gap(10);
            ui::paragraph(frame,
                          ui::led("This is for homework and practice, not for exams that count.",
                                  "The marking happens on the pupil’s own device, where the "
                                  "answers can be found and the marks changed."));
        }
        frame.gap(32);
        if (frame.width() < frame.scaled(two_columns)) draw_way_to_paper(frame);
        ui::side_by_side(
            frame, two_columns, [&] { draw_picker(frame); }, [&] { draw_paper(frame); });
        keep_address(frame);
    }

private:
    [[nodiscard]] std::string address() const {
        course::Parameters sheet{{"seed", std::to_string(seed_)}};
        if (versions_.value() > 1)
            sheet.emplace_back("versions", std::to_string(versions_.value()));
        if (with_key_) sheet.emplace_back("key", "1");
        return setting_.link("assign", sheet);
    }

    /// It has the sheets' seed, so that their key can be printed later. Only a change is kept as
    /// the draft, which following a link must not replace.
    void keep_address(ui::Frame& frame) {
        const auto now = address();
        if (setting_.is_set() ? now != shown_address_ : now != address_)
            frame.requests().replace_address = shown_address_ = now;
        if (now != address_) study_.progress.set(draft_key(), address_ = now);
    }

    static ui::Id subtitle(ui::Frame& frame, int level, const char* words) {
        const auto id = ui::heading(frame, level, ui::plain(words),
                                    level == 2 ? ui::type::heading : ui::type::control.bold())
                            .id;
        frame.fixed_gap(level == 2 ? 12 : 4);
        return id;
    }

    /// In one column the paper lies under every question.
    void draw_way_to_paper(ui::Frame& frame) {
        ui::caption(frame, "Tick questions here. Your paper, with its link, is below them.");
        goes_to_paper_ = ui::button(frame, "Go to your paper", {.emphasis = ui::Emphasis::quiet});
        frame.gap(16);
    }

    void draw_picker(ui::Frame& frame) {
        const ui::Group group(frame, ui::Role::plain, "picker");
        subtitle(frame, 2, "Questions");
        picker_.draw(frame, setting_.questions);
    }

    void draw_paper(ui::Frame& frame) {
        const float top = frame.top();
        const ui::Group group(frame, ui::Role::region, "paper", "Your paper");
        const ui::Box card(frame, ui::card_style(frame));
        const auto heading = subtitle(frame, 2, "Your paper");
        const auto summary =
            frame.keep(base::Hash().text(Setting{.questions = setting_.questions}.link()), [&] {
                return setting_.is_set()
                           ? summary_of(practice::make_paper(study_.course, setting_, 0), 0)
                           : "No questions yet. Tick those that you want.";
            });
        const bool is_full = setting_.questions.size() == practice::most_questions_set;
        ui::paragraph(frame, ui::plain(*summary + (is_full ? ". A paper can have no more." : "")),
                      {.colour = frame.colours().muted, .role = ui::Role::output})
            .name = "Paper so far";
        frame.gap(12);
        const bool had_questions = setting_.is_set();
        order_.draw(frame, setting_.questions);
        frame.gap(18);
        draw_title(frame, had_questions && !setting_.is_set());
        frame.gap(16);
        minutes_.draw(frame, "Time limit in minutes", [](int limit) -> std::string {
            return limit == 0 ? "None" : std::to_string(limit);
        });
        setting_.minutes = minutes_.value();
        frame.gap(8);
        if (ui::checkbox(frame, "solutions", ui::plain("Show solutions after handing in"),
                         setting_.shows_solutions, ui::type::control))
            setting_.shows_solutions = !setting_.shows_solutions;
        if (setting_.is_set()) draw_ways_to_hand_out(frame);
        if (std::exchange(goes_to_paper_, false)) {
            frame.requests().focus = heading;
            bring_into_view(frame, top);
        }
    }

    void draw_title(ui::Frame& frame, bool takes_focus) {
        ui::field_label(frame, "Title");
        const auto events =
            ui::text_field(frame, frame.take(ui::touch_target), typed_title_,
                           {.name = "Title", .placeholder = "Homework", .take_focus = takes_focus});
        setting_.title = practice::tidy_title(typed_title_);
        if (setting_.title != base::one_line(typed_title_))
            ui::field_fault(
                frame, *events.node,
                "Only its first " + count_of(practice::longest_title, "character") + " are used.");
    }

    static void draw_way(ui::Frame& frame, const char* name, const char* advice) {
        frame.gap(16);
        ui::divider(frame);
        frame.gap(16);
        subtitle(frame, 3, name);
        ui::caption(frame, advice);
        frame.gap(10);
    }

    void draw_ways_to_hand_out(ui::Frame& frame) {
        draw_way(frame, "By link",
                 delivery_.has_public_address
                     ? "Pupils hand in by sending you a file, and “See your class” turns those "
                       "into a mark book. For anyone with no network, save the paper as one file."
                     : "This copy has no address that pupils can open, so give them one file that "
                       "holds the paper. They hand in by sending you a file for “See your class”.");
        {
            using enum ui::Emphasis;
            const bool has_link = delivery_.has_public_address;
            const ui::Row row(frame, 12);
            ui::copy_link_button(frame, setting_.link(), "Copy link",
                                 has_link ? primary : outlined);
            if (ui::button(frame, "Save as one file", {.emphasis = has_link ? outlined : primary}))
                delivery_.ask(one_file_errand(study_.course, setting_));
            ui::link_button(frame, "Try it", setting_.link(), {.emphasis = quiet});
        }
        errand_failure(frame, delivery_, Errand::Kind::save_one_file);

        draw_way(frame, "Through a learning platform",
                 "Upload it to Moodle, Canvas or Blackboard as SCORM 1.2. Each pupil’s best marks "
                 "go to the platform.");
        if (ui::button(frame, "Save as SCORM package"))
            delivery_.ask(scorm_errand(study_.course, setting_));
        errand_failure(frame, delivery_, Errand::Kind::save_scorm);

        draw_way(
            frame, "On paper",
            "Each version has other numbers. This page’s address prints the same sheets again.");
        versions_.draw(frame, "Versions", [](int count) { return std::to_string(count); });
        frame.gap(8);
        if (ui::checkbox(frame, "key", ui::plain("Add the answer key"), with_key_,
                         ui::type::control))
            with_key_ = !with_key_;
        frame.gap(6);
        ui::print_button(frame, ui::Emphasis::outlined);
    }

    void print_sheets(ui::Frame& frame) const {
        if (!setting_.is_set()) {
            page_title(frame, ui::plain(title()));
            explanation(frame, "No questions have been chosen.");
            return;
        }
        for (const bool is_key : {false, true}) {
            for (int version = 0; version < versions_.value() && (with_key_ || !is_key);
                 ++version) {
                const auto seed = seed_ + static_cast<std::uint32_t>(version);
                const auto questions = practice::make_paper(study_.course, setting_, seed);
                const auto sheet = "Sheet " + std::to_string(seed) + " · ";
                if (is_key || version > 0) {
                    frame.paper()->start_sheet(frame.flow.y + 1);
                    frame.flow.y += 24;
                }
                const ui::Group group(frame, ui::Role::plain);
                if (is_key) {
                    sheet_key(frame, questions, sheet + setting_.shown_title(), false);
                    continue;
                }
                page_title(frame, ui::plain(setting_.shown_title()));
                sheet_questions(frame, questions, sheet + summary_of(questions, setting_.minutes));
            }
        }
    }

    using Setting = practice::Setting;

    Study study_;
    Delivery& delivery_;
    std::vector<std::string> notices_;
    Setting setting_;
    std::string typed_title_;
    NumberChoice minutes_;
    std::uint32_t seed_;
    NumberChoice versions_;
    bool with_key_;
    QuestionPicker picker_;
    QuestionOrder order_;
    bool goes_to_paper_ = false;
    std::string address_;
    std::string shown_address_;
};

ScreenPointer open_assign(const Services& from, const Visit& visit) {
    const auto route = visit.route.parameters.empty()
                           ? course::parse_route(from.study.progress.get(draft_key()))
                           : visit.route;
    return std::make_unique<AssignScreen>(from.study, from.delivery, from.fresh_seed(), route);
}

}  // namespace

const ScreenEntry assign_screen{
    {.name = "assign", .is_offered = practice::has_questions},
    open_assign,
    {.label = "Set a paper", .under = "teach"},
    "Homework or a test, by link, on paper or through a learning platform."};

}  // namespace app
