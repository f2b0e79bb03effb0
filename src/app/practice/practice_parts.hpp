// Pieces that the practice screens share.
#pragma once

#include <cstddef>
#include <optional>
#include <string>

#include "course/item.hpp"
#include "course/level.hpp"
#include "practice/drill/open_questions.hpp"
#include "practice/question.hpp"
#include "ui/widgets/fields.hpp"
#include "ui/widgets/labels.hpp"

namespace app {

/// A badge, and a few words at the right. With a name, they are an output.
void item_header(ui::Frame& frame, std::string_view label, std::string detail,
                 std::string name = {});

/// The same over a heading, whose id it gives.
ui::Id item_heading(ui::Frame& frame, course::Level level, std::string detail,
                    const ui::Text& title, int heading_level = 2);

/// Gives the node to name in `AnswerOptions::question`.
ui::Node& question_text(ui::Frame& frame, std::span<const document::Block> text,
                        ui::TypeStyle style = ui::type::prose);

void part_label(ui::Frame& frame, std::string label);

/// Shows and hides a hint, which `hint_box` draws.
void hint_button(ui::Frame& frame, std::span<const document::Block> hint, bool& shown);
void hint_box(ui::Frame& frame, std::span<const document::Block> hint);
void solution_part(ui::Frame& frame, const practice::Question& question);
void topic_link(ui::Frame& frame, const course::Item& item);

void nothing_here(ui::Frame& frame);

/// The output "Feedback". It is there even when empty, so that screen readers announce it.
ui::Node& feedback(ui::Frame& frame, const ui::Text& words, ui::Tone tone);
ui::Tone tone_of(practice::Verdict verdict);

struct Answering {
    ui::FieldEvents events;
    bool is_settled = false;  ///< the entry was checked, and is right or wrong
};

/// The controls of a drill question, the feedback once it is checked, and then the solution.
Answering answer_and_feedback(ui::Frame& frame, practice::OpenQuestion& open, ui::Node* text,
                              bool take_focus);

/// Previous and Next, which wrap round. Returns the place to move to.
std::optional<std::size_t> pager(ui::Frame& frame, std::size_t place, std::size_t count);

/// Scrolls as little as it takes to show everything from `top` to what was last drawn or, if that
/// is too tall, its start.
void bring_into_view(ui::Frame& frame, float top);

/// Brings a card into view once it is drawn, and tells screen readers what it now says.
void present(ui::Frame& frame, const ui::Node& card, std::string words);

}  // namespace app
