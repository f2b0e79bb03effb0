#pragma once

#include "app/practice/number_choice.hpp"
#include "course/course.hpp"
#include "practice/papers/setting.hpp"

namespace app {

/// Where a learner asks for a mock exam.
class MockStart {
public:
    MockStart(const course::Course& course, const practice::Setting& linked);

    /// The setting, once they press "Start the exam".
    std::optional<practice::Setting> draw(ui::Frame& frame, bool take_focus);

private:
    void draw_chapters(ui::Frame& frame);
    [[nodiscard]] practice::Setting chosen_setting() const;

    const course::Course& course_;
    std::vector<const course::Page*> offered_;
    std::vector<std::string> chosen_;
    NumberChoice minutes_;
    bool lacks_chapter_ = false;
};

}  // namespace app
