#include "app/shell/not_found_screen.hpp"

#include "app/shell/page_parts.hpp"
#include "base/text.hpp"
#include "ui/widgets/buttons.hpp"

namespace app {
namespace {

class NotFound : public Screen {
public:
    explicit NotFound(const course::Route& route) : address_(course::to_address(route)) {}

    [[nodiscard]] std::string title() const override { return "Page not found"; }

    void draw(ui::Frame& frame) override {
        const auto column = reading_column(frame);
        page_title(frame, ui::plain(title()));
        ui::paragraph(
            frame,
            ui::plain("This guide has nothing at " + base::quote(base::shorten(address_)) +
                      ". The link may have been mistyped or cut short."),
            {.style = ui::type::prose});
        frame.gap(20);
        ui::link_button(frame, "Go to the home page", "#/", {.emphasis = ui::Emphasis::primary});
    }

private:
    std::string address_;
};

}  // namespace

ScreenPointer make_not_found(const course::Route& route) {
    return std::make_unique<NotFound>(route);
}

}  // namespace app
