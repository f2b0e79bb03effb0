// A lab on a page of its own, with its inputs in the address.
#include "app/labs/lab_view.hpp"
#include "app/shell/contents.hpp"
#include "app/shell/page_parts.hpp"

namespace app {
namespace {

class LabScreen : public Screen {
public:
    LabScreen(const lab::Maker& labs, progress::Store& progress, const course::LabPlace& place,
              const course::Route& route)
        : place_(place), view_(*place.block, labs, progress, route.parameters) {}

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
             {.text = place_.section->title().ends_with('?') ? "" : "."}},
            {.colour = frame.colours().muted});
    }

private:
    course::LabPlace place_;
    lab::LabView view_;
};

std::optional<course::LabPlace> find_lab(const course::Course& course, const course::Route& route) {
    for (const auto& place : course.labs()) {
        if (place.block->id == route.part(1)) return place;
    }
    return std::nullopt;
}

ScreenPointer open_lab(const Services& from, const Visit& visit) {
    const auto place = find_lab(from.study.course, visit.route);
    if (!place) return nullptr;
    return std::make_unique<LabScreen>(from.labs, from.study.progress, *place, visit.route);
}

bool lab_link_is_sound(const course::Route& route, const course::Course& course) {
    return course.lost_a_chapter || find_lab(course, route).has_value();
}

}  // namespace

const ScreenEntry lab_screen{
    {.name = "lab", .leads_somewhere = lab_link_is_sound}, open_lab, {.under = "labs"}};

}  // namespace app
