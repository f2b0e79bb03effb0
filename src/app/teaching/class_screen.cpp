// A class at a glance, from pupils' exported files. Nothing here is stored.
#include <algorithm>
#include <utility>

#include "app/progress/mistake_item.hpp"
#include "app/progress/progress_files.hpp"
#include "app/reading/tallies.hpp"
#include "app/shell/contents.hpp"
#include "app/shell/page_parts.hpp"
#include "app/teaching/class_papers.hpp"
#include "app/teaching/class_work.hpp"
#include "app/teaching/pupil_notes.hpp"
#include "base/decimal.hpp"
#include "base/text.hpp"
#include "practice/classroom.hpp"
#include "ui/widgets/csv.hpp"
#include "ui/widgets/file_button.hpp"

namespace app {
namespace {

constexpr std::size_t class_mistakes_listed = 8;

class ClassScreen : public Screen {
public:
    ClassScreen(const course::Course& course, practice::Classroom& classroom)
        : course_(course), classroom_(classroom) {
        take_stock();
    }

    [[nodiscard]] std::string title() const override { return "Class overview"; }

    void draw(ui::Frame& frame) override {
        const auto column = wide_column(frame);
        if (pupils_.empty()) {
            page_title(frame, ui::plain(title()));
        } else {
            printable_title(frame, ui::plain(title()));
        }
        if (!frame.on_paper()) draw_files(frame);
        if (pupils_.empty()) return;
        frame.gap(24);
        draw_counts(frame);
        papers_.draw(frame);
        draw_mastery(frame);
        class_work(frame, pupils_);
        draw_mistakes(frame);
    }

private:
    void take_stock() {
        pupils_ = classroom_.pupils();
        mistakes_ = classroom_.mistakes();
        papers_.take_stock(pupils_);
        average_ = {.name = "Class average",
                    .chapter_mastery = std::vector(course_.chapters.size(), 0.0)};
        for (const auto& pupil : pupils_) {
            const auto count = static_cast<double>(pupils_.size());
            average_.mastery += pupil.mastery / count;
            for (std::size_t chapter = 0; chapter < pupil.chapter_mastery.size(); ++chapter)
                average_.chapter_mastery[chapter] += pupil.chapter_mastery[chapter] / count;
        }
    }

    void open_files(ui::Frame& frame, const ui::ChosenFiles& files) {
        refused_.clear();
        for (const auto& chosen : files) {
            if (auto file = open_export(chosen, course_)) {
                classroom_.add(chosen.name, std::move(*file));
            } else {
                refused_.push_back(ui::led(
                    base::quote(base::shorten(chosen.name)) + " was left out.", file.error()));
            }
        }
        take_stock();
        frame.requests().announce =
            "Opened " + out_of(files.size() - refused_.size(), files.size()) +
            " files. The class has " + count_of(pupils_.size(), "pupil") + ".";
    }

    void draw_files(ui::Frame& frame) {
        const ui::Group group(frame, ui::Role::plain, "files");
        {
            const ui::Column prose(frame, frame.flow.left,
                                   std::min(frame.flow.right, frame.flow.left + frame.scaled(660)));
            ui::paragraph(frame,
                          {{.text = "Pupils get a file to send you when they hand in a "},
                           course_.lacks("assign")
                               ? document::Span{.text = "paper"}
                               : document::Span{.text = "paper that you set", .link = "#/assign"},
                           {.text = ", or when they export their "},
                           {.text = "progress", .link = "#/progress"},
                           {.text = ". Open the files here, all at once. They stay in this tab, "
                                    "and your own progress is not touched."}},
                          {.style = ui::type::prose});
        }
        frame.gap(18);
        {
            const ui::Row row(frame, 20);
            const auto files = ui::file_button(
                frame, "Open pupils’ files", progress_chooser(ui::Choose::several_files),
                {.emphasis = pupils_.empty() ? ui::Emphasis::primary : ui::Emphasis::outlined,
                 .take_focus = std::exchange(just_closed_, false)});
            if (files) open_files(frame, *files);
            if (!pupils_.empty() &&
                ui::button(frame, "Close all files", {.emphasis = ui::Emphasis::quiet})) {
                classroom_.clear();
                refused_.clear();
                take_stock();
                just_closed_ = true;
            }
        }
        for (const auto& words : refused_) alert(frame, words);
    }

    void draw_counts(ui::Frame& frame) const {
        std::size_t answers = 0;
        for (const auto& pupil : pupils_) answers += pupil.answers;
        const float width = third_width(frame);
        const ui::Row row(frame, 8);
        ui::result(frame, "Pupils", std::to_string(pupils_.size()), width);
        ui::result(frame, "Average mastery", shown_share(average_.mastery), width);
        ui::result(frame, "Answers", base::count(static_cast<double>(answers)), width);
    }

    [[nodiscard]] ui::Table mastery_table() const {
        ui::Table table{.name = "Class mastery"};
        std::vector<std::string> header{"Pupil", "Overall"};
        for (const auto& chapter : course_.chapters) header.push_back(chapter.short_title());
        header.insert(header.end(), {"Answers", "Exported"});
        table.add_row(header);
        table.shades.emplace_back();
        for (const auto& pupil : pupils_) {
            table.add_row(cells_of(pupil));
            auto& shades = table.shades.emplace_back(2, 0.0);
            shades.insert(shades.end(), pupil.chapter_mastery.begin(), pupil.chapter_mastery.end());
        }
        return table;
    }

    /// A dash where there is nothing to master, since 0% would read as a failure.
    [[nodiscard]] std::string shown_share(double share, const std::string& chapter = {}) const {
        return has_practice(course_, {.chapter = chapter}) ? base::percent(share, 0) : "–";
    }

    [[nodiscard]] std::vector<std::string> cells_of(const practice::Pupil& pupil) const {
        std::vector<std::string> cells{pupil.name, shown_share(pupil.mastery)};
        const auto& chapters = course_.chapters;
        for (std::size_t index = 0; index < chapters.size(); ++index)
            cells.push_back(shown_share(pupil.chapter_mastery[index], chapters[index].id()));
        cells.push_back(&pupil == &average_ ? "–"
                                            : base::count(static_cast<double>(pupil.answers)));
        cells.push_back(
            pupil.exported == 0 ? "–" : practice::iso_date(practice::local_day(pupil.exported)));
        return cells;
    }

    void draw_mastery(ui::Frame& frame) {
        section_title(frame, ui::plain("Mastery"));
        explanation(
            frame,
            "The share of each chapter’s questions and cards that a pupil got right the last time "
            "they tried them. What they have not tried counts as not mastered.");
        auto table = mastery_table();
        table.marked_row = table.rows.size();
        table.add_row(cells_of(average_));
        ui::table(frame, table);
        if (const auto namesakes = pupil_notes(frame, pupils_)) {
            classroom_.join(*namesakes);
            take_stock();
            frame.requests().announce = "The class has " + count_of(pupils_.size(), "pupil") + ".";
        }
        frame.gap(14);
        // The average is left to the spreadsheet, where a row of totals would upset sorting.
        if (ui::button(frame, "Save as CSV", {.name = "Save as CSV: mastery"}))
            frame.requests().save_file = ui::csv_file(mastery_table(), 1);
    }

    [[nodiscard]] ui::Table mistakes_table() const {
        ui::Table table{.name = "Class mistakes"};
        table.add_row({"Question", "Feedback", "Who", "Pupils", "Times"});
        for (const auto& [mistake, pupils] : mistakes_) {
            table.add_row({document::plain_text(mistake.item->title),
                           document::plain_text(mistake.diagnosis), base::listed(pupils),
                           std::to_string(pupils.size()), std::to_string(mistake.times)});
        }
        return table;
    }

    void draw_mistakes(ui::Frame& frame) const {
        section_title(frame, ui::plain("Commonest mistakes"));
        if (mistakes_.empty()) {
            explanation(frame,
                        "Nobody has made a mistake that the drill or multiple choice can name.");
            return;
        }
        explanation(
            frame,
            "Those that most pupils made come first, each with the feedback that they were given.");
        {
            const ui::Group list(frame, ui::Role::numbers, "mistakes", "Commonest mistakes");
            for (const auto& [mistake, pupils] :
                 std::span(mistakes_).first(std::min(mistakes_.size(), class_mistakes_listed))) {
                mistake_item(frame, mistake, pupils);
            }
        }
        frame.gap(18);
        if (ui::button(frame, "Save as CSV", {.name = "Save as CSV: mistakes"}))
            frame.requests().save_file = ui::csv_file(mistakes_table(), 3);
    }

    const course::Course& course_;
    practice::Classroom& classroom_;
    std::span<const practice::Pupil> pupils_;
    ClassPapers papers_{course_};
    practice::Pupil average_;
    std::vector<practice::ClassMistake> mistakes_;
    std::vector<ui::Text> refused_;
    bool just_closed_ = false;
};

ScreenPointer open_class(const Services& from, const Visit& /*visit*/) {
    return std::make_unique<ClassScreen>(from.study.course, from.classroom);
}

}  // namespace

const ScreenEntry class_screen{{.name = "class"},
                               open_class,
                               {.label = "See your class", .under = "teach"},
                               "Pupils’ marks for homework, with their mastery and mistakes."};

}  // namespace app
