// Seeded random numbers that are the same on every machine. The generators are Blackman and
// Vigna's xoshiro128++ and Steele, Lea and Flood's SplitMix64.
#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <span>
#include <utility>

namespace sim {

/// Scrambles a counter, so that neighbouring seeds give unrelated streams.
constexpr std::uint64_t mix(std::uint64_t value) {
    value += 0x9E3779B97F4A7C15;
    value = (value ^ (value >> 30)) * 0xBF58476D1CE4E5B9;
    value = (value ^ (value >> 27)) * 0x94D049BB133111EB;
    return value ^ (value >> 31);
}

class Random {
public:
    /// Each `stream` of a seed is independent of the others.
    constexpr explicit Random(std::uint64_t seed, std::uint64_t stream = 0) {
        const auto low = mix(mix(seed) + stream);
        const auto high = mix(low);
        state_ = {static_cast<std::uint32_t>(low), static_cast<std::uint32_t>(low >> 32),
                  static_cast<std::uint32_t>(high), static_cast<std::uint32_t>(high >> 32)};
    }

    constexpr std::uint32_t next() {
        auto& [a, b, c, d] = state_;
        const std::uint32_t result = std::rotl(a + d, 7) + a;
        const std::uint32_t shifted = b << 9;
        c ^= a;
        d ^= b;
        b ^= c;
        a ^= d;
        c ^= shifted;
        d = std::rotl(d, 11);
        return result;
    }

    /// From 0 to `limit` − 1.
    constexpr std::size_t below(std::size_t limit) {
        return static_cast<std::size_t>((std::uint64_t{next()} * limit) >> 32);
    }

    /// std::shuffle differs between standard libraries, which would break links with a seed.
    template <typename Item>
    void shuffle(std::span<Item> items) {
        for (auto left = items.size(); left > 1; --left)
            std::swap(items[left - 1], items[below(left)]);
    }

private:
    std::array<std::uint32_t, 4> state_{};
};

/// Gives a new seed at every call.
using Seeds = std::function<std::uint32_t()>;

}  // namespace sim
