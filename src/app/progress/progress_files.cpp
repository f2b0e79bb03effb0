#include "app/progress/progress_files.hpp"

#include "progress/transfer.hpp"
#include "ui/widgets/csv.hpp"

namespace app {

std::string exported_text(const Learners& learners) {
    return progress::export_progress(learners.profiles.progress(), learners.course.id(),
                                     learners.profiles.current().name);
}

std::string export_button(ui::Frame& frame, const Learners& learners, ui::Emphasis emphasis) {
    if (!ui::button(frame, "Export progress", {.emphasis = emphasis})) return {};
    const auto learner = ui::file_name_part(learners.profiles.current().name);
    auto name = learners.course.id() + "-" + (learner.empty() ? "progress" : learner) + "-" +
                practice::iso_date(learners.current().now().day) + ".json";
    frame.requests().save_file = {
        .name = name, .type = "application/json", .bytes = exported_text(learners)};
    return name;
}

ui::FileChooser progress_chooser(ui::Choose what) {
    // Notepad and some mail programs add ".txt".
    return {
        .what = what, .endings = {".json", ".txt"}, .most_bytes_each = progress::most_import_bytes};
}

std::expected<progress::File, std::string> open_export(const ui::ChosenFile& file,
                                                       const course::Course& course) {
    using enum ui::ChosenFile::State;
    if (file.state == read) return progress::read_export(file.bytes, course.id());
    if (file.state == too_large) return std::unexpected(progress::too_large_to_import);
    if (file.state == no_room)
        return std::unexpected("The files are too large to open all at once. Add this one alone.");
    return std::unexpected("The browser could not read it. It may have been moved or deleted.");
}

}  // namespace app
