#include "app/teaching/class_work.hpp"

#include <algorithm>

#include "app/shell/page_parts.hpp"
#include "ui/widgets/buttons.hpp"
#include "ui/widgets/csv.hpp"

namespace app {

void class_work(ui::Frame& frame, std::span<const practice::Pupil> pupils) {
    if (std::ranges::all_of(pupils,
                            [](auto& pupil) { return pupil.written == 0 && pupil.exams.empty(); }))
        return;
    ui::Table table{.name = "Class exams and writing"};
    table.add_row({"Pupil", "Mock exams", "Last marks", "Written answers"});
    for (const auto& pupil : pupils) {
        table.add_row({pupil.name, std::to_string(pupil.exams.size()),
                       pupil.exams.empty() ? "–" : pupil.exams.front().words(),
                       std::to_string(pupil.written)});
    }
    section_title(frame, ui::plain("Exams and writing"));
    ui::table(frame, table);
    frame.gap(14);
    if (ui::button(frame, "Save as CSV", {.name = "Save as CSV: exams and writing"}))
        frame.requests().save_file = ui::csv_file(table, 1);
}

}  // namespace app
