#pragma once

#include <bit>
#include <cstdint>
#include <cstring>
#include <string_view>

namespace base {

/// Multiplies, and folds the high bits down, at each step: for ids, and the inputs of what is kept.
class Hash {
public:
    Hash& number(std::uint64_t value) {
        value_ = (value_ ^ value) * 0x9E3779B97F4A7C15;
        value_ ^= value_ >> 32;
        return *this;
    }
    Hash& real(float value) { return number(std::bit_cast<std::uint32_t>(value)); }
    Hash& real(double value) { return number(std::bit_cast<std::uint64_t>(value)); }
    Hash& flag(bool value) { return number(value ? 1 : 0); }
    Hash& text(std::string_view value) {
        number(value.size());
        std::uint64_t eight = 0;
        for (; value.size() >= sizeof eight; value.remove_prefix(sizeof eight)) {
            std::memcpy(&eight, value.data(), sizeof eight);
            number(eight);
        }
        eight = 0;
        for (const char c : value) eight = eight << 8 | static_cast<unsigned char>(c);
        return number(eight);
    }
    [[nodiscard]] std::uint64_t value() const { return value_; }

private:
    std::uint64_t value_ = 0xCBF29CE484222325;
};

}  // namespace base
