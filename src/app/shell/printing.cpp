#include "app/shell/printing.hpp"

#include <utility>

#include "ui/frame/layout.hpp"
#include "ui/widgets/labels.hpp"

namespace app {

void draw_on_paper(Screen& screen, const std::string& course_title, ui::Surface& surface,
                   ui::Paper& paper) {
    // Outlines at the edge need a little room, and a high density keeps them from being snapped.
    constexpr float edge = 2;
    const auto viewport =
        std::exchange(surface.viewport, {.size = {ui::Paper::width, 1}, .density = 4});
    const auto hovered = std::exchange(surface.hovered, 0);
    auto requests = surface.requests;
    surface.paper = &paper;
    {
        ui::Frame frame(surface, {}, 0);
        // The same nodes as on screen, so that widgets find what they remember, such as open data.
        const ui::Group main(frame, ui::Role::main);
        const ui::Column column(frame, edge, ui::Paper::width - edge);
        if (screen.title() != course_title) {
            ui::caption(frame, course_title);
            frame.gap(4);
            ui::divider(frame);
            frame.gap(28);
        }
        const ui::Group page(frame, ui::Role::plain, screen.title());
        screen.draw(frame);
    }
    surface.paper = nullptr;
    surface.requests = std::move(requests);
    surface.hovered = hovered;
    surface.viewport = viewport;
}

}  // namespace app
