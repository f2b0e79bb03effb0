// Named profiles, for learners who share a browser.
#include <utility>

#include "app/progress/name_form.hpp"
#include "app/shell/contents.hpp"
#include "app/shell/page_parts.hpp"
#include "base/text.hpp"
#include "progress/difference.hpp"
#include "ui/widgets/choices.hpp"
#include "ui/widgets/confirmation.hpp"

namespace app {
namespace {

class ProfilesScreen : public Screen {
public:
    explicit ProfilesScreen(progress::Profiles& profiles) : profiles_(profiles) {}

    [[nodiscard]] std::string title() const override { return "Profiles"; }

    void draw(ui::Frame& frame) override {
        const auto column = reading_column(frame);
        page_title(frame, ui::plain(title()));
        if (profiles_.platform_copy) {
            ui::paragraph(
                frame,
                ui::plain("Your learning platform says who you are, and everyone who uses it here "
                          "has a profile of their own. It keeps your score and your latest papers. "
                          "The rest of your progress stays in this browser."),
                {.style = ui::type::prose});
            return;
        }
        ui::paragraph(
            frame,
            ui::plain(
                "If you share this computer, give everyone a profile. Each has its own "
                "progress and settings. There are no passwords, and nothing leaves this browser."),
            {.style = ui::type::prose});
        frame.gap(20);
        draw_choice(frame);
        if (frame.on_paper()) return;
        draw_outcome(frame);
        section_title(frame, ui::plain("Someone new"));
        if (adding_.draw(frame) && adding_.accepts(profiles_.add(adding_.text))) {
            adding_.show("");
            tell_fresh_start(frame);
        }
        draw_current(frame);
    }

private:
    void draw_choice(ui::Frame& frame) {
        const ui::Box card(frame, ui::card_style(frame));
        const std::string question = "Who is studying?";
        ui::paragraph(frame, ui::plain(question),
                      {.style = ui::type::control.bold(), .role = ui::Role::text})
            .set("aria-hidden", "true");
        frame.gap(4);
        const ui::Group group(frame, ui::Role::radio_group, "profiles", question);
        for (const auto& profile : profiles_.all()) {
            if (ui::radio(
                    frame, "profile " + profile.id, ui::plain(profile.shown_name()),
                    {.group = group.node().id, .chosen = profile.id == profiles_.current().id})) {
                switch_to(frame, profile);
            }
        }
    }

    void draw_outcome(ui::Frame& frame) {
        if (outcome_.empty()) return;
        frame.gap(14);
        auto& result = ui::banner(frame, ui::plain(outcome_), ui::Tone::good, "Profile result");
        result.set("data-silent");
        result.set("tabindex", "-1");
        if (std::exchange(lost_focus_, false))
            frame.requests().focus = frame.requests().reveal = result.id;
        if (!took_guests_work_) return;
        frame.gap(10);
        if (ui::button(frame, "That work is not mine") && profiles_.start_afresh_under_own_name()) {
            tell_fresh_start(frame);
            lost_focus_ = true;
        }
    }

    void submit_name(ui::Frame& frame, const progress::Profile& profile) {
        const auto typed = progress::tidy_name(renaming_.text);
        const auto known = profiles_.named(typed);
        // The next person at the computer may be typing their name to sign in.
        if (known ? known->id != profile.id : !profile.name.empty() && !typed.empty()) {
            asking_about_ = typed;
            question_is_new_ = true;
            return;
        }
        rename(frame);
        if (profile.name.empty() && !profiles_.current().name.empty() &&
            !progress::contents_of(profiles_.progress().log()).empty()) {
            tell(frame, outcome_ + " It keeps the work that was done as Guest.");
            took_guests_work_ = lost_focus_ = true;
        }
    }

    void rename(ui::Frame& frame) {
        if (renaming_.accepts(profiles_.rename_current(renaming_.text)))
            tell(frame, "This profile is now called " + profiles_.current().name + ".");
    }

    void ask_who(ui::Frame& frame, const progress::Profile& profile) {
        const auto known = profiles_.named(asking_about_);
        const auto question = known ? "Are you " + known->shown_name() + "?"
                                    : "Is " + base::shorten(asking_about_) + " someone new?";
        const ui::Group group(frame, ui::Role::group, "who", question);
        const ui::Box box(frame, ui::tinted_style(frame, frame.colours().accent_tint));
        const bool is_new = std::exchange(question_is_new_, false);
        const auto* other_way = known ? " You have a profile of your own."
                                      : " Renaming it keeps that work under the new name.";
        ui::pending_question(
            frame, question,
            "This profile holds the work of " + profile.shown_name() + "." + other_way,
            ui::no_colour, is_new);
        frame.gap(12);
        const ui::Row row(frame);
        const bool is_other = ui::button(frame, known ? "Go to my profile" : "Start my own profile",
                                         {.emphasis = ui::Emphasis::primary, .take_focus = is_new});
        const bool renames = !known && ui::button(frame, "Rename this profile");
        const bool cancels =
            ui::button(frame, "Cancel", {.emphasis = ui::Emphasis::quiet}) || frame.dismissed();
        if (is_new) frame.requests().reveal = group.node().id;
        if (!is_other && !renames && !cancels) return;
        if (is_other && known) {
            switch_to(frame, *known);
        } else if (is_other) {
            if (renaming_.accepts(profiles_.add(renaming_.text))) tell_fresh_start(frame);
        } else if (renames) {
            rename(frame);
        } else {
            renaming_.show(profile.name);
            tell(frame, "Still studying as " + profile.shown_name() + ".");
        }
        asking_about_.clear();
        lost_focus_ = true;
    }

    void draw_current(ui::Frame& frame) {
        const auto profile = profiles_.current();
        if (!shown_ || shown_->id != profile.id || shown_->name != profile.name) {
            shown_ = profile;
            renaming_.show(profile.name);
            asking_about_.clear();
            deletion_ = {};
        }
        section_title(frame, ui::plain("This profile"));
        if (!asking_about_.empty()) {
            ask_who(frame, profile);
            return;
        }
        if (renaming_.draw(frame)) submit_name(frame, profile);
        if (profile.id.empty()) return;
        frame.gap(10);
        if (deletion_.draw(
                frame,
                {.action = "Delete this profile…",
                 .emphasis = ui::Emphasis::quiet,
                 .question = "Delete " + base::quote(profile.name) + "?",
                 .consequence = "This removes all its progress and answers. It cannot be undone.",
                 .accept = "Yes, delete",
                 .decline = "Keep it"})) {
            profiles_.remove(profile.id);
        }
    }

    void switch_to(ui::Frame& frame, const progress::Profile& profile) {
        profiles_.switch_to(profile.id);
        tell(frame, "Now studying as " + profile.shown_name() + ".");
    }

    void tell_fresh_start(ui::Frame& frame) {
        tell(frame, "Now studying as " + profiles_.current().name + ", with a fresh start.");
    }

    void tell(ui::Frame& frame, std::string words) {
        took_guests_work_ = false;
        frame.requests().announce = outcome_ = std::move(words);
    }

    progress::Profiles& profiles_;
    std::optional<progress::Profile> shown_;  ///< in the form that renames it
    NameForm renaming_{"Your name", "Save name"};
    NameForm adding_ = NameForm::for_new_profile();
    std::string asking_about_;  ///< a name that may be someone else's
    ui::Confirmation deletion_;
    std::string outcome_;
    bool question_is_new_ = false;
    bool took_guests_work_ = false;
    bool lost_focus_ = false;
};

ScreenPointer open_profiles(const Services& from, const Visit& /*visit*/) {
    return std::make_unique<ProfilesScreen>(from.learners.profiles);
}

void update_profiles_row(const Services& from, ui::NavigationRow& row) {
    const auto& profiles = from.learners.profiles;
    if (profiles.all().size() > 1 || !profiles.current().name.empty())
        row.label = "Profile: " + base::shorten(profiles.current().shown_name());
}

}  // namespace

const ScreenEntry profiles_screen{{.name = "profiles"},
                                  open_profiles,
                                  {"You", "Profiles", update_profiles_row},
                                  "Keep people apart on a shared computer."};

}  // namespace app
