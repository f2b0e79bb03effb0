#pragma once

#include <cstddef>

#include "app/practice/papers/asked_paper.hpp"
#include "app/shell/study.hpp"
#include "practice/scorm/session.hpp"
#include "ui/widgets/confirmation.hpp"

namespace app {

/// A paper that is under way: one question at a time, with no feedback.
class ExamPaper {
public:
    /// `platform` is null outside a learning platform.
    ExamPaper(const Study& study, const scorm::Session* platform)
        : study_(study), platform_(platform) {}

    /// Hands the paper in when the learner says so.
    void draw(ui::Frame& frame, const AskedPaper& paper);

    /// The next frame gives the question the focus, and reads it out.
    void present_first() { has_just_started_ = true; }

private:
    [[nodiscard]] bool is_answered(const AskedPaper& paper, std::size_t index) const;
    std::optional<std::size_t> draw_numbers(ui::Frame& frame, const AskedPaper& paper,
                                            std::size_t place) const;
    bool draw_question(ui::Frame& frame, const AskedPaper& paper, std::size_t place,
                       bool is_new) const;
    void draw_hand_in(ui::Frame& frame, const AskedPaper& paper, std::size_t unanswered);

    Study study_;
    const scorm::Session* platform_;
    bool is_new_ = false;
    bool has_just_started_ = false;
    ui::Confirmation confirmation_;
};

}  // namespace app
