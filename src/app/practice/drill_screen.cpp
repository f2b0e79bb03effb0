// Generated questions with typed answers, one after another.
#include <optional>
#include <utility>

#include "app/practice/filter_bar.hpp"
#include "app/practice/link_numbers.hpp"
#include "app/practice/practice_parts.hpp"
#include "app/reading/document_view.hpp"
#include "app/shell/contents.hpp"
#include "app/shell/page_parts.hpp"
#include "practice/drill/drill.hpp"
#include "practice/drill/open_questions.hpp"
#include "practice/drill/standing.hpp"
#include "ui/widgets/buttons.hpp"

namespace app {
namespace {

class DrillScreen : public Screen {
public:
    DrillScreen(const Study& study, const sim::Seeds& fresh_seed,
                const progress::Profiles& profiles, const course::Route& route, bool returning)
        : study_(study),
          fresh_seed_(fresh_seed),
          profiles_(profiles),
          bar_(study, "drill", route),
          place_(study.progress, course::to_address(route), bar_.filter()),
          open_(place_.load(study.course)),
          address_left_(place_.address_left()),
          had_progress_(profiles.has_loaded()) {
        // A link followed afresh asks its question anew, if it was finished with.
        if (open_ && bar_.filter().passes(*open_->question->item) &&
            (returning || route.parameters.empty() || !open_->finished))
            return;
        open_.reset();
        ask(read_seed(route, notices_).value_or(fresh_seed()), route.parameters);
    }

    [[nodiscard]] std::string title() const override { return "Drill"; }

    void draw(ui::Frame& frame) override {
        if (place_.is_stale()) follow_other_tab();
        had_progress_ = had_progress_ || profiles_.has_loaded();
        const auto column = reading_column(frame);
        page_title(frame, ui::plain(title()));
        if (bar_.draw(frame)) move_to(frame, "#/drill");
        for (const auto& notice : notices_) ui::link_notice(frame, notice);
        if (open_) {
            draw_question(frame, *open_);
        } else {
            nothing_here(frame);
        }
        if (address_left_) {
            frame.gap(10);
            ui::link_button(frame, "Back to the question that you left", *address_left_,
                            {.emphasis = ui::Emphasis::quiet});
        }
        if (std::exchange(wants_next_, false)) {
            move_to(frame, next_address());
            is_new_ = true;
        }
        if (open_ && !is_stopgap()) place_.save(*open_);
    }

    /// A question that was asked before progress had loaded may be of the wrong level.
    [[nodiscard]] bool is_stale() const override { return is_stopgap() && profiles_.has_loaded(); }

private:
    [[nodiscard]] bool is_stopgap() const {
        return !had_progress_ && open_ && open_->entry.empty() && !open_->finished;
    }

    /// A link's own numbers are for its first question only.
    [[nodiscard]] std::string next_address() const {
        const auto& type = bar_.filter().item;
        auto route = course::parse_route(place_.address());
        std::erase_if(route.parameters, [](const auto& pair) {
            return pair.first != "level" && pair.first != "chapter";
        });
        if (place_.address() != "#/drill" && !type.empty()) route.parameters = {{"type", type}};
        return course::to_address(route);
    }

    void ask(std::uint32_t seed, const course::Parameters& fixed) {
        sim::Random random(seed, 1);
        const auto previous = open_ && fixed.empty() ? open_->question->item->id : "";
        const auto* type = practice::choose_type(study_.progress, study_.course.items("drill"),
                                                 bar_.filter(), previous, random);
        open_.reset();
        if (type == nullptr) return;
        if (auto question = practice::ask(*type, seed, fixed)) {
            notices_.insert(notices_.end(), question->notices.begin(), question->notices.end());
            open_ = {.question = std::move(question)};
        }
    }

    /// To the question that was left unfinished there, or else to a new one.
    void move_to(ui::Frame& frame, std::string address) {
        if (address != place_.address()) frame.requests().replace_address = address;
        notices_.clear();
        frame.invalidate();
        practice::QuestionPlace next(study_.progress, std::move(address), bar_.filter());
        std::optional<practice::OpenQuestion> waiting;
        if (!next.is(place_)) {
            if (open_ && open_->finished) place_.clear();
            place_ = std::move(next);
            waiting = place_.load(study_.course);
            address_left_ = place_.address_left();
        }
        if (waiting && !waiting->finished) {
            open_ = std::move(waiting);
        } else {
            ask(fresh_seed_(), {});
        }
    }

    /// So that one question is not answered, and counted, once in each tab.
    void follow_other_tab() {
        const auto theirs = place_.load(study_.course);
        if (open_ && theirs && theirs->question->address() == open_->question->address())
            open_->finished = open_->finished || theirs->finished;
    }

    void check(practice::OpenQuestion& open) {
        has_news_ = true;
        open.check(study_.progress, practice::is_auto(bar_.filter()));
    }

    [[nodiscard]] std::string streak_text(bool finished) const {
        const auto standing = practice::standing(study_.progress);
        if (!practice::is_auto(bar_.filter())) return std::to_string(standing.streak) + " in a row";
        if (standing.just_moved_up && finished)
            return "Up to " + std::string(course::level_name(standing.level));
        if (standing.level == course::levels.back())
            return std::to_string(standing.towards_next) + " in a row";
        return out_of(standing.towards_next, practice::streak_to_move_up) + " in a row";
    }

    void draw_question(ui::Frame& frame, practice::OpenQuestion& open) {
        const auto& question = *open.question;
        const ui::Group group(frame, ui::Role::region, "question", "Question");
        const ui::Box card(frame, ui::card_style(frame));
        const bool is_new = std::exchange(is_new_, false);
        item_header(frame, course::level_name(question.item->level), streak_text(open.finished),
                    "Streak");
        auto& text = question_text(frame, question.text());
        if (open.hint) hint_box(frame, question.hint());

        const float answer_top = frame.flow.y;
        is_read_out_ = is_read_out_ || is_new;
        const auto [events, is_settled] =
            answer_and_feedback(frame, open, is_read_out_ ? nullptr : &text, is_new);

        // After the first attempt, a changed answer can still be checked, but no longer counts.
        const bool moves_on = open.finished && (is_settled || open.entry.empty());
        const bool has_news = std::exchange(has_news_, false);
        const bool pressed = draw_buttons(frame, open, moves_on);
        if (is_new) present(frame, group.node(), document::plain_text(question.text()));
        if (has_news) bring_into_view(frame, answer_top);
        if (pressed || events.submitted) {
            wants_next_ = moves_on;
            if (!moves_on) check(open);
        }
    }

    /// Whether the main button was pressed.
    bool draw_buttons(ui::Frame& frame, practice::OpenQuestion& open, bool moves_on) {
        const auto& question = *open.question;
        constexpr auto quiet = ui::Emphasis::quiet;
        frame.gap(18);
        const ui::Row row(frame, 20);
        const bool pressed = ui::button(frame, moves_on ? "Next question" : "Check",
                                        {.emphasis = ui::Emphasis::primary, .key = "main"});
        const auto main_button = frame.surface().nodes.back().id;
        if (open.finished && !moves_on && ui::button(frame, "Next question", {.emphasis = quiet}))
            wants_next_ = true;
        if (!open.finished) {
            hint_button(frame, question.hint(), open.hint);
            if (ui::button(frame, "Show solution", {.emphasis = quiet})) {
                open.finish(study_.progress, {.in_auto = practice::is_auto(bar_.filter())});
                has_news_ = true;
                frame.requests().focus = main_button;
                frame.requests().announce = document::plain_text(question.solution());
            }
        }
        topic_link(frame, *question.item);
        ui::copy_link_button(frame, question.address());
        return pressed;
    }

    Study study_;
    sim::Seeds fresh_seed_;
    const progress::Profiles& profiles_;
    FilterBar bar_;
    practice::QuestionPlace place_;
    std::optional<practice::OpenQuestion> open_;
    std::optional<std::string> address_left_;
    bool had_progress_;
    std::vector<std::string> notices_;
    bool wants_next_ = false;
    bool is_new_ = false;
    bool is_read_out_ = false;  ///< as each question but the first is, on arriving with the focus
    bool has_news_ = false;     ///< feedback or a solution that has yet to be scrolled to
};

ScreenPointer open_drill(const Services& from, const Visit& visit) {
    return std::make_unique<DrillScreen>(from.study, from.fresh_seed, from.learners.profiles,
                                         visit.route, visit.returning);
}

bool offers_drill(const course::Course& course) { return !course.items("drill").empty(); }

bool drill_link_is_sound(const course::Route& route, const course::Course& course) {
    const auto type = route.parameter("type");
    return !type || course::find_by_id(course.items("drill"), *type) != nullptr;
}

}  // namespace

const ScreenEntry drill_screen{
    {.name = "drill", .is_offered = offers_drill, .leads_somewhere = drill_link_is_sound},
    open_drill,
    {"Practise", "Drill"},
    "Practise with new numbers every time."};

}  // namespace app
