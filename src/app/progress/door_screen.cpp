#include "app/progress/door_screen.hpp"

#include <utility>

#include "app/progress/name_form.hpp"
#include "app/shell/page_parts.hpp"
#include "base/text.hpp"
#include "ui/widgets/buttons.hpp"

namespace app {
namespace {

class Door : public Screen {
public:
    explicit Door(const Learners& learners)
        : learners_(learners), deleted_(learners.profiles.deleted()) {}

    [[nodiscard]] std::string title() const override { return "Who is studying?"; }

    void draw(ui::Frame& frame) override {
        auto& profiles = learners_.profiles;
        const auto column = reading_column(frame);
        page_title(frame, ui::plain(title()), learners_.course.home.title());
        if (deleted_) draw_deletion(frame, *deleted_);
        explanation(frame, "Choose your name, so that your work goes into your own profile.");
        frame.gap(20);
        {
            const ui::Group group(frame, ui::Role::group, "profiles", "Profiles");
            const ui::Row row(frame);
            for (const auto& profile : profiles.all()) {
                const auto key = "profile " + profile.id;
                if (ui::button(frame, profile.shown_name(), {.key = key}))
                    profiles.switch_to(profile.id);
            }
        }
        section_title(frame, ui::plain("Someone new"));
        if (adding_.draw(frame)) adding_.accepts(profiles.add(adding_.text));
    }

private:
    void draw_deletion(ui::Frame& frame, const std::string& name) {
        const auto words = name.empty() ? "The profile that was open in this tab is no longer here."
                                        : base::quote(name) + " has been deleted.";
        auto& result = ui::banner(frame, ui::plain(words), ui::Tone::neutral, "Profile result");
        result.set("tabindex", "-1");
        if (std::exchange(is_new_, false)) frame.requests().focus = result.id;
        frame.gap(20);
    }

    Learners learners_;
    std::optional<std::string> deleted_;
    NameForm adding_ = NameForm::for_new_profile();
    bool is_new_ = true;
};

}  // namespace

ScreenPointer make_door(const Learners& learners) { return std::make_unique<Door>(learners); }

}  // namespace app
