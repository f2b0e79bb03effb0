#pragma once

#include <expected>
#include <functional>
#include <string>

#include "sim/experiment.hpp"

namespace sim {

/// Plays chunks away from the page: Web Workers in the browser, a plain queue in tests.
class Workers {
public:
    using Result = std::expected<Words, std::string>;

    Workers() = default;
    Workers(const Workers&) = delete;
    Workers& operator=(const Workers&) = delete;
    virtual ~Workers() = default;

    /// How many suit this device.
    [[nodiscard]] virtual int suggested_count() const = 0;

    /// Queues a chunk for the worker of that number. Calls `done` later, never from inside this
    /// call.
    virtual void play(int worker, Words chunk, std::function<void(Result)> done) = 0;
};

}  // namespace sim
