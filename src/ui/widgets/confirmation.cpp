#include "ui/widgets/confirmation.hpp"

#include <utility>

#include "ui/frame/layout.hpp"
#include "ui/widgets/labels.hpp"

namespace ui {

void pending_question(Frame& frame, const std::string& question, const std::string& rest,
                      Colour colour, bool is_new) {
    paragraph(frame, led(question, rest), {.strong_colour = colour});
    if (is_new) frame.requests().announce = rest;
}

bool Confirmation::draw(Frame& frame, const Words& words) {
    const bool take_focus = std::exchange(moves_focus_, false);
    if (!asking_) {
        asking_ = moves_focus_ =
            button(frame, words.action, {.emphasis = words.emphasis, .take_focus = take_focus});
        return false;
    }
    const Group group(frame, Role::group, "confirmation", words.question);
    const Box box(frame, tinted_style(frame, frame.colours().second_tint));
    pending_question(frame, words.question, words.consequence, frame.colours().second, take_focus);
    frame.gap(12);
    const Row row(frame);
    // The focus goes to the safe choice, so that a double press does no harm.
    const bool declined =
        button(frame, words.decline, {.take_focus = take_focus}) || frame.dismissed();
    const bool accepted = button(frame, words.accept, {.emphasis = Emphasis::primary});
    if (declined || accepted) {
        asking_ = false;
        moves_focus_ = true;
    }
    return accepted;
}

}  // namespace ui
