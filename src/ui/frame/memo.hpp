#pragma once

#include <optional>

namespace ui {

/// Keeps a costly value from one frame to the next, until what it depends on changes.
template <typename Key, typename Value>
class Memo {
public:
    template <typename Compute>
    const Value& get(const Key& key, Compute compute) const {
        if (key_ != key) {
            value_ = compute();
            key_ = key;
        }
        return value_;
    }

private:
    mutable std::optional<Key> key_;
    mutable Value value_{};
};

}  // namespace ui
