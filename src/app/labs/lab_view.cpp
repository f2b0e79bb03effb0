#include "app/labs/lab_view.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "app/labs/lab_keeper.hpp"
#include "app/labs/work_bar.hpp"
#include "app/reading/document_view.hpp"
#include "app/reading/list_view.hpp"
#include "course/labs/lab_block.hpp"
#include "ui/frame/layout.hpp"
#include "ui/widgets/buttons.hpp"

namespace lab {
namespace {

/// Whatever the call-out holds besides its declaration and its prompts.
void draw_introduction(ui::Frame& frame, const document::Block& callout) {
    const auto prompts =
        std::ranges::find(callout.children, document::BlockKind::bullets, &document::Block::kind);
    for (auto block = callout.children.begin(); block != callout.children.end(); ++block) {
        if (block != prompts && !course::is_lab_block(*block))
            app::draw_blocks(frame, {block, 1}, {.text = ui::type::control});
    }
}

}  // namespace

LabView::LabView(const document::Block& block, const Maker& labs, progress::Store& store,
                 const course::Parameters& link)
    : block_(&block), lab_(labs.make(block)) {
    if (!lab_) return;
    keeper_ = std::make_unique<LabKeeper>(*lab_, block.id, store, link);
    if (keeper_->keeps_work()) work_bar_ = std::make_unique<WorkBar>();
    address_ = keeper_->address();
}

LabView::~LabView() = default;

base::Hash LabView::inputs() {
    if (!lab_) return {};
    keeper_->follow();
    return keeper_->state().number(revision_);
}

void LabView::draw(ui::Frame& frame, int heading_level) {
    if (!lab_) {
        ui::heading(frame, heading_level, block_->text, ui::type::card_title);
        frame.gap(8);
        ui::banner(frame,
                   ui::led("This lab cannot be shown.", "The course’s list of problems says why."),
                   ui::Tone::warning);
        return;
    }
    frame.part(block_->id, inputs(), [&] { draw_card(frame, heading_level); });
}

void LabView::draw_card(ui::Frame& frame, int heading_level) {
    changes_before_ = frame.changes();
    const int expected_before = frame.changes_expected();
    bool opened_another = false;
    const auto first_key = frame.memory_keys().size();
    {
        const ui::Group group(frame, ui::Role::region, block_->id,
                              "Lab: " + document::plain_text(block_->text));
        const ui::Box card(frame, ui::card_style(frame));
        draw_header(frame, heading_level);
        draw_introduction(frame, *block_);
        for (const auto& notice : keeper_->notices()) ui::link_notice(frame, notice);
        if (work_bar_) work_bar_->draw(frame, *keeper_);
        opened_another = keeper_->take_opened();
        lab_->prepare(frame);
        // Paper leaves out an editor, and its figure can have the room.
        if (frame.width() >= frame.scaled(680) && lab_->has_figures() &&
            !(frame.on_paper() && lab_->figures_lead())) {
            draw_wide(frame);
        } else {
            draw_stacked(frame);
        }
    }
    revision_ += frame.changes() - changes_before_;
    if (opened_another || frame.changes_expected() != expected_before) ++revision_;
    if (opened_another) {
        // Half-typed values go too, but nothing in the rest of the page.
        for (const auto key : std::span(frame.memory_keys()).subspan(first_key))
            frame.surface().memory.erase(key);
    }
    if (lab_->take_new_work()) keeper_->save_as_new_piece();
    keeper_->save();
    // Undo leads back from a preset or Reset, but never out of a piece.
    if (lab_->take_spare_undo() && keeper_->open_piece() == nullptr) keeper_->go_back();
    if (const auto after = keeper_->address(); after != std::exchange(address_, after)) {
        if (heading_level == 1) frame.requests().replace_address = after;
        frame.invalidate();
    }
}

void LabView::draw_header(ui::Frame& frame, int heading_level) {
    constexpr float spacing = 18;
    constexpr auto quiet = ui::Emphasis::quiet;
    const auto link = keeper_->link();
    const float buttons =
        ui::copy_link_width(frame, link) + spacing + ui::button_width(frame, "Reset", quiet);
    const bool one_line = frame.width() >= frame.scaled(520);
    const float top = frame.top();
    {
        const ui::Column column(frame, frame.flow.left,
                                frame.flow.right - (one_line ? buttons + spacing : 0), top);
        auto title = block_->text;
        title.insert(title.begin(), {.text = "Lab: "});
        ui::heading(frame, heading_level, title, ui::type::card_title);
    }
    const ui::Column column(frame, one_line ? frame.flow.right - buttons : frame.flow.left,
                            frame.flow.right, one_line ? top - 8 : frame.flow.y);
    const ui::Row row(frame, spacing);
    ui::copy_link_button(frame, link);
    if (ui::button(frame, "Reset", {.emphasis = quiet})) keeper_->reset();
    frame.flow.y += 8;
    if (frame.on_paper()) frame.flow.y = std::max(frame.flow.y, top + ui::touch_target);
}

void LabView::draw_part(ui::Frame& frame, std::string_view key, base::Callback<void()> draw) {
    const auto now = [&] {
        auto hash = base::Hash()
                        .number(revision_ + frame.changes() - changes_before_)
                        .number(keeper_->showings());
        for (const auto* input : lab_->inputs()) hash.real(input->value);
        for (const auto* input : lab_->text_inputs()) hash.text(input->value);
        return hash;
    };
    const auto before = now();
    // The words of a declared lab are the author's.
    std::optional<ui::Group> words;
    if (!frame.language.empty() && key != "extras" && course::find_lab_block(*block_) != nullptr)
        frame.mark_language(words.emplace(frame, ui::Role::plain, key).node());
    frame.part(key, before, draw);
    if (now().value() != before.value()) lab_->prepare(frame);
}

void LabView::draw_controls(ui::Frame& frame) {
    draw_part(frame, "controls", [&] { lab_->draw_controls(frame); });
}

void LabView::draw_figures(ui::Frame& frame) {
    draw_part(frame, "figures", [&] { lab_->draw_figures(frame); });
}

void LabView::draw_extras(ui::Frame& frame) {
    draw_part(frame, "extras", [&] { lab_->draw_extras(frame); });
}

void LabView::draw_wide(ui::Frame& frame) {
    constexpr float gutter = 36;
    const float top = frame.top();
    bool prompt_waits = false;
    const float split = frame.flow.left + frame.scaled(260);
    {
        const ui::Column column(frame, frame.flow.left, split, top);
        draw_controls(frame);
        // Under many sliders it would push the results out of sight.
        prompt_waits = !lab_->figures_lead() && frame.flow.y - top > frame.scaled(520);
        if (!frame.on_paper() && !prompt_waits) draw_prompt(frame);
    }

    {
        const ui::Column column(frame, split + gutter, frame.flow.right, top);
        draw_figures(frame);
    }
    draw_outcome(frame);
    if (auto* paper = frame.paper()) paper->keep_together(top, frame.flow.y);
    if (!frame.on_paper() && prompt_waits) draw_prompt(frame);
    draw_extras(frame);
    if (frame.on_paper()) draw_prompt(frame);
}

/// On a narrow screen the results come first, to stay in sight while a slider moves.
void LabView::draw_stacked(ui::Frame& frame) {
    if (lab_->figures_lead()) draw_figures(frame);
    frame.gap(14);
    draw_controls(frame);

    draw_outcome(frame);
    if (!lab_->figures_lead()) draw_figures(frame);
    if (!frame.on_paper()) draw_prompt(frame);
    frame.gap(8);
    draw_extras(frame);
    if (frame.on_paper()) draw_prompt(frame);
}

void LabView::draw_outcome(ui::Frame& frame) {
    draw_part(frame, "outcome", [&] {
        result_row(frame, lab_->results());
        frame.gap(12);
        if (const auto verdict = lab_->verdict(); !verdict.opening.empty())
            ui::banner(frame, ui::led(verdict.opening, verdict.rest), verdict.tone, "Verdict");
    });
    frame.gap(22);
}

void LabView::draw_prompt(ui::Frame& frame) {
    const auto list =
        std::ranges::find(block_->children, document::BlockKind::bullets, &document::Block::kind);
    if (list == block_->children.end()) return;
    const auto& prompts = list->children;
    frame.gap(14);
    const ui::Group group(frame, ui::Role::group, "prompts", "Try this");
    const ui::LabelOptions label{.style = ui::type::caption.bold(),
                                 .colour = frame.colours().muted};
    if (frame.on_paper()) {
        ui::paragraph(frame, ui::plain("Try this"), label);
        frame.fixed_gap(4);
        app::draw_list(frame, *list, prompts.size(), {.text = ui::type::control}, app::draw_blocks);
        return;
    }
    ui::paragraph(frame,
                  ui::plain("Try this (" + std::to_string(prompt_ + 1) + " of " +
                            std::to_string(prompts.size()) + ")"),
                  label);
    frame.gap(4);
    {
        const ui::Group words(frame, ui::Role::plain);
        app::draw_blocks(frame, prompts[prompt_].children, {.text = ui::type::control});
    }
    frame.flow.gap = 0;
    if (prompts.size() > 1 && ui::button(frame, "Next idea", {.emphasis = ui::Emphasis::quiet})) {
        prompt_ = (prompt_ + 1) % prompts.size();
        frame.requests().announce = document::plain_text(prompts[prompt_].children);
    }
}

}  // namespace lab
