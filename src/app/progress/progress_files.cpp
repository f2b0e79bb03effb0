#include "app/progress/progress_files.hpp"

#include "ui/widgets/csv.hpp"

namespace app {

std::string exported_text(const Context& context) {
    return progress::export_progress(context.progress, context.course.id(),
                                     context.profiles().current().name);
}

std::string export_button(ui::Frame& frame, const Context& context, ui::Emphasis emphasis) {
    if (!ui::button(frame, "Export progress", {.emphasis = emphasis})) return {};
    const auto learner = ui::file_name_part(context.profiles().current().name);
    auto name = context.course.id() + "-" + (learner.empty() ? "progress" : learner) + "-" +
                practice::iso_date(context.now().day) + ".json";
    frame.requests().save_file = {
        .name = name, .type = "application/json", .bytes = exported_text(context)};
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
