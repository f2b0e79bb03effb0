#pragma once

#include <optional>
#include <span>
#include <string>

#include "practice/classroom.hpp"
#include "ui/frame/frame.hpp"

namespace app {

/// Says which files were put together, and which namesakes were kept apart. Returns the identity
/// of namesakes that the teacher has just said are one pupil.
std::optional<std::string> pupil_notes(ui::Frame& frame, std::span<const practice::Pupil> pupils);

}  // namespace app
