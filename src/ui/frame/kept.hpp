// The one way in which a frame skips work. docs/architecture.md gives the rules.
#pragma once

#include <memory>
#include <optional>
#include <unordered_map>
#include <utility>
#include <vector>

#include "base/hash.hpp"
#include "ui/frame/layer.hpp"
#include "ui/paint/mesh.hpp"

namespace ui {

/// Values by the inputs that they were made from. Each lasts for as long as it is asked for.
class Kept {
public:
    template <typename Make, typename Value = std::invoke_result_t<Make>>
    std::shared_ptr<Value> get(base::Hash inputs, Make make) {
        // Each lambda has a type of its own, so two callers' inputs cannot be confused.
        static char caller = 0;
        auto& entry = entries_[inputs.number(std::bit_cast<std::uintptr_t>(&caller)).value()];
        entry.is_wanted = true;
        if (!entry.value) entry.value = std::make_shared<Value>(make());
        return std::static_pointer_cast<Value>(entry.value);
    }

    /// Drops what has not been asked for since the last call.
    void sweep() {
        std::erase_if(entries_,
                      [](auto& entry) { return !std::exchange(entry.second.is_wanted, false); });
    }

private:
    struct Entry {
        std::shared_ptr<void> value;
        mutable bool is_wanted = false;
    };

    std::unordered_map<std::uint64_t, Entry> entries_;
};

/// What `Frame::part` last drew. Heights are from the part's own top.
struct Part {
    std::optional<std::uint64_t> inputs;  ///< unset if it must be drawn again
    Kept kept;                            ///< its text layouts, costly values and inner parts
    bool has_inner_parts = false;

    // Its nodes stay in the frame's list. These say where, from the start of the part around it.
    std::size_t first_node = 0;
    float top = 0;
    std::size_t nodes = 0;

    Meshes meshes;
    Rows painted;  ///< the meshes lack whatever lies outside
    std::vector<Layer> layers;
    int atlas_version = 0;

    // The flow after it.
    float height = 0;
    float gap = 0;
    bool at_top = false;
};

}  // namespace ui
