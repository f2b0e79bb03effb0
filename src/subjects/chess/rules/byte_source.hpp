#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <span>
#include <string_view>

namespace chess {

/// Fills as much of a buffer as it likes and returns how much, which is 0 only at the end.
using ByteSource = std::function<std::size_t(std::span<char>)>;

/// Gives out `text`, which must outlive it, at most `piece` bytes at a time.
inline ByteSource source_of(std::string_view text, std::size_t piece = SIZE_MAX) {
    return [text, piece](std::span<char> buffer) mutable {
        const auto length = text.copy(buffer.data(), std::min(buffer.size(), piece));
        text.remove_prefix(length);
        return length;
    };
}

}  // namespace chess
