#include "app/practice/papers/set_paper.hpp"

#include "app/practice/papers/linked_setting.hpp"
#include "app/shell/page_parts.hpp"
#include "base/text.hpp"
#include "practice/papers/exam.hpp"
#include "progress/transfer.hpp"
#include "ui/widgets/buttons.hpp"
#include "ui/widgets/csv.hpp"

namespace app {
namespace {

const char* what_is_sent(bool is_file_needed) {
    if (is_file_needed)
        return "Your teacher sees nothing until you send them this file. It has your papers and "
               "your practice, but not your notes, your own flashcards or your saved work.";
    return "Your best marks go to your learning platform. To see your answers, your teacher needs "
           "this file. It has your papers and your practice, but not your notes.";
}

}  // namespace

bool SetPaper::asks_name() const {
    return !learners_.profiles.platform_copy && learners_.profiles.current().name.empty();
}

/// A name is asked for, but nobody is kept from their work for want of one.
bool SetPaper::takes_name() {
    return !asks_name() || base::trim(name_.text).empty() ||
           name_.accepts(learners_.profiles.rename_current(name_.text));
}

bool SetPaper::draw_start(ui::Frame& frame, const practice::Setting& setting) {
    const auto summary = frame.keep(base::Hash().text(setting.link()), [&] {
        return summary_of(practice::make_paper(learners_.course, setting, 0), setting.minutes);
    });
    ui::paragraph(frame, ui::plain(*summary), {.style = ui::type::card_title});
    frame.gap(10);
    ui::paragraph(
        frame,
        ui::plain(std::string("Others may get other numbers. There are no hints, and no feedback "
                              "until you hand it in. If you leave or reload, the paper waits") +
                  (setting.minutes > 0 ? ", but its clock keeps running." : ".")),
        {.style = ui::type::aside});
    frame.gap(18);
    const bool submitted = asks_name() && name_.draw(frame);
    frame.gap(18);
    const bool pressed = ui::button(frame, "Start", {.emphasis = ui::Emphasis::primary});
    frame.gap(12);
    ui::caption(frame,
                "The marking happens on this device. It is for homework and practice, not for "
                "exams that count.");
    return (pressed || submitted) && takes_name();
}

void SetPaper::draw_sending(ui::Frame& frame, const practice::Paper& paper) {
    if (frame.on_paper()) return;
    const auto& copy = learners_.profiles.platform_copy;
    const bool is_needed = !copy || copy->state == progress::SaveState::failed;
    const ui::Group group(frame, ui::Role::group, "sending", "For your teacher");
    const ui::Box box(frame, ui::tinted_style(frame, is_needed ? frame.colours().accent_tint
                                                               : frame.colours().well));
    ui::paragraph(frame,
                  ui::led(is_needed ? "One more step." : "Handed in.", what_is_sent(is_needed)));
    frame.gap(14);
    const bool submitted = asks_name() && name_.draw(frame);
    frame.gap(14);
    const bool pressed =
        ui::button(frame, "Save the file for your teacher",
                   {.emphasis = is_needed ? ui::Emphasis::primary : ui::Emphasis::outlined});
    if ((pressed || submitted) && takes_name()) {
        const auto name = learners_.profiles.current().name;
        saved_as_ = ui::file_name_part(name + " " + paper.setting.shown_title()) + ".json";
        if (saved_as_.starts_with('.')) saved_as_.insert(0, "homework");
        frame.requests().save_file = {saved_as_, "application/json",
                                      progress::export_for_teacher(learners_.profiles.progress(),
                                                                   learners_.course.id(), name)};
        frame.requests().announce = "Saved as " + saved_as_ + ".";
    }
    frame.gap(8);
    if (!saved_as_.empty())
        ui::caption(frame, "Look for " + saved_as_ +
                               " among your downloads, and send it as your teacher asked.");
}

bool SetPaper::draw_someone_else(ui::Frame& frame) {
    if (learners_.profiles.platform_copy || frame.on_paper()) return false;
    const auto name = learners_.profiles.current().name;
    frame.gap(6);
    const ui::Group group(frame, ui::Role::plain, "someone else");
    if (!ui::reveal_button(
            frame, name.empty() ? "The work here is not mine" : "I am not " + base::shorten(name),
            "Cancel"))
        return false;
    frame.gap(6);
    if (!newcomer_.draw(frame)) return false;
    auto& profiles = learners_.profiles;
    if (const auto known = profiles.named(newcomer_.text)) {
        profiles.switch_to(known->id);
    } else if (!newcomer_.accepts(profiles.add(newcomer_.text))) {
        return false;
    }

    return true;
}

}  // namespace app
