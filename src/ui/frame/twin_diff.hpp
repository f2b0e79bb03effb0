#pragma once

#include <cstdint>
#include <deque>
#include <string>
#include <unordered_map>

#include "ui/frame/twin.hpp"

namespace ui {

/// Remembers what the twin was last sent, so that only changes cross to the page.
class TwinDiff {
public:
    /// JSON members `"removed":[ids],"changed":[nodes]`, with the nodes in reading order. A changed
    /// node has only those of `place`, `box`, `state` and `text` that differ.
    std::string patch(const std::deque<Node>& nodes);

    /// The browser changes a control's state itself, so after an action ours is sent again.
    void resend_state(Id id);

private:
    struct Sent {
        std::uint64_t place = 0;
        std::uint64_t box = 0;
        std::uint64_t state = 0;
        std::uint64_t text = 0;
        Point corner;
        Id last_child = 0;
        bool is_known = false;
        bool stays = false;
    };

    std::string changes(const Node& node);
    std::string forget_removed(const std::deque<Node>& nodes);

    std::unordered_map<Id, Sent> sent_;
    int pass_ = 0;  ///< the latest that has been sent
};

}  // namespace ui
