// Comparing a frame made from kept parts with one drawn afresh.
#pragma once

#include <deque>
#include <string>

#include "ui/frame/layer.hpp"

namespace test {

/// The first difference, or nothing.
std::string difference(const std::deque<ui::Node>& kept, const std::deque<ui::Node>& fresh);

/// Only what shows on the layers' canvases counts.
std::string difference(const std::deque<ui::Layer>& kept, const std::deque<ui::Layer>& fresh);

}  // namespace test
