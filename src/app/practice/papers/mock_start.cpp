#include "app/practice/papers/mock_start.hpp"

#include <algorithm>

#include "app/shell/page_parts.hpp"
#include "base/plural.hpp"
#include "practice/filter.hpp"
#include "practice/papers/exam.hpp"
#include "ui/widgets/buttons.hpp"
#include "ui/widgets/choices.hpp"

namespace app {

MockStart::MockStart(const course::Course& course, const practice::Setting& linked)
    : course_(course), minutes_({0, 30, 45, 60, 90}, linked.minutes) {
    for (const auto& chapter : course.chapters) {
        const practice::Filter filter{.chapter = chapter.id()};
        if (filter.select(course.items("drill")).empty() &&
            filter.select(course.items("quiz")).empty())
            continue;
        offered_.push_back(&chapter);
        if (linked.chapters.empty() || std::ranges::contains(linked.chapters, chapter.id()))
            chosen_.push_back(chapter.id());
    }
}

void MockStart::draw_chapters(ui::Frame& frame) {
    if (offered_.size() < 2 && !chosen_.empty()) return;
    frame.gap(18);
    const ui::Group group(frame, ui::Role::group, "chapters", "Chapters");
    ui::paragraph(frame, ui::plain("Chapters"), {.role = ui::Role::text})
        .set("aria-hidden", "true");
    const auto draw_from = [&](std::size_t first, std::size_t end) {
        for (const auto* chapter : std::span(offered_).subspan(first, end - first)) {
            const bool is_chosen = std::ranges::contains(chosen_, chapter->id());
            frame.fixed_gap(0);
            if (!ui::checkbox(frame, chapter->id(), ui::authored(chapter->short_title()), is_chosen,
                              ui::type::control))
                continue;
            std::erase(chosen_, chapter->id());
            if (!is_chosen) chosen_.push_back(chapter->id());
            lacks_chapter_ = false;
        }
    };
    const auto half = frame.is_phone() ? offered_.size() : (offered_.size() + 1) / 2;
    ui::side_by_side(
        frame, frame.is_phone() ? 1e4 : 0, [&] { draw_from(0, half); },
        [&] { draw_from(half, offered_.size()); });
}

std::optional<practice::Setting> MockStart::draw(ui::Frame& frame, bool take_focus) {
    const auto setting = chosen_setting();
    const auto count = frame.keep(base::Hash().text(setting.link()),
                                  [&] { return practice::make_paper(course_, setting, 0).size(); });
    ui::paragraph(frame, ui::plain(count_of(chosen_.empty() ? 0 : *count, "question")),
                  {.style = ui::type::card_title});
    frame.gap(10);
    ui::paragraph(frame,
                  ui::plain("A mixed paper with questions from each chapter at each level. "
                            "There are no hints, and no feedback until you hand it in. If you "
                            "leave or reload, the paper waits, but its clock keeps running."),
                  {.style = ui::type::aside});
    draw_chapters(frame);
    frame.gap(12);
    minutes_.draw(frame, "Time limit", [](int limit) -> std::string {
        return limit == 0 ? "None" : base::counted(limit, "minute");
    });
    if (lacks_chapter_) alert(frame, ui::plain("Tick at least one chapter first."));
    frame.gap(20);
    if (!ui::button(frame, "Start the exam",
                    {.emphasis = ui::Emphasis::primary, .take_focus = take_focus}))
        return std::nullopt;
    lacks_chapter_ = chosen_.empty();
    return lacks_chapter_ ? std::nullopt : std::optional(setting);
}

practice::Setting MockStart::chosen_setting() const {
    practice::Setting setting{.minutes = minutes_.value()};
    for (const auto* chapter : offered_) {
        if (chosen_.size() < offered_.size() && std::ranges::contains(chosen_, chapter->id()))
            setting.chapters.push_back(chapter->id());
    }
    return setting;
}

}  // namespace app
