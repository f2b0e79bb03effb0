#pragma once

#include <string>
#include <vector>

#include "ui/frame/frame.hpp"

namespace app {

/// A whole number chosen among a few usual ones, and any other that a link asked for.
class NumberChoice {
public:
    NumberChoice(std::vector<int> usual, int value);

    [[nodiscard]] int value() const { return value_; }
    void draw(ui::Frame& frame, const std::string& name, std::string (*label)(int));

private:
    std::vector<int> options_;
    int value_;
};

}  // namespace app
