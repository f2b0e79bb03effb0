// The way round the guide: a sidebar on a wide screen, and a top bar with a drawer on a narrow one.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "app/reading/tallies.hpp"
#include "app/shell/screen.hpp"
#include "ui/frame/memo.hpp"

namespace app {

class Navigation {
public:
    explicit Navigation(const Context& context) : context_(context) {}

    /// The room that it takes at the left and at the top of the page.
    static ui::Point inset(const ui::Viewport& viewport, float text_scale);

    static ui::Point bar_inset();

    /// The page's own heading says what it is until it has scrolled away, and then the top bar
    /// does.
    static bool is_past_heading(const ui::Viewport& viewport);

    void draw(ui::Frame& frame, const course::Route& route, const Screen& screen);

    /// With nowhere to go, while the guide asks who is there.
    void draw_bar_alone(ui::Frame& frame) const;
    void arrive(const course::Route& route);

    /// Whether the drawer lies over the page, which is then out of reach.
    [[nodiscard]] bool covers_page() const { return drawer_open_; }

private:
    void draw_top_bar(ui::Frame& frame, const Screen& screen);
    void draw_panel(ui::Frame& frame, bool as_drawer, const course::Route& route,
                    const Screen& screen);
    void draw_search_field(ui::Frame& frame, bool as_drawer, const course::Route& route);
    void draw_chapters(ui::Frame& frame, const std::string& here, const Screen& screen) const;
    void draw_links(ui::Frame& frame, const std::string& here, bool with_save_status) const;
    void close_drawer();

    Context context_;
    std::string query_;
    ui::Memo<std::uint64_t, std::vector<Tally>> sections_read_;
    ui::Memo<std::uint64_t, Tally> items_ticked_;
    bool drawer_open_ = false;
    bool focus_close_button_ = false;
    bool focus_menu_button_ = false;
};

}  // namespace app
