// The way round the guide: a sidebar on a wide screen, and a top bar with a drawer on a narrow one.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "app/reading/search_results.hpp"
#include "app/shell/menu.hpp"
#include "app/shell/screen.hpp"
#include "app/shell/study.hpp"

namespace app {

class Navigation {
public:
    Navigation(const Learners& learners, SearchResults& search)
        : learners_(learners), search_(search) {}

    /// The room that it takes at the left and at the top of the page.
    static ui::Point inset(const ui::Viewport& viewport, float text_scale);

    static ui::Point bar_inset();

    /// The page's own heading says what it is until it has scrolled away, and then the top bar
    /// does.
    static bool is_past_heading(const ui::Viewport& viewport);

    void draw(ui::Frame& frame, const Menu& menu, const Screen& screen);

    /// With nowhere to go, while the guide asks who is there.
    void draw_bar_alone(ui::Frame& frame) const;
    void arrive(const course::Route& route);

    /// Whether the drawer lies over the page, which is then out of reach.
    [[nodiscard]] bool covers_page() const { return drawer_open_; }

private:
    void draw_top_bar(ui::Frame& frame, const Screen& screen);
    void draw_panel(ui::Frame& frame, bool as_drawer, const Menu& menu);
    void draw_search_field(ui::Frame& frame, bool as_drawer, const course::Route& route);
    void close_drawer();

    Learners learners_;
    SearchResults& search_;
    std::string query_;
    bool drawer_open_ = false;
    bool focus_close_button_ = false;
    bool focus_menu_button_ = false;
};

}  // namespace app
