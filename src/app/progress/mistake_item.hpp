#pragma once

#include <span>
#include <string>

#include "practice/mastery.hpp"
#include "ui/frame/frame.hpp"

namespace app {

/// An item of a list of mistakes: a link to practise it, how often it was made, and its diagnosis.
/// In a class, `pupils` are those who made it.
void mistake_item(ui::Frame& frame, const practice::FrequentMistake& mistake,
                  std::span<const std::string> pupils = {});

}  // namespace app
