#include "subjects/chess/labs/order_finder.hpp"

#include "subjects/chess/kernels/ordering.hpp"

namespace chess {

std::optional<Order> OrderFinder::find(sim::Workers& workers, const Fixture& fixture,
                                       double margin) {
    const auto request = encode_ordering(fixture, margin);
    if (request == state_->asked) return state_->answer;
    if (state_->waiting) return std::nullopt;
    *state_ = {.asked = request, .waiting = true};
    workers.play(0, request, [state = state_](const sim::Workers::Result& result) {
        state->waiting = false;
        if (result) {
            state->answer = Order(result->begin(), result->end());
        } else {
            state->failure = result.error();
        }
    });
    return std::nullopt;
}

}  // namespace chess
