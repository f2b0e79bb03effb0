// A paper, set by a teacher or a mock exam: starting it, sitting it, and its results.
#include <algorithm>
#include <memory>
#include <optional>
#include <utility>

#include "app/practice/link_numbers.hpp"
#include "app/practice/papers/exam_paper.hpp"
#include "app/practice/papers/exam_results.hpp"
#include "app/practice/papers/linked_setting.hpp"
#include "app/practice/papers/mock_start.hpp"
#include "app/practice/papers/paper_list.hpp"
#include "app/practice/papers/platform_notices.hpp"
#include "app/practice/papers/set_paper.hpp"
#include "app/shell/contents.hpp"
#include "app/shell/delivery.hpp"
#include "app/shell/page_parts.hpp"
#include "practice/papers/sitting.hpp"
#include "progress/keys.hpp"
#include "progress/transfer.hpp"
#include "ui/widgets/buttons.hpp"

namespace app {
namespace {

using practice::Paper;

class ExamScreen : public Screen {
public:
    ExamScreen(const Learners& learners, sim::Seeds fresh_seed, const scorm::Session* platform,
               const course::Route& route)
        : study_(learners.current()),
          was_used_(route.parameter("questions") && !progress::is_unused(learners.profiles)),
          fresh_seed_(std::move(fresh_seed)),
          platform_(platform),
          linked_seed_(read_seed(route, notices_)),
          linked_(linked_setting(route, learners.course, notices_)),
          is_void_(route.parameter("questions") && !linked_.is_set()),
          mock_start_(learners.course, linked_),
          set_paper_(learners) {
        take_stock();
        show(first_paper(route.parameter("paper")));
    }

    [[nodiscard]] std::string title() const override {
        return (shown_ ? shown_->setting : linked_).shown_title();
    }

    void draw(ui::Frame& frame) override {
        const auto column = reading_column(frame);
        follow_papers(frame);
        const auto& heading = page_title(frame, ui::plain(title()));
        if (std::exchange(moved_on_, false)) {
            frame.requests().focus = heading.id;
            frame.requests().scroll_to = 0;
            sitting_->present_first();
        }
        for (const auto& notice : notices_) ui::link_notice(frame, notice);
        if (is_void_) {
            explanation(frame,
                        "This link has no paper that can be sat here. Check that it is whole, and "
                        "for this course.");
            return;
        }
        launch_notices(frame, platform_);
        if (!shown_ || choosing_) draw_start(frame);
        if (shown_) {
            draw_paper(frame, *shown_);
        } else {
            paper_list(frame, papers_);
        }
    }

private:
    static std::string last_key() { return progress::keys::view("exam", "paper"); }

    void take_stock() {
        version_ = study_.progress.version();
        papers_ = practice::all_papers(study_.progress);
    }

    template <typename Test>
    [[nodiscard]] const Paper* find(Test test) const {
        const auto found = std::ranges::find_if(papers_, test);
        return found == papers_.end() ? nullptr : &*found;
    }

    [[nodiscard]] const Paper* linked_paper() const {
        return find([&](const Paper& paper) {
            if (!linked_.is_set())
                return paper.seed == linked_seed_ && paper.setting.questions.empty() &&
                       paper.setting.chapters == linked_.chapters;
            const bool is_the_package =
                platform_ != nullptr && platform_->launch().paper == linked_;
            return linked_.is_same_paper(paper.setting) &&
                   (!is_the_package || platform_->counts(paper));
        });
    }

    /// The paper that a link asks for. Otherwise an open one, and then the last mock exam.
    const Paper* first_paper(std::optional<std::string_view> name) {
        if (linked_seed_ || linked_.is_set()) return linked_paper();
        if (is_void_ || !linked_.chapters.empty()) return nullptr;
        if (name) {
            const auto* paper = find([&](const Paper& each) { return each.name() == name; });
            if (paper == nullptr) paper = find([&](const Paper& each) { return each.id == name; });
            if (paper != nullptr) return paper;
            notices_.emplace_back("This profile has no such paper.");
        }
        const auto is_fit = [](const Paper& paper) {
            return paper.is_open() || !paper.setting.is_set();
        };
        const auto* first = find(is_fit);
        const auto* last = find([&](const Paper& paper) {
            return is_fit(paper) && paper.id == study_.progress.get(last_key());
        });
        return last != nullptr && last->is_open() == first->is_open() ? last : first;
    }

    void show(const Paper* paper) {
        // A question left open on one paper, such as whether to hand in, must not reach the next.
        sitting_ = std::make_unique<ExamPaper>(study_, platform_);
        shown_.reset();
        if (paper != nullptr) shown_.emplace(*paper, study_.course);
    }

    /// The paper on screen may have been handed in, here or in another tab, or reset. One that was
    /// set may have been started in another tab.
    void follow_papers(ui::Frame& frame) {
        if (version_ == study_.progress.version()) return;
        take_stock();
        if (!shown_) {
            if (linked_.is_set()) show(linked_paper());
            return;
        }
        const auto& was = *shown_;
        if (const auto* same =
                find([&](const Paper& paper) { return paper.name() == was.name(); })) {
            shown_->started = same->started;
            return;
        }
        const bool was_open = was.is_open();
        const bool is_late =
            study_.progress.now() >= was.deadline().value_or(progress::largest_number);
        show(find([&](const Paper& paper) { return paper.id == was.id; }));
        if (was_open && shown_ && !shown_->is_open()) {
            frame.requests().announce =
                std::string(is_late ? "Time is up. " : "") +
                "Your paper has been handed in. Your marks: " + shown_->marks().words() + ".";
        }
        moved_on_ = true;
    }

    void start(ui::Frame& frame, const practice::Setting& setting,
               std::optional<std::uint32_t> seed) {
        const auto paper = practice::start_paper(study_.progress, study_.course, setting,
                                                 seed.value_or(fresh_seed_()));
        study_.progress.set(last_key(), paper.id);
        const bool keeps_link = setting.is_set() ? linked_.is_same_paper(setting)
                                                 : seed && setting.chapters == linked_.chapters;
        if (!keeps_link) {
            linked_seed_.reset();
            linked_ = setting.is_set() ? setting : practice::Setting();
            frame.requests().replace_address = setting.is_set() ? setting.link() : "#/exam";
        }
        show(&paper);
        notices_.clear();
        choosing_ = false;
        moved_on_ = true;
    }

    void draw_start(ui::Frame& frame) {
        const auto seed = shown_ ? std::nullopt : linked_seed_;
        const bool is_set = linked_.is_set() && !shown_;
        if (!is_set && !practice::has_exam(study_.course)) {
            explanation(frame,
                        "This course has only written questions. A paper of those comes from a "
                        "teacher’s link.");
            return;
        }
        {
            const ui::Group group(frame, ui::Role::plain, "start");
            const ui::Box card(frame, ui::card_style(frame));
            if (is_set) {
                if (set_paper_.draw_start(frame, linked_)) start(frame, linked_, seed);
            } else {
                if (const auto setting =
                        mock_start_.draw(frame, std::exchange(focus_start_, false)))
                    start(frame, *setting, seed);
                frame.gap(10);
                if (seed)
                    ui::caption(frame,
                                "This is paper " + std::to_string(*seed) + ", from your link.");
                if (!papers_.empty()) ui::caption(frame, "Your earlier papers are kept.");
            }
        }
        if (is_set && was_used_) draw_someone_else(frame, linked_);
    }

    void draw_someone_else(ui::Frame& frame, const practice::Setting& setting) {
        if (!set_paper_.draw_someone_else(frame)) return;
        // A new screen waits for that profile's papers to load.
        frame.requests().replace_address = setting.link();
        frame.requests().follow_address = true;
    }

    void draw_paper(ui::Frame& frame, const AskedPaper& paper) {
        std::optional<practice::Setting> resit;
        if (paper.is_open()) {
            sitting_->draw(frame, paper);
            // Homework that is under way opens in place of the mock exam, and must not bar it.
            if (paper.setting.is_set() && !linked_.is_set() && !choosing_ &&
                practice::has_exam(study_.course)) {
                frame.gap(10);
                choosing_ = focus_start_ =
                    ui::button(frame, "Sit a mock exam", {.emphasis = ui::Emphasis::quiet});
            }
        } else {
            if (paper.handed_in == paper.deadline())
                ui::banner(frame,
                           ui::led("Time ran out,", "so your paper was handed in as it stood."),
                           ui::Tone::neutral);
            frame.gap(20);
            if (paper.setting.is_set()) {
                exam_total(frame, paper);
                frame.gap(14);
                left_out_notice(frame, platform_, paper);
                set_paper_.draw_sending(frame, paper);
            } else {
                exam_marks(frame, study_, paper);
            }
            frame.gap(14);
            if (draw_after_marks(frame, paper)) resit = practice::resit_of(paper);
        }
        if (paper.setting.is_set()) draw_someone_else(frame, paper.setting);
        if (papers_.size() > 1) paper_list(frame, papers_, paper.name());
        if (!paper.is_open()) exam_solutions(frame, paper);
        if (resit) start(frame, *resit, std::nullopt);
    }

    /// Whether the learner asked to resit it.
    bool draw_after_marks(ui::Frame& frame, const AskedPaper& paper) {
        const ui::Row row(frame, 12);
        const bool is_set = paper.setting.is_set();
        if (!is_set && !choosing_ && ui::button(frame, "Sit another paper"))
            choosing_ = focus_start_ = true;
        const bool resits =
            std::ranges::any_of(paper.questions,
                                [](const auto& question) { return question != nullptr; }) &&
            ui::button(frame, "Resit with new numbers");
        if (paper.setting.questions.empty())
            ui::copy_link_button(frame,
                                 paper.setting.link("exam", {{"seed", std::to_string(paper.seed)}}),
                                 "Copy link to this paper");
        return resits;
    }

    Study study_;
    bool was_used_;  ///< the profile has a name or work, which may be another pupil's
    sim::Seeds fresh_seed_;
    const scorm::Session* platform_;
    std::vector<std::string> notices_;
    std::optional<std::uint32_t> linked_seed_;
    practice::Setting linked_;
    bool is_void_;  ///< the link names questions, and the course has none of them
    MockStart mock_start_;
    SetPaper set_paper_;
    std::vector<Paper> papers_;
    int version_ = 0;  ///< of the progress that they are from
    std::optional<AskedPaper> shown_;
    std::unique_ptr<ExamPaper> sitting_;
    bool moved_on_ = false;
    bool choosing_ = false;
    bool focus_start_ = false;
};

ScreenPointer open_exam(const Services& from, const Visit& visit) {
    const auto& own = from.delivery.paper;
    return std::make_unique<ExamScreen>(
        from.learners, from.fresh_seed, from.platform,
        visit.route.parameters.empty() && !own.empty() ? course::parse_route(own) : visit.route);
}

void update_exam_row(const Services& from, ui::NavigationRow& row) {
    if (!from.delivery.paper.empty()) row.label = "Your paper";
}

}  // namespace

const ScreenEntry exam_screen{{.name = "exam", .is_offered = practice::has_questions},
                              open_exam,
                              {"Practise", "Mock exam", update_exam_row},
                              "A mixed paper, marked at the end."};

}  // namespace app
