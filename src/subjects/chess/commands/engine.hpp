#pragma once

#include <expected>
#include <memory>
#include <optional>
#include <string>

#include "subjects/chess/book/book.hpp"
#include "subjects/chess/commands/child.hpp"

namespace chess {

struct Analysis {
    Evaluation evaluation;
    std::optional<Move> best;  ///< unset where the game is over
};

/// A chess engine that speaks UCI. It runs on one thread and forgets each position before the next,
/// so that an analysis does not depend on the order of the work.
class Engine {
public:
    static std::expected<Engine, std::string> start(const std::string& program);

    [[nodiscard]] const std::string& name() const { return name_; }
    std::expected<Analysis, std::string> analyse(const Position& position, int depth);

private:
    std::unique_ptr<Child> child_;
    std::string name_;
};

}  // namespace chess
