#include "app/progress/damaged_files.hpp"

#include <utility>

#include "app/shell/page_parts.hpp"

namespace app {

bool DamagedFiles::draw(ui::Frame& frame) {
    auto& archive = learners_.profiles.archive();
    const auto& files = archive.set_aside();
    if (files.empty()) return false;
    frame.gap(20);
    const ui::Group group(frame, ui::Role::group, "set aside", "Damaged files");
    const ui::Box card(frame, ui::card_style(frame));
    ui::paragraph(frame,
                  ui::led(count_of(files.size(), "damaged file") + " set aside.",
                          "The guide could not read this part of what the browser had stored. "
                          "In a copy, a text editor may still show what you wrote."));
    frame.gap(12);
    if (ui::button(frame, "Save a copy")) {
        std::string bytes;
        for (const auto& [name, contents] : files)
            bytes += (bytes.empty() ? "" : "\n\n") + contents;
        frame.requests().save_file = {.name = learners_.course.id() + "-damaged.txt",
                                      .type = "text/plain",
                                      .bytes = std::move(bytes)};
    }
    frame.gap(4);
    if (!deletion_.draw(frame, {.action = "Delete…",
                                .emphasis = ui::Emphasis::quiet,
                                .question = "Delete what was set aside?",
                                .consequence = "It cannot be undone.",
                                .accept = "Yes, delete",
                                .decline = "Keep it"})) {
        return false;
    }
    archive.erase_set_aside();
    return true;
}

}  // namespace app
