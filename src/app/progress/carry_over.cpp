#include "app/progress/carry_over.hpp"

#include "app/progress/progress_files.hpp"
#include "ui/frame/layout.hpp"

namespace app {

void offer_export(ui::Frame& frame, const Learners& learners, Offline offline) {
    if (frame.on_paper() || learners.profiles.progress().log().by_key().empty()) return;
    frame.gap(24);
    const ui::Group group(frame, ui::Role::plain, "carry over");
    const ui::Box box(frame, ui::tinted_style(frame, frame.colours().well));
    const auto* step = offline == Offline::one_file
                           ? "A newer copy of this file, or this one in another folder,"
                           : "The guide on your Home Screen, or as one file,";
    ui::paragraph(frame, ui::led("Moving to another copy?",
                                 std::string(step) + " may start empty. Export your progress here "
                                                     "first, and import it there."));
    frame.gap(10);
    export_button(frame, learners, ui::Emphasis::outlined);
}

EmptyStart::EmptyStart(const Learners& learners, const Delivery& delivery) {
    // A long history need not be counted to know that it holds work.
    constexpr std::size_t most_entries_without_work = 200;
    const auto& log = learners.profiles.progress().log();
    if (delivery.progress_is_tied && !delivery.has_author() &&
        learners.profiles.all().size() == 1 && log.entries() <= most_entries_without_work &&
        progress::contents_of(log).empty())
        importer_.emplace(learners);
}

void EmptyStart::draw(ui::Frame& frame) {
    if (!importer_ || frame.on_paper()) return;
    {
        const ui::Group group(frame, ui::Role::plain, "empty start");
        if (!importer_->has_imported()) {
            const ui::Box box(frame, ui::tinted_style(frame, frame.colours().well));
            ui::paragraph(frame, ui::led("Used this guide before?",
                                         "Each copy of it may keep its own progress. Export yours "
                                         "from the copy that you used, and import it here."));
            frame.gap(10);
            importer_->draw_button(frame);
        }
        frame.gap(12);
        importer_->draw(frame);
    }
    frame.gap(24);
}

}  // namespace app
