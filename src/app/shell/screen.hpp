#pragma once

#include <memory>
#include <span>
#include <string>
#include <string_view>

#include "ui/frame/frame.hpp"

namespace app {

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

    /// The heading to land on, if it is not the first one.
    [[nodiscard]] virtual ui::Id landing() const { return 0; }

    /// Comes before a frame's first pass, so that what scrolling changes needs no second one.
    virtual void follow_scroll(const ui::Viewport& /*view*/) {}

    /// The id of the section being read.
    [[nodiscard]] virtual std::string_view current_section() const { return {}; }
};

using ScreenPointer = std::unique_ptr<Screen>;

}  // namespace app
