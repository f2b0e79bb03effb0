#pragma once

#include <bit>
#include <cstdint>
#include <cstring>
#include <string>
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

/// FNV-1a. Ids made with it are stored, so it must never change.
constexpr std::uint64_t lasting_hash(std::string_view text) {
    std::uint64_t hash = 0xCBF29CE484222325;
    for (const char c : text) hash = (hash ^ static_cast<unsigned char>(c)) * 0x100000001B3;
    return hash;
}

/// Eight letters and digits, which likewise never change.
inline std::string short_hash(std::string_view text) {
    std::string digits;
    for (auto hash = lasting_hash(text) >> 16; digits.size() < 8; hash /= 36)
        digits += "0123456789abcdefghijklmnopqrstuvwxyz"[hash % 36];
    return digits;
}

}  // namespace base
