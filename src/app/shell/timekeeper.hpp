// What changes with time alone: papers run out and cards fall due, whichever screen is open.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <utility>

#include "app/shell/study.hpp"
#include "progress/log.hpp"
#include "ui/frame/twin.hpp"

namespace app {

class Timekeeper {
public:
    /// Does nothing unless a paper, a card or the time has changed in a way that matters.
    void update(const Study& study);

    [[nodiscard]] std::size_t cards_due() const { return cards_due_; }

    /// Asks for a frame at the next such change, if one is coming.
    void ask_to_wake(ui::Requests& requests) const;

private:
    void work_out(const Study& study);

    std::optional<std::pair<int, int>> versions_;  ///< of the papers and the cards
    progress::Time now_ = 0;
    std::optional<progress::Time> next_change_;
    std::size_t cards_due_ = 0;
};

}  // namespace app
