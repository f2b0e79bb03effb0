// The checklist for writing a two-sided review sheet.
#include "app/reading/document_view.hpp"
#include "app/reading/tallies.hpp"
#include "app/shell/contents.hpp"
#include "app/shell/page_parts.hpp"
#include "progress/keys.hpp"
#include "ui/widgets/choices.hpp"

namespace app {
namespace {

class Checklist : public Screen {
public:
    explicit Checklist(const Study& study) : study_(study) {}

    [[nodiscard]] std::string title() const override { return "Review checklist"; }

    void draw(ui::Frame& frame) override {
        const auto& page = study_.course.checklist;
        const auto column = reading_column(frame);
        printable_title(frame, ui::plain(title()));
        draw_blocks(frame, page.lead);

        const auto [done, total] = items_ticked(study_.progress, page);
        ui::paragraph(frame, ui::plain(out_of(done, total) + " ticked"),
                      {.style = ui::type::control.bold(), .role = ui::Role::output})
            .name = "Checklist progress";
        frame.gap(8);
        ui::progress_bar(frame, "Items ticked", static_cast<double>(done),
                         static_cast<double>(total));

        const DocumentStyle style{.draw_special = [&](const auto& block, auto /*text*/) {
            return draw_tasks(frame, block);
        }};
        for (const auto& section : page.sections) {
            section_title(frame, section.heading.text);
            draw_blocks(frame, section.blocks, style);
        }
    }

private:
    bool draw_tasks(ui::Frame& frame, const document::Block& list) const {
        if (list.children.empty() || !course::is_task(list.children.front())) return false;
        for (const auto& item : list.children) {
            if (item.children.empty()) continue;
            const bool ticked = is_ticked(study_.progress, item);
            if (ui::checkbox(frame, item.id, item.children.front().text, ticked)) {
                study_.progress.set(progress::keys::checklist(item.id), ticked ? "0" : "1");
            }
        }
        return true;
    }

    Study study_;
};

ScreenPointer open_checklist(const Services& from, const Visit& /*visit*/) {
    return std::make_unique<Checklist>(from.study);
}

bool offers_checklist(const course::Course& course) { return !course.checklist.file.empty(); }

void update_checklist_row(const Services& from, ui::NavigationRow& row) {
    const auto& [course, progress] = from.study;
    if (!progress.log().under("checklist/").empty())
        row.detail = items_ticked(progress, course.checklist).fraction();
}

}  // namespace

const ScreenEntry checklist_screen{{.name = "checklist", .is_offered = offers_checklist},
                                   open_checklist,
                                   {"Practise", "Review checklist", update_checklist_row},
                                   "Tick what you can do."};

}  // namespace app
