#include "app/practice/papers/paper_list.hpp"

#include "app/shell/page_parts.hpp"
#include "course/route.hpp"
#include "practice/calendar.hpp"
#include "ui/widgets/labels.hpp"
#include "ui/widgets/links.hpp"

namespace app {

void paper_list(ui::Frame& frame, std::span<const practice::Paper> papers,
                std::string_view current) {
    if (papers.empty()) return;
    section_title(frame, ui::plain("Your papers"));
    auto style = ui::card_style(frame);
    style.padding = {8, 8};
    const ui::Box card(frame, style);
    const ui::Group list(frame, ui::Role::bullets, "papers", "Your papers");
    for (const auto& paper : papers) {
        const auto name = paper.name();
        const ui::Group item(frame, ui::Role::item, name);
        ui::navigation_row(
            frame,
            {.address = course::to_address({.path = {"exam"}, .parameters = {{"paper", name}}}),
             .label = practice::iso_date(practice::local_day(paper.started)) + " · Paper " +
                      std::to_string(paper.seed),
             .detail = paper.is_open() ? "Not handed in" : paper.marks().words(),
             .current = name == current});
    }
}

}  // namespace app
