#include "app/shell/delivery.hpp"

#include <utility>

#include "course/check.hpp"

namespace app {

const std::vector<base::Problem>& Delivery::problems(const course::Course& course) {
    if (!problems_) problems_ = course::check_course(course);
    return *problems_;
}

void Delivery::ask(Errand errand) {
    // A second press while a file is being put together must not save it twice.
    if (is_busy_with(errand.kind)) return;
    last_ = errand.kind;
    busy_ = true;
    failure_.clear();
    waiting_ = std::move(errand);
}

bool Delivery::check_saved(progress::SaveState progress) {
    using enum Errand::Kind;
    const bool reloads = last_ == update || last_ == open_preview || last_ == close_preview;
    may_start_ = !reloads || progress == progress::SaveState::saved;
    if (!waiting_ || may_start_ || progress != progress::SaveState::failed) return false;
    waiting_.reset();
    finish("It would reload the page, and lose the progress that is not being saved.");
    return true;
}

std::optional<Errand> Delivery::take_errand() {
    return may_start_ ? std::exchange(waiting_, std::nullopt) : std::nullopt;
}

void Delivery::finish(std::string reason) {
    busy_ = false;
    failure_ = std::move(reason);
}

std::string Delivery::failure_of(Errand::Kind kind) const { return kind == last_ ? failure_ : ""; }

}  // namespace app
