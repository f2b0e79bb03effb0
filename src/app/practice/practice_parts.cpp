#include "app/practice/practice_parts.hpp"

#include <algorithm>
#include <utility>

#include "app/practice/kind_entry.hpp"
#include "app/reading/document_view.hpp"
#include "base/callback.hpp"
#include "ui/frame/layout.hpp"
#include "ui/widgets/buttons.hpp"

namespace app {
namespace {

/// `under` is drawn below the header, but comes before it for a listener.
void header_over(ui::Frame& frame, std::string_view label, std::string detail, std::string name,
                 base::Callback<void()> under) {
    const auto badge = ui::badge_size(frame, label);
    const auto words =
        frame.lay_out(ui::plain(std::move(detail)),
                      {.style = ui::type::compact, .width = frame.width() - badge.x - 12});
    const auto rect = frame.take(std::max(badge.y, words->size.y));
    frame.gap(16);
    under();
    ui::badge(frame, label, rect.corner());
    auto& node =
        ui::text_at(frame, words, ui::middle_left(rect, *words, rect.width() - words->size.x),
                    frame.colours().muted, name.empty() ? ui::Role::text : ui::Role::output);
    if (!name.empty()) node.set("data-silent");
    node.name = std::move(name);
}

}  // namespace

void item_header(ui::Frame& frame, std::string_view label, std::string detail, std::string name) {
    header_over(frame, label, std::move(detail), std::move(name), [] {});
}

ui::Id item_heading(ui::Frame& frame, course::Level level, std::string detail,
                    const ui::Text& title, int heading_level) {
    ui::Id heading = 0;
    header_over(frame, course::level_name(level), std::move(detail), {}, [&] {
        heading = ui::heading(frame, heading_level, title, ui::type::subheading).id;
    });
    frame.fixed_gap(8);
    return heading;
}

ui::Node& question_text(ui::Frame& frame, std::span<const document::Block> text,
                        ui::TypeStyle style) {
    const ui::Group group(frame, ui::Role::plain, "text");
    draw_blocks(frame, text, {.text = style});
    return group.node();
}

void part_label(ui::Frame& frame, std::string label) {
    ui::paragraph(frame, ui::plain(std::move(label)),
                  {.style = ui::type::caption.bold(), .colour = frame.colours().muted});
    frame.fixed_gap(6);
}

void hint_button(ui::Frame& frame, std::span<const document::Block> hint, bool& shown) {
    if (hint.empty() ||
        !ui::button(frame, "Hint", {.emphasis = ui::Emphasis::quiet, .expanded = shown}))
        return;
    shown = !shown;
    if (shown) frame.requests().announce = document::plain_text(hint);
}

void hint_box(ui::Frame& frame, std::span<const document::Block> hint) {
    frame.gap(14);
    {
        const ui::Group group(frame, ui::Role::note, "hint", "Hint");
        const ui::Box box(frame, ui::tinted_style(frame, frame.colours().well));
        part_label(frame, "Hint");
        draw_blocks(frame, hint, {.text = ui::type::aside});
    }
    frame.gap(14);
}

void solution_part(ui::Frame& frame, const practice::Question& question) {
    if (question.solution().empty()) return;
    frame.gap(18);
    const ui::Group group(frame, ui::Role::group, "solution", "Solution");
    part_label(frame, "Solution");
    draw_blocks(frame, question.solution(), {.text = ui::type::aside});
}

void topic_link(ui::Frame& frame, const course::Item& item) {
    ui::link_button(frame, "Reread the section", item.topic(), {.emphasis = ui::Emphasis::quiet});
}

void nothing_here(ui::Frame& frame) {
    ui::banner(frame, ui::led("Nothing matches.", "Choose another level or chapter."),
               ui::Tone::neutral);
}

ui::Node& feedback(ui::Frame& frame, const ui::Text& words, ui::Tone tone) {
    if (words.empty()) {
        auto& node = frame.add(ui::Role::output, "Feedback",
                               ui::Rect::at({frame.flow.left, frame.flow.y}, {frame.width(), 1}));
        node.name = "Feedback";
        return node;
    }
    frame.gap(14);
    return ui::banner(frame, words, tone, "Feedback");
}

ui::Tone tone_of(practice::Verdict verdict) {
    if (verdict == practice::Verdict::correct) return ui::Tone::good;
    return verdict == practice::Verdict::not_quite ? ui::Tone::warning : ui::Tone::neutral;
}

Answering answer_and_feedback(ui::Frame& frame, practice::OpenQuestion& open, ui::Node* text,
                              bool take_focus) {
    using enum practice::Verdict;
    const auto& question = *open.question;
    const auto judgement = open.checked ? question.judge(open.entry) : practice::Judgement();
    const auto verdict = judgement.verdict;
    const bool is_settled = verdict == correct || verdict == not_quite;
    const bool is_faulted = open.checked && (verdict == not_quite || verdict == unreadable);
    const auto events = view_of(question).draw_answer(
        frame, question, open.entry,
        {.question = text, .invalid = is_faulted, .take_focus = take_focus, .settled = is_settled});
    if (events.edited) open.checked = false;
    auto& said = feedback(frame, judgement.feedback, tone_of(verdict));
    if (is_faulted && events.node != nullptr) ui::describe_field(*events.node, said);
    if (open.finished) solution_part(frame, question);
    return {events, is_settled};
}

std::optional<std::size_t> pager(ui::Frame& frame, std::size_t place, std::size_t count) {
    if (count < 2) return std::nullopt;
    frame.gap(16);
    const ui::Group group(frame, ui::Role::plain, "pager");
    const float top = frame.top();
    const bool back = ui::button(frame, "Previous");
    const ui::Column right(
        frame, frame.flow.right - ui::button_width(frame, "Next", ui::Emphasis::outlined),
        frame.flow.right, top);
    if (ui::button(frame, "Next")) return (place + 1) % count;
    return back ? std::optional((place + count - 1) % count) : std::nullopt;
}

void bring_into_view(ui::Frame& frame, float top) {
    constexpr float under_top_bar = 72;
    constexpr float margin = 24;
    const auto& view = frame.viewport();
    const float scroll =
        std::min(std::max(view.scroll, frame.flow.y + margin - view.size.y), top - under_top_bar);
    if (scroll != view.scroll) frame.requests().scroll_to = scroll;
}

void present(ui::Frame& frame, const ui::Node& card, std::string words) {
    bring_into_view(frame, card.rect.top);
    frame.requests().announce = std::move(words);
}

}  // namespace app
