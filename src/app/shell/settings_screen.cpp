// Theme, text size and use without a network.
#include "app/shell/offline_section.hpp"
#include "app/shell/preferences.hpp"
#include "app/shell/routes.hpp"
#include "progress/keys.hpp"
#include "ui/widgets/choices.hpp"

namespace app {
namespace {

class Settings : public Screen {
public:
    explicit Settings(const Context& context) : context_(context) {}

    [[nodiscard]] std::string title() const override { return "Settings"; }

    void draw(ui::Frame& frame) override {
        const auto column = reading_column(frame);
        page_title(frame, ui::plain(title()));
        {
            const ui::Box card(frame, ui::card_style(frame));
            setting(frame, "Theme", progress::keys::theme, theme_options,
                    chosen_theme(context_.progress));
            frame.gap(22);
            setting(frame, "Text size", progress::keys::text_size, text_size_options,
                    chosen_text_size(context_.progress));
        }
        frame.gap(24);
        ui::paragraph(
            frame,
            ui::plain("This is how the chapters will look. Your browser’s zoom works too, "
                      "and enlarges everything at once."),
            {.style = ui::type::prose});
        offline_section(frame, context_);
    }

private:
    template <typename Options>
    void setting(ui::Frame& frame, const std::string& name, const char* key, const Options& options,
                 std::size_t chosen) const {
        std::vector<std::string> labels;
        labels.reserve(options.size());
        for (const auto& option : options) labels.emplace_back(option.label);
        if (const auto picked = ui::segmented(frame, name, labels, chosen)) {
            context_.progress.set(key, std::string(options.at(*picked).id));
        }
    }

    Context context_;
};

}  // namespace

ScreenPointer make_settings(const Context& context) { return std::make_unique<Settings>(context); }

}  // namespace app
