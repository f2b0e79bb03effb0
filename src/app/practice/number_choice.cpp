#include "app/practice/number_choice.hpp"

#include <algorithm>
#include <utility>

#include "ui/widgets/choices.hpp"

namespace app {

NumberChoice::NumberChoice(std::vector<int> usual, int value)
    : options_(std::move(usual)), value_(value) {
    if (!std::ranges::contains(options_, value))
        options_.insert(std::ranges::upper_bound(options_, value), value);
}

void NumberChoice::draw(ui::Frame& frame, const std::string& name, std::string (*label)(int)) {
    std::vector<std::string> labels;
    labels.reserve(options_.size());
    for (const int option : options_) labels.push_back(label(option));
    const std::size_t chosen = std::ranges::find(options_, value_) - options_.begin();
    if (const auto picked = ui::segmented(frame, name, labels, chosen)) value_ = options_[*picked];
}

}  // namespace app
