#include "app/progress/mastery_figure.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "base/decimal.hpp"
#include "practice/mastery.hpp"
#include "ui/plots/figure.hpp"
#include "ui/plots/figure_data.hpp"

namespace app {
namespace {

constexpr float ring_radius = 23;

void draw_ring(ui::Frame& frame, ui::Point centre, double share) {
    constexpr float thickness = 6;
    constexpr int pieces = 48;
    const auto& colours = frame.colours();
    std::vector<ui::Point> arc;
    for (int piece = 0; piece <= pieces; ++piece) {
        const auto angle = static_cast<float>(2 * std::numbers::pi * share * piece / pieces);
        arc.push_back(centre +
                      ui::Point(std::sin(angle), -std::cos(angle)) * frame.scaled(ring_radius));
    }
    frame.painter().ring(centre, frame.scaled(ring_radius) + 0.5F, colours.divider, thickness);
    if (share > 0) frame.painter().line(arc, colours.accent, thickness);
}

std::string describe_mastery(const Study& study) {
    std::string words = "Mastery by chapter and level.";
    for (const auto& chapter : study.course.chapters) {
        const auto total =
            practice::mastery(study.progress, study.course, {.chapter = chapter.id()});
        if (total.items == 0) continue;
        words += " " + chapter.short_title() + ": " + base::percent(total.share(), 0) + " overall.";
    }
    return words;
}

}  // namespace

void mastery_figure(ui::Frame& frame, const Study& study) {
    const auto& chapters = study.course.chapters;
    const float line = ui::figure_label_size(frame, "").y;
    // On a phone each chapter's name goes above its rings, and the levels' names are staggered.
    const bool narrow = frame.width() < frame.scaled(480);
    const float names_width = narrow ? 0 : frame.scaled(110);
    const float column = (frame.width() - names_width) / static_cast<float>(course::levels.size());
    const bool staggered = column < ui::figure_label_size(frame, "Intermediate").x;
    const float header = line * (staggered ? 2.0F : 1.0F) + 6;
    const float name_height = narrow ? line + 6 : 0;
    const float row = name_height + 2 * frame.scaled(ring_radius) + 24;

    ui::Table data{.name = "Mastery"};
    data.add_row({"Chapter"});
    {
        const ui::Figure figure(frame, header + row * static_cast<float>(chapters.size()),
                                describe_mastery(study));
        const auto& rect = figure.rect();
        const auto centre_x = [&](course::Level level) {
            return rect.left + names_width +
                   column * (static_cast<float>(std::to_underlying(level)) + 0.5F);
        };
        for (const auto level : course::levels) {
            const float drop = staggered && std::to_underlying(level) % 2 == 1 ? line : 0;
            figure.label(course::level_name(level), {centre_x(level), rect.top + drop}, {0.5F, 0},
                         frame.colours().muted);
            data.rows.front().push_back(ui::plain(std::string(course::level_name(level))));
        }
        float top = rect.top + header;
        for (const auto& chapter : chapters) {
            const float centre_y = top + (name_height + row) / 2;
            frame.painter().fill({rect.left, top, rect.right, top + 1}, frame.colours().divider);
            figure.label(chapter.short_title(), {rect.left, narrow ? top + line : centre_y},
                         {0, 0.5F}, frame.colours().text, true);
            data.add_row({chapter.short_title()});
            for (const auto level : course::levels) {
                const auto mastery =
                    practice::mastery(study.progress, study.course, {level, chapter.id()});
                const ui::Point centre(centre_x(level), centre_y);
                const auto words = mastery.items == 0 ? "–" : base::percent(mastery.share(), 0);
                const bool begun = mastery.mastered > 0;
                if (mastery.items > 0) draw_ring(frame, centre, mastery.share());
                figure.label(words, centre, {0.5F, 0.5F},
                             begun ? frame.colours().text : frame.colours().muted, begun);
                data.rows.back().push_back(ui::plain(words));
            }
            top += row;
        }
    }
    ui::figure_data(frame, "Mastery", [&] { return data; });
}

}  // namespace app
