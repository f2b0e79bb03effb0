// For teachers: previewing a course of their own, and handing it out.
#include <span>
#include <utility>

#include "app/shell/contents.hpp"
#include "app/shell/delivery_view.hpp"
#include "app/shell/page_parts.hpp"
#include "app/teaching/course_folder.hpp"
#include "course/check.hpp"
#include "course/folder/pack.hpp"
#include "course/likeness.hpp"
#include "ui/widgets/file_button.hpp"
#include "ui/widgets/links.hpp"

namespace app {
namespace {

std::string contents_of(const course::Course& course) {
    const auto questions =
        course.items("drill").size() + course.items("quiz").size() + course.items("written").size();
    return count_of(course.chapters.size(), "chapter") + " · " +
           count_of(course.labs().size(), "lab") + " · " + count_of(questions, "question") + " · " +
           count_of(course.items("cards").size(), "card");
}

void list_problems(ui::Frame& frame, std::span<const base::Problem> problems) {
    frame.gap(16);
    const ui::Group list(frame, ui::Role::bullets, "problems", "Problems");
    for (const auto& [file, line, message] : problems) {
        ui::paragraph(frame, ui::led(file + ":" + std::to_string(line) + ":", message),
                      {.role = ui::Role::item});
        frame.gap(12);
    }
}

const char* invitation(const Delivery& delivery) {
    if (delivery.previewing)
        return "You are previewing your course. When you have changed its files, open the folder "
               "again.";
    if (delivery.has_author())
        return "You are previewing your course. When you have changed its files, reload the page.";
    return "This guide can carry a course of your own. Open a folder of Markdown notes here to see "
           "it as your pupils will, and save it as one file to hand out. The starter course shows "
           "how to add live numbers, labs and questions.";
}

class TeachScreen : public Screen {
public:
    TeachScreen(const course::Course& course, Delivery& delivery)
        : course_(course), delivery_(delivery) {}

    [[nodiscard]] std::string title() const override { return "For teachers"; }

    void draw(ui::Frame& frame) override {
        const auto column = reading_column(frame);
        page_title(frame, ui::plain(title()));
        draw_own_course(frame);
        section_title(frame, ui::plain("With a class"));
        const ui::Group links(frame, ui::Role::plain, "class");
        const auto card = [&](const char* address, const char* name, const char* detail) {
            ui::link_card(frame, {.address = address, .title = name, .detail = detail});
            frame.gap(12);
        };
        if (!course_.lacks("assign"))
            card("#/assign", "Set a paper",
                 "Homework or a test, by link, on paper or through a learning platform.");
        if (!course_.items("drill").empty())
            card("#/worksheet", "Print a worksheet", "Fresh questions, with an answer key.");
        card("#/class", "See your class",
             "Marks, mastery and mistakes, from the files that pupils send you.");
        card("#/settings", "Hand out this guide", "Download it as one file that needs no network.");
        draw_platform(frame);
    }

private:
    struct Opened {
        course::Course course;
        std::vector<base::Problem> problems;
        std::string pack;
    };

    void draw_platform(ui::Frame& frame) const {
        section_title(frame, ui::plain("In a learning platform"));
        explanation(frame,
                    "Moodle, Canvas and Blackboard take this whole course as SCORM 1.2. Each "
                    "pupil’s score is the share of it that they have read and mastered.");
        if (ui::button(frame, "Save as SCORM package")) delivery_.ask(scorm_errand(course_));
        errand_failure(frame, delivery_, Errand::Kind::save_scorm);
    }

    void draw_own_course(ui::Frame& frame) {
        ui::paragraph(frame, ui::plain(invitation(delivery_)), {.style = ui::type::prose});
        frame.gap(20);
        draw_folder_buttons(frame);

        // The page reloads into a course that was opened. Where it cannot, this is all there is.
        if (opened_ && !delivery_.is_busy_with(Errand::Kind::open_preview)) {
            errand_failure(frame, delivery_, Errand::Kind::open_preview);
            if (!delivery_.failure_of(Errand::Kind::open_preview).empty()) shown_here_ = true;
        }
        if (opened_ && shown_here_) {
            draw_report(frame, opened_->course, opened_->problems, opened_->pack);
        } else if (delivery_.has_author() && !opened_ && !folder_ && refusal_.empty()) {
            draw_report(frame, course_, delivery_.problems(course_), {});
        }
    }

    void draw_folder_buttons(ui::Frame& frame) {
        {
            const ui::Row row(frame);
            const auto emphasis =
                delivery_.has_author() ? ui::Emphasis::outlined : ui::Emphasis::primary;
            if (auto chosen = ui::file_button(frame, "Open a course folder",
                                              course_folder_chooser(), {.emphasis = emphasis})) {
                open(frame, std::move(*chosen));
            }
            errand_button(frame, course_, delivery_, "Download the starter course",
                          Errand::Kind::save_starter);
        }
        frame.gap(10);
        ui::caption(frame,
                    "Your browser may call this an upload, but the files stay on this device.");
        errand_failure(frame, delivery_, Errand::Kind::save_starter);
        if (!refusal_.empty()) alert(frame, ui::led("That folder could not be opened.", refusal_));
    }

    void draw_report(ui::Frame& frame, const course::Course& course,
                     std::span<const base::Problem> problems, const std::string& pack) const {
        frame.gap(24);
        const ui::Group region(frame, ui::Role::region, "report", "Your course");
        const ui::Box card(frame, ui::card_style(frame));
        ui::heading(frame, 2, ui::plain(course.home.title()), ui::type::subheading);
        frame.gap(4);
        ui::caption(frame, contents_of(course));
        frame.gap(16);
        {
            const ui::Row row(frame);
            if (ui::button(frame, "Save as one file", {.emphasis = ui::Emphasis::primary})) {
                auto errand = one_file_errand(course);
                errand.pack = pack;
                delivery_.ask(std::move(errand));
            }
            if (pack.empty()) ui::link_button(frame, "Read the course", "#/");
            if (pack.empty() && delivery_.previewing) {
                errand_button(frame, course_, delivery_, "Close the preview",
                              Errand::Kind::close_preview, ui::Emphasis::quiet);
            }
        }
        frame.gap(10);
        ui::caption(frame,
                    "Pupils who have an earlier file should export their progress from it, since "
                    "a new one may start empty.");
        errand_failure(frame, delivery_, Errand::Kind::save_one_file);
        errand_failure(frame, delivery_, Errand::Kind::close_preview);
        frame.gap(16);
        if (problems.empty()) {
            ui::banner(frame, ui::led("No problems found.", "It is ready to hand out."),
                       ui::Tone::good, "Course check");
            return;
        }
        ui::banner(frame,
                   ui::led(count_of(problems.size(), "problem") + " found.",
                           "Each starts with its file and line."),
                   ui::Tone::warning, "Course check");
        list_problems(frame, problems);
    }

    void open(ui::Frame& frame, ui::ChosenFiles chosen) {
        opened_.reset();
        shown_here_ = false;
        const bool is_rest = folder_ && !chosen.empty() && chosen.front().folder.empty();
        auto folder = std::exchange(folder_, std::nullopt).value_or(CourseFolder());
        if (!is_rest) folder = {};
        auto course = folder.add(std::move(chosen)).and_then([&] {
            return open_course(course::views_of(folder.files), *course_.vocabulary);
        });
        refusal_ = course.error_or("");
        if (!course) return;
        if (auto rest = folder.rest_for(*course)) {
            frame.requests().choose_files = std::move(rest);
            folder_ = std::move(folder);
            return;
        }
        // A revised folder keeps the id that it had, in what is handed out too.
        if (!course->has_written_id)
            folder.files[course::id_file] = course->home.heading.id =
                course::recognise(*course, delivery_.known_courses).name;
        auto problems = course::check_course(*course);
        opened_ = {std::move(*course), std::move(problems),
                   course::pack(course::views_of(folder.files))};
        delivery_.ask({.kind = Errand::Kind::open_preview,
                       .id = opened_->course.id(),
                       .pack = opened_->pack});
    }

    const course::Course& course_;
    Delivery& delivery_;
    std::optional<CourseFolder> folder_;  ///< while its linked files are being read
    std::optional<Opened> opened_;
    bool shown_here_ = false;
    std::string refusal_;
};

ScreenPointer open_teach(const Services& from, const Visit& /*visit*/) {
    return std::make_unique<TeachScreen>(from.study.course, from.delivery);
}

}  // namespace

const ScreenEntry teach_screen{{.name = "teach"},
                               open_teach,
                               {"You", "For teachers"},
                               "Open your own notes as a course, or save a SCORM package."};

}  // namespace app
