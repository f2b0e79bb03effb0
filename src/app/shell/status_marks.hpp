// What the navigation always keeps in view: whose work this is, and whether it is saved.
#pragma once

#include "progress/profiles.hpp"
#include "ui/frame/frame.hpp"

namespace app {

/// "Save status", with its right edge at the right of `rect`.
void save_status(ui::Frame& frame, progress::Profiles& profiles, const ui::Rect& rect);

/// The current profile's name on one line, as a link to the profiles, in a filled `rect`.
void profile_mark(ui::Frame& frame, progress::Profiles& profiles, const ui::Rect& rect);

}  // namespace app
