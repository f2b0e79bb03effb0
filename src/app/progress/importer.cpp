#include "app/progress/importer.hpp"

#include <utility>

#include "app/progress/progress_files.hpp"
#include "app/shell/page_parts.hpp"
#include "base/text.hpp"
#include "practice/drill/standing.hpp"
#include "progress/transfer.hpp"
#include "ui/widgets/file_button.hpp"

namespace app {
namespace {

/// Sentences on what an import changed, each after a space.
std::string changes_made(const progress::Import& result, progress::WorkNouns nouns) {
    const auto& [added, changed, joined] = result.difference;
    std::string words;
    const auto say = [&](const char* before, const std::string& list, const char* after) {
        if (!list.empty()) words += before + list + after;
    };
    say(" Added ", added, ".");
    say(" Updated ", changed, ".");
    say(" Kept both texts of ", joined, " that had been changed in two places.");
    if (result.restored)
        say(" Brought back what was reset since this export: ",
            progress::contents_of(result.reset_here, nouns), ".");
    return words;
}

}  // namespace

Importer::Importer(const Learners& learners) : learners_(learners) {
    for (const auto* lab : learners.course.vocabulary->labs) {
        if (!lab->work_noun.empty()) nouns_.push_back({lab->name, lab->work_noun});
    }
}

bool Importer::draw_button(ui::Frame& frame) {
    const auto chosen =
        ui::file_button(frame, "Import progress", progress_chooser(ui::Choose::one_file));
    if (!chosen || chosen->empty()) return false;
    auto file = open_export(chosen->front(), learners_.course);
    if (!file) {
        refuse(base::quote(base::shorten(chosen->front().name)) + " cannot be used. " +
               file.error());
    } else if (may_be_anothers(*file, learners_.profiles)) {
        ask_about(std::move(*file));
    } else {
        accepted_ = std::move(*file);
    }
    frame.invalidate();
    return true;
}

void Importer::ask_about(progress::File file) {
    offered_contents_ = progress::contents_of(file.log, nouns_);
    may_be_anothers_ = may_be_anothers(file, learners_.profiles);
    offered_ = std::move(file);
    is_new_ = true;
}

void Importer::dismiss() {
    offered_.reset();
    outcome_.clear();
}

void Importer::refuse(const std::string& reason) {
    report("Not imported.", reason + " Your progress has not changed.", ui::Tone::warning);
}

void Importer::report(std::string opening, std::string rest, ui::Tone tone) {
    outcome_ = ui::led(std::move(opening), std::move(rest));
    tone_ = tone;
    is_new_ = true;
    offered_.reset();
    left_out_ = kept_ = {};
    removal_ = {};
}

void Importer::carry_out(progress::File file) {
    auto& profiles = learners_.profiles;
    const bool takes_name = is_unused(profiles);
    // With storage out of reach, there is no telling what the file's resets would remove.
    if (!profiles.has_loaded()) file.log = {file.log.by_key(), {}};
    practice::keep_level(learners_.profiles.progress());
    auto result = progress::import_progress(learners_.profiles.progress(), file, nouns_);

    auto words = changes_made(result, nouns_);
    const bool changed = !words.empty();
    kept_contents_ = progress::contents_of(result.kept, nouns_);
    if (!kept_contents_.empty())
        words += " Kept what the other device had reset or cleared: " + kept_contents_ + ".";
    const auto reset_here = result.restored ? "" : progress::contents_of(result.reset_here, nouns_);
    if (!reset_here.empty()) words += " Left out what was reset earlier: " + reset_here + ".";
    if (words.empty()) words = " You already have everything in it.";
    if (takes_name && profiles.rename_current(file.label.learner))
        words += " This profile is now called “" + profiles.current().name + "”.";

    report(changed ? "Imported." : "Nothing new.", (std::exchange(preface_, "") + words).substr(1),
           changed ? ui::Tone::good : ui::Tone::neutral);
    if (!reset_here.empty()) left_out_ = std::move(result.reset_here);
    if (!kept_contents_.empty()) kept_ = std::move(result.kept);
    has_imported_ = true;
}

void Importer::import_separately(progress::File file) {
    auto& profiles = learners_.profiles;
    if (const auto owner = profiles.named(file.label.learner)) {
        profiles.switch_to(owner->id);
    } else if (const auto added = profiles.add(progress::tidy_name(file.label.learner)); !added) {
        refuse(added.error());
        return;
    }
    preface_ = " Now studying as " + profiles.current().shown_name() + ".";
    accepted_ = std::move(file);
}

void Importer::draw(ui::Frame& frame) {
    if (accepted_ && !learners_.profiles.is_loading()) {
        auto file = std::move(*accepted_);
        accepted_.reset();
        carry_out(std::move(file));
        frame.invalidate();
    }
    const ui::Group group(frame, ui::Role::plain, "import");
    const bool is_new = std::exchange(is_new_, false);
    if (offered_) {
        draw_question(frame, *offered_, is_new);
    } else if (!outcome_.empty()) {
        draw_outcome(frame, is_new);
    }
}

void Importer::draw_question(ui::Frame& frame, progress::File& file, bool is_new) {
    const auto learner = progress::tidy_name(file.label.learner);
    const auto profile = learners_.profiles.current();
    const auto* unnamed = may_be_anothers_ ? "Guest’s" : "yours";
    const auto question = "Add " + (learner.empty() ? "this" : learner + "’s") + " progress to " +
                          (profile.name.empty() ? unnamed : profile.name + "’s") + "?";
    const bool can_separate = may_be_anothers_ && !learner.empty();
    auto rest = "It holds " + (offered_contents_.empty() ? "no work" : offered_contents_) + ".";
    if (may_be_anothers_) rest += " Once mixed, two people’s work cannot be told apart.";
    if (can_separate)
        rest += " Kept separate, it goes into a profile called " + base::quote(learner) + ".";

    const ui::Group group(frame, ui::Role::group, "question", question);
    const auto& colours = frame.colours();
    const ui::Box box(frame, ui::tinted_style(frame, may_be_anothers_ ? colours.second_tint
                                                                      : colours.accent_tint));
    ui::pending_question(frame, question, rest, may_be_anothers_ ? colours.second : ui::no_colour,
                         is_new);
    frame.gap(12);
    const ui::Row row(frame);
    constexpr auto primary = ui::Emphasis::primary;
    const bool declined = ui::button(frame, "Cancel", {.take_focus = is_new}) || frame.dismissed();
    const bool adds =
        ui::button(frame, "Add it", {.emphasis = can_separate ? ui::Emphasis::outlined : primary});
    const bool separates =
        can_separate && ui::button(frame, "Keep it separate", {.emphasis = primary});
    if (!declined && !adds && !separates) return;
    auto decided = std::move(file);
    dismiss();
    lost_focus_ = true;
    if (adds)
        accepted_ = std::move(decided);
    else if (separates)
        import_separately(std::move(decided));
    else
        report("Not imported.", "Your progress has not changed.", ui::Tone::neutral);
}

void Importer::draw_outcome(ui::Frame& frame, bool is_new) {
    auto& node = ui::banner(frame, outcome_, tone_, "Import result");
    node.set("data-silent");
    node.set("tabindex", "-1");
    if (is_new) {
        frame.requests().announce = document::plain_text(outcome_);
        frame.requests().reveal = node.id;
    }
    if (std::exchange(lost_focus_, false)) frame.requests().focus = node.id;
    draw_second_thoughts(frame);
}

void Importer::draw_second_thoughts(ui::Frame& frame) {
    frame.gap(12);
    if (!left_out_.by_key().empty() && ui::button(frame, "Bring back what was reset")) {
        const auto contents = progress::contents_of(left_out_, nouns_);
        learners_.profiles.progress().adopt(left_out_);
        report("Imported.", "Brought back " + contents + ".", ui::Tone::good);
        lost_focus_ = true;
    }
    frame.gap(12);
    if (!kept_.by_key().empty() &&
        removal_.draw(frame,
                      {.action = "Remove it here too…",
                       .question = "Remove what the other device reset?",
                       .consequence = "This removes " + kept_contents_ + ". It cannot be undone.",
                       .accept = "Yes, remove",
                       .decline = "Keep it"})) {
        learners_.profiles.progress().remove(kept_);
        report("Removed", kept_contents_ + ", as on the other device.", ui::Tone::good);
        lost_focus_ = true;
    }
}

}  // namespace app
