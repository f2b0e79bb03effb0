// A lab on a page of its own, with its inputs in the address.
#include "app/labs/lab_view.hpp"
#include "app/shell/routes.hpp"

namespace app {
namespace {

class LabScreen : public Screen {
public:
    LabScreen(const Context& context, const course::LabPlace& place, const course::Route& route)
        : place_(place), view_(*place.block, context.services, route.parameters) {}

    [[nodiscard]] std::string title() const override {
        return "Lab: " + document::plain_text(place_.block->text);
    }

    void draw(ui::Frame& frame) override {
        const auto column = wide_column(frame);
        view_.draw(frame, 1);
        frame.gap(16);
        ui::paragraph(
            frame,
            {{.text = "The ideas behind this lab are in chapter " +
                      std::to_string(place_.chapter->number) + ", under "},
             {.text = place_.section->title(), .link = place_.chapter->address_of(*place_.section)},
             {.text = "."}},
            {.colour = frame.colours().muted});
    }

private:
    course::LabPlace place_;
    lab::LabView view_;
};

}  // namespace

ScreenPointer make_lab_screen(const Context& context, const course::LabPlace& place,
                              const course::Route& route) {
    return std::make_unique<LabScreen>(context, place, route);
}

}  // namespace app
