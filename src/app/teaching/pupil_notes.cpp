#include "app/teaching/pupil_notes.hpp"

#include <map>
#include <vector>

#include "app/shell/page_parts.hpp"
#include "base/text.hpp"
#include "ui/widgets/buttons.hpp"

namespace app {

std::optional<std::string> pupil_notes(ui::Frame& frame, std::span<const practice::Pupil> pupils) {
    std::map<std::string, std::vector<const practice::Pupil*>> by_identity;
    for (const auto& pupil : pupils) {
        if (!pupil.identity.empty()) by_identity[pupil.identity].push_back(&pupil);
        if (pupil.files.size() < 2) continue;
        frame.gap(8);
        ui::caption(frame, pupil.name + " combines " + count_of(pupil.files.size(), "file") + ": " +
                               base::listed(pupil.files) + ".");
    }
    std::optional<std::string> joined;
    for (const auto& [identity, namesakes] : by_identity) {
        if (namesakes.size() < 2) continue;
        const auto& name = namesakes.front()->name;
        std::string words = "Their files have no work in common, so they are counted apart.";
        for (const auto* pupil : namesakes)
            words += " " + pupil->name + " is from " + base::listed(pupil->files) + ".";
        frame.gap(14);
        const ui::Group group(frame, ui::Role::plain, identity);
        const ui::Box box(frame, ui::tinted_style(frame, frame.colours().well));
        ui::paragraph(
            frame,
            ui::led(count_of(namesakes.size(), "pupil") + " are called " + name + ".", words));
        frame.gap(10);
        if (ui::button(frame, "Count as one pupil", {.name = "Count as one pupil: " + name}))
            joined = identity;
    }
    return joined;
}

}  // namespace app
