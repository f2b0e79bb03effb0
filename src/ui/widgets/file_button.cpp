#include "ui/widgets/file_button.hpp"

#include <utility>

namespace ui {

std::optional<ChosenFiles> file_button(Frame& frame, std::string_view label,
                                       const FileChooser& chooser, const ButtonOptions& options) {
    auto& surface = frame.surface();
    const Id id = frame.id_for(options.key.empty() ? label : options.key);
    if (button(frame, label, options)) {
        frame.requests().choose_files = chooser;
        surface.awaiting_files = id;
    }
    if (surface.awaiting_files != id || !surface.chosen_files) return std::nullopt;
    frame.invalidate();
    return std::exchange(surface.chosen_files, std::nullopt);
}

}  // namespace ui
