// The mock exam: choosing a paper, sitting it, and its results.
#include <algorithm>
#include <memory>
#include <optional>
#include <utility>

#include "app/practice/link_numbers.hpp"
#include "app/practice/number_choice.hpp"
#include "app/practice/papers/exam_paper.hpp"
#include "app/practice/papers/exam_results.hpp"
#include "app/practice/papers/paper_list.hpp"
#include "app/shell/contents.hpp"
#include "app/shell/page_parts.hpp"
#include "base/plural.hpp"
#include "practice/papers/sitting.hpp"
#include "progress/keys.hpp"
#include "ui/widgets/buttons.hpp"

namespace app {
namespace {

constexpr double longest_exam = 600;  // minutes

class ExamScreen : public Screen {
public:
    ExamScreen(const Study& study, sim::Seeds fresh_seed, const course::Route& route)
        : study_(study),
          fresh_seed_(std::move(fresh_seed)),
          linked_seed_(read_seed(route, notices_)),
          minutes_(
              {0, 30, 45},
              static_cast<int>(
                  read_whole_number(route, "minutes", {0, longest_exam}, notices_).value_or(0))) {
        take_stock();
        show(first_paper(route));
    }

    [[nodiscard]] std::string title() const override { return "Mock exam"; }

    void draw(ui::Frame& frame) override {
        const auto column = reading_column(frame);
        follow_papers(frame);
        const auto& heading = page_title(frame, ui::plain(title()));
        if (std::exchange(moved_on_, false)) {
            frame.requests().focus = heading.id;
            frame.requests().scroll_to = 0;
        }
        for (const auto& notice : notices_) ui::link_notice(frame, notice);
        if (!shown_ || choosing_) draw_start(frame, shown_ ? std::nullopt : linked_seed_);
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
    [[nodiscard]] const practice::Paper* find(Test test) const {
        const auto found = std::ranges::find_if(papers_, test);
        return found == papers_.end() ? nullptr : &*found;
    }

    /// The paper that a link asks for. Otherwise an open one, and then the last that was sat.
    const practice::Paper* first_paper(const course::Route& route) {
        if (linked_seed_)
            return find([&](const auto& paper) { return paper.seed == linked_seed_; });
        if (const auto name = route.parameter("paper")) {
            const auto* paper = find([&](const auto& each) { return each.name() == name; });
            if (paper == nullptr) paper = find([&](const auto& each) { return each.id == name; });
            if (paper != nullptr) return paper;
            notices_.emplace_back("This profile has no such paper.");
        }
        if (papers_.empty()) return nullptr;
        const auto* last =
            find([&](const auto& paper) { return paper.id == study_.progress.get(last_key()); });
        const auto* first = papers_.data();
        return last != nullptr && last->is_open() == first->is_open() ? last : first;
    }

    void show(const practice::Paper* paper) {
        // A question left open on one paper, such as whether to hand in, must not reach the next.
        sitting_ = std::make_unique<ExamPaper>(study_);
        shown_.reset();
        if (paper != nullptr) shown_.emplace(*paper, study_.course);
    }

    /// The paper on screen may have been handed in, here or in another tab, or reset.
    void follow_papers(ui::Frame& frame) {
        if (version_ == study_.progress.version()) return;
        take_stock();
        if (!shown_) return;
        const auto& was = *shown_;
        if (const auto* same =
                find([&](const auto& paper) { return paper.name() == was.name(); })) {
            shown_->started = same->started;
            return;
        }
        if (was.is_open() &&
            study_.progress.now() >= was.deadline().value_or(progress::largest_number))
            frame.requests().announce = "Time is up. Your paper has been handed in.";
        show(find([&](const auto& paper) { return paper.id == was.id; }));
        moved_on_ = true;
    }

    void draw_paper(ui::Frame& frame, const AskedPaper& paper) {
        if (paper.is_open()) {
            sitting_->draw(frame, paper);
        } else {
            frame.gap(20);
            exam_marks(frame, study_, paper);
            frame.gap(14);
            draw_after_marks(frame, paper);
        }
        if (papers_.size() > 1) paper_list(frame, papers_, paper.name());
        if (!paper.is_open()) exam_solutions(frame, paper);
    }

    void start(ui::Frame& frame, std::optional<std::uint32_t> seed) {
        const auto paper = practice::start_paper(study_.progress, study_.course,
                                                 seed.value_or(fresh_seed_()), minutes_.value());
        study_.progress.set(last_key(), paper.id);
        show(&paper);
        if (!seed) {
            linked_seed_.reset();
            frame.requests().replace_address = "#/exam";
        }
        notices_.clear();
        choosing_ = false;
        moved_on_ = true;
    }

    void draw_start(ui::Frame& frame, std::optional<std::uint32_t> seed) {
        const ui::Group group(frame, ui::Role::plain, "start");
        const ui::Box card(frame, ui::card_style(frame));
        ui::paragraph(frame,
                      ui::plain("A mixed paper with one question from each chapter at each level. "
                                "There are no hints, and no feedback until you hand it in. If you "
                                "leave or reload, the paper waits, but its clock keeps running."),
                      {.style = ui::type::aside});
        frame.gap(18);
        minutes_.draw(frame, "Time limit", [](int limit) -> std::string {
            return limit == 0 ? "None" : base::counted(limit, "minute");
        });
        frame.gap(20);
        if (ui::button(frame, "Start the exam",
                       {.emphasis = ui::Emphasis::primary,
                        .take_focus = std::exchange(focus_start_, false)})) {
            start(frame, seed);
        }
        frame.gap(10);
        if (seed)
            ui::caption(frame, "This is paper " + std::to_string(*seed) + ", from your link.");
        if (!papers_.empty()) ui::caption(frame, "Your earlier papers are kept.");
    }

    void draw_after_marks(ui::Frame& frame, const practice::Paper& paper) {
        const ui::Row row(frame, 20);
        if (!choosing_ && ui::button(frame, "Sit another paper")) choosing_ = focus_start_ = true;
        ui::copy_link_button(frame,
                             "#/exam?seed=" + std::to_string(paper.seed) +
                                 "&minutes=" + std::to_string(paper.minutes),
                             "Copy link to this paper");
    }

    Study study_;
    sim::Seeds fresh_seed_;
    std::vector<std::string> notices_;
    std::optional<std::uint32_t> linked_seed_;
    NumberChoice minutes_;
    std::vector<practice::Paper> papers_;
    int version_ = 0;  ///< of the progress that they are from
    std::optional<AskedPaper> shown_;
    std::unique_ptr<ExamPaper> sitting_;
    bool moved_on_ = false;
    bool choosing_ = false;
    bool focus_start_ = false;
};

ScreenPointer open_exam(const Services& from, const Visit& visit) {
    return std::make_unique<ExamScreen>(from.study, from.fresh_seed, visit.route);
}

}  // namespace

const ScreenEntry exam_screen{
    {.name = "exam", .is_offered = practice::has_exam}, open_exam, {"Practise", "Mock exam"}};

}  // namespace app
