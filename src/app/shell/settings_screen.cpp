// Theme, text size and use without a network.
#include "app/shell/contents.hpp"
#include "app/shell/offline_section.hpp"
#include "app/shell/page_parts.hpp"
#include "app/shell/preferences.hpp"
#include "progress/keys.hpp"
#include "ui/widgets/choices.hpp"

namespace app {
namespace {

class Settings : public Screen {
public:
    Settings(const Learners& learners, Delivery& delivery)
        : learners_(learners), delivery_(delivery) {}

    [[nodiscard]] std::string title() const override { return "Settings"; }

    void draw(ui::Frame& frame) override {
        const auto column = reading_column(frame);
        page_title(frame, ui::plain(title()));
        {
            const ui::Box card(frame, ui::card_style(frame));
            setting(frame, "Theme", progress::keys::theme, theme_options,
                    chosen_theme(learners_.profiles.progress()));
            frame.gap(22);
            setting(frame, "Text size", progress::keys::text_size, text_size_options,
                    chosen_text_size(learners_.profiles.progress()));
        }
        frame.gap(24);
        ui::paragraph(
            frame,
            ui::plain("This is how the chapters will look. Your browser’s zoom works too, "
                      "and enlarges everything at once."),
            {.style = ui::type::prose});
        offline_section(frame, learners_, delivery_);
    }

private:
    template <typename Options>
    void setting(ui::Frame& frame, const std::string& name, const char* key, const Options& options,
                 std::size_t chosen) const {
        std::vector<std::string> labels;
        labels.reserve(options.size());
        for (const auto& option : options) labels.emplace_back(option.label);
        if (const auto picked = ui::segmented(frame, name, labels, chosen)) {
            learners_.profiles.progress().set(key, std::string(options.at(*picked).id));
        }
    }

    Learners learners_;
    Delivery& delivery_;
};

ScreenPointer open_settings(const Services& from, const Visit& /*visit*/) {
    return std::make_unique<Settings>(from.learners, from.delivery);
}

void update_settings_row(const Services& from, ui::NavigationRow& row) {
    if (from.delivery.update_ready) row.detail = "Update ready";
}

}  // namespace

const ScreenEntry settings_screen{{.name = "settings"},
                                  open_settings,
                                  {"You", "Settings", update_settings_row},
                                  "Light or dark mode, text size, and a download for offline use."};

}  // namespace app
