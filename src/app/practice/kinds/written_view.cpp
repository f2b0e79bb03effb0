// A written question on a paper. written_card.hpp has the same for practice.
#include "app/practice/kind_entry.hpp"
#include "app/practice/papers/sheet.hpp"
#include "app/practice/practice_parts.hpp"
#include "app/reading/document_view.hpp"
#include "app/shell/contents.hpp"
#include "practice/kinds/written.hpp"
#include "ui/frame/layout.hpp"

namespace app {
namespace {

ui::FieldEvents writing_box(ui::Frame& frame, const practice::Question& /*question*/,
                            std::string& answer, const AnswerOptions& options) {
    ui::field_label(frame, "Your answer");
    auto events = ui::text_area(frame, answer, {.name = "Your answer"});
    if (options.question != nullptr) ui::describe_field(*events.node, *options.question);
    events.submitted = false;
    return events;
}

void handed_in_text(ui::Frame& frame, const practice::Question& question, std::string_view answer,
                    bool solved) {
    if (question.is_answered(answer)) {
        const ui::Box box(frame, ui::tinted_style(frame, frame.colours().well));
        part_label(frame, "Your answer");
        ui::paragraph(frame, document::as_typed(answer));
    } else {
        ui::banner(frame, ui::led("Not answered.", ""), ui::Tone::neutral);
    }
    if (!solved) return;
    frame.gap(18);
    part_label(frame, "Model answer");
    draw_blocks(frame, question.solution(), {.text = ui::type::aside});
}

void ruled_lines(ui::Frame& frame, const practice::Question& /*question*/) {
    constexpr int lines = 7;
    frame.fixed_gap(4);
    if (!frame.on_paper()) ui::caption(frame, "Answer in your own words.");
    for (int line = 0; frame.on_paper() && line < lines; ++line) {
        frame.gap(14);
        writing_line(frame, "");
    }
}

}  // namespace

const KindEntry written_view{practice::written_kind, writing_box, handed_in_text, ruled_lines};

}  // namespace app
