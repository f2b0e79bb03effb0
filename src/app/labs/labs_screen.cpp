// All the labs of a course, by chapter.
#include "app/shell/contents.hpp"
#include "app/shell/page_parts.hpp"
#include "ui/widgets/links.hpp"

namespace app {
namespace {

class LabsScreen : public Screen {
public:
    explicit LabsScreen(const course::Course& course) : places_(course.labs()) {}

    [[nodiscard]] std::string title() const override { return "Labs"; }

    void draw(ui::Frame& frame) override {
        const auto column = reading_column(frame);
        page_title(frame, ui::plain(title()));
        explanation(frame,
                    "Each lab lets you try out one idea. It is also in its chapter, beside the "
                    "words that explain it.");
        for (std::span rest(places_); !rest.empty();) {
            const auto* chapter = rest.front().chapter;
            const std::size_t count = std::ranges::count(rest, chapter, &course::LabPlace::chapter);
            frame.gap(28);
            ui::heading(
                frame, 2,
                ui::authored(std::to_string(chapter->number) + ". " + chapter->short_title()),
                ui::type::subheading);
            frame.fixed_gap(10);
            for (const auto& place : rest.first(count)) {
                frame.gap(10);
                ui::link_card(frame, {.address = "#/lab/" + place.block->id,
                                      .overline = place.section->title(),
                                      .title = document::plain_text(place.block->text),
                                      .is_authored = true});
            }
            rest = rest.subspan(count);
        }
    }

private:
    std::vector<course::LabPlace> places_;
};

/// It gives way to a page of the course's own with that address.
bool offers_labs(const course::Course& course) {
    const auto has_lab = [](const course::Page& chapter) {
        return std::ranges::any_of(chapter.sections, [](const auto& section) {
            return std::ranges::any_of(section.blocks,
                                       [](const auto& block) { return block.is_callout("lab"); });
        });
    };
    return std::ranges::any_of(course.chapters, has_lab) &&
           course::find_by_id(course.references, "labs") == nullptr;
}

ScreenPointer open_labs(const Services& from, const Visit& /*visit*/) {
    return std::make_unique<LabsScreen>(from.study.course);
}

}  // namespace

const ScreenEntry labs_screen{{.name = "labs", .is_offered = offers_labs},
                              open_labs,
                              {"Practise", "Labs"},
                              "Every lab and simulation."};

}  // namespace app
