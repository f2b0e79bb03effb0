#pragma once

#include <memory>
#include <optional>
#include <string>

#include "sim/workers.hpp"
#include "subjects/chess/models/board_order.hpp"

namespace chess {

/// Asks a worker for the best board order. Only one request is out at a time, so dragging a slider
/// builds no backlog, and an answer to an earlier fixture is never given for a later one.
class OrderFinder {
public:
    /// Empty until the answer for this very fixture is in.
    std::optional<Order> find(sim::Workers& workers, const Fixture& fixture, double margin);

    [[nodiscard]] const std::string& failure() const { return state_->failure; }

private:
    struct State {
        sim::Words asked;
        bool waiting = false;
        std::optional<Order> answer;
        std::string failure;
    };
    std::shared_ptr<State> state_ = std::make_shared<State>();
};

}  // namespace chess
