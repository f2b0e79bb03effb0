#include "document/markdown/entities.hpp"

#include <utf8proc.h>

extern "C" {
#include <entity.h>
}

#include <charconv>
#include <cstdint>
#include <memory>

#include "base/text.hpp"

namespace document {

std::string entity_text(std::string_view entity) {
    std::u32string characters;
    if (auto digits = entity; base::take(digits, "&#")) {
        const int radix = base::take(digits, "x") || base::take(digits, "X") ? 16 : 10;
        std::uint32_t code = 0;
        std::from_chars(std::to_address(digits.begin()), std::to_address(digits.end()), code,
                        radix);
        characters += code != 0 && utf8proc_codepoint_valid(static_cast<std::int32_t>(code))
                          ? code
                          : U'\uFFFD';
    } else if (const auto* named = entity_lookup(entity.data(), entity.size())) {
        for (const auto code : named->codepoints) {
            if (code != 0) characters += static_cast<char32_t>(code);
        }
    }
    return characters.empty() ? std::string(entity) : base::encode(characters);
}

}  // namespace document
