#pragma once

#include <memory>
#include <span>
#include <string>
#include <string_view>

#include "app/labs/lab.hpp"
#include "app/shell/delivery.hpp"
#include "course/course.hpp"
#include "course/route.hpp"
#include "practice/calendar.hpp"
#include "ui/frame/layout.hpp"

namespace practice {
class Classroom;
}

namespace app {

class SearchResults;
class Timekeeper;

struct Context {
    const course::Course& course;
    const lab::Services& services;
    progress::Store& progress;
    SearchResults& search;
    Delivery& delivery;
    practice::Classroom& classroom;  ///< outlives its screen, so that Back returns to it
    const Timekeeper& timekeeper;

    [[nodiscard]] progress::Profiles& profiles() const { return *services.profiles; }

    [[nodiscard]] practice::Moment now() const {
        const auto time = progress.now();
        return {time, services.local_day(time)};
    }
};

/// What one route shows. It lives for as long as the learner stays there.
class Screen {
public:
    Screen() = default;
    Screen(const Screen&) = delete;
    Screen& operator=(const Screen&) = delete;
    virtual ~Screen() = default;

    [[nodiscard]] virtual std::string title() const = 0;
    virtual void draw(ui::Frame& frame) = 0;

    /// Whether it should be made again, now that more is known.
    [[nodiscard]] virtual bool is_stale() const { return false; }

    /// The heading to land on, from the last frame, if it is not the first one.
    [[nodiscard]] virtual const ui::Node* landing() const { return nullptr; }

    /// Comes before a frame's first pass, so that what scrolling changes needs no second one.
    virtual void follow_scroll(const ui::Viewport& /*view*/) {}

    /// The id of the section being read.
    [[nodiscard]] virtual std::string_view current_section() const { return {}; }
};

using ScreenPointer = std::unique_ptr<Screen>;

/// About 70 characters of prose.
ui::Column reading_column(ui::Frame& frame);
ui::Column wide_column(ui::Frame& frame);

const ui::Node& page_title(ui::Frame& frame, const ui::Text& title, std::string overline = {});

/// A page's title with a Print button beside it.
void printable_title(ui::Frame& frame, const ui::Text& title, std::string overline = {});
const ui::Node& section_title(ui::Frame& frame, const ui::Text& title);

/// Quiet words under a section's title.
void explanation(ui::Frame& frame, std::string words);

/// A warning that screen readers announce when it appears.
void alert(ui::Frame& frame, const ui::Text& words);

/// The width at which three results share a line, if they can.
float third_width(const ui::Frame& frame);

/// "1 card", "3 cards"
std::string count_of(std::size_t number, std::string_view noun);

/// "Ann, Ben"
std::string with_commas(std::span<const std::string> names);

/// "3 of 9"
std::string out_of(std::size_t part, std::size_t whole);

}  // namespace app
