// 128 trials at a time, one in each bit. The compiler turns Lanes into one SIMD register where
// there are any and into two 64-bit words where there are none, so the bits are the same.
#pragma once

#include <cstddef>
#include <cstdint>

#include "sim/random.hpp"

namespace sim {

using Lanes = std::uint64_t __attribute__((vector_size(16)));
using Bytes = signed char __attribute__((vector_size(16)));

inline constexpr std::size_t lane_count = 128;

constexpr Lanes all_lanes(bool set) { return set ? ~Lanes{} : Lanes{}; }

/// `chosen` where `mask` is set, and `otherwise` elsewhere.
inline Lanes select(Lanes mask, Lanes chosen, Lanes otherwise) {
    return (chosen & mask) | (otherwise & ~mask);
}

inline bool any(Lanes lanes) {
#ifdef __wasm_simd128__
    return __builtin_wasm_any_true_v128(reinterpret_cast<Bytes>(lanes)) != 0;
#else
    return (lanes[0] | lanes[1]) != 0;
#endif
}

/// Hides a value from the optimiser. For WebAssembly it would turn a shift and an add into a 64-bit
/// multiplication, which x86 does in eight steps, and would build constants anew inside loops.
inline Lanes opaque(Lanes lanes) {
#ifdef __wasm_simd128__
    asm("" : "+r"(lanes));
#endif
    return lanes;
}

/// Each 64-bit half, to the left. WebAssembly has no such rotation, but can move bytes in one step.
inline Lanes rotated_by_24(Lanes lanes) {
#ifdef __wasm_simd128__
    const Bytes from{5, 6, 7, 0, 1, 2, 3, 4, 13, 14, 15, 8, 9, 10, 11, 12};
    return reinterpret_cast<Lanes>(__builtin_wasm_swizzle_i8x16(
        reinterpret_cast<Bytes>(lanes),
        reinterpret_cast<Bytes>(opaque(reinterpret_cast<Lanes>(from)))));
#else
    return (lanes << 24) | (lanes >> 40);
#endif
}

/// Two streams of Chris Doty-Humphrey's SFC64. Every bit of its output is sound, which matters
/// here as each is a different trial's, and it needs no multiplication, which SIMD is slow at.
class LaneRandom {
public:
    LaneRandom(std::uint64_t seed, std::uint64_t stream) {
        auto counter = mix(mix(seed) + stream);
        for (auto* word : {&a_, &b_, &c_}) {
            *word = Lanes{mix(counter), mix(counter + 1)};
            counter += 2;
        }
        constexpr int warm_up = 12;
        for (int round = 0; round < warm_up; ++round) next();
    }

    Lanes next() {
        // Each round waits for the last, so `b_`, which is ready latest, is added last.
        const Lanes result = opaque(a_ + counter_) + b_;
        counter_ += one_;
        a_ = b_ ^ (b_ >> 11);
        b_ = c_ + opaque(c_ << 3);
        c_ = rotated_by_24(c_) + result;
        return result;
    }

private:
    Lanes a_{};
    Lanes b_{};
    Lanes c_{};
    Lanes counter_{1, 1};
    Lanes one_ = opaque(Lanes{1, 1});
};

}  // namespace sim
