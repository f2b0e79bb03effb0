#pragma once

#include "app/progress/carry_over.hpp"
#include "app/shell/delivery.hpp"

namespace app {

/// What the home page has after its lead: where to start or go on, and the chapters.
class FrontMatter {
public:
    FrontMatter(const Learners& learners, const Delivery& delivery)
        : learners_(learners), delivery_(delivery), empty_start_(learners, delivery) {}

    void draw(ui::Frame& frame);

private:
    Learners learners_;
    const Delivery& delivery_;
    EmptyStart empty_start_;
};

/// The one thing most worth doing now.
void study_next_card(ui::Frame& frame, const Study& study);

}  // namespace app
