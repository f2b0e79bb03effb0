// The entry points of the WebAssembly module that workers run. The worker writes a chunk into the
// mailbox, calls `play`, and reads the counts from the same place.
#include <algorithm>
#include <array>

#include "sim/kernel.hpp"

namespace {

std::array<std::uint32_t, 4096> mailbox_words;

}  // namespace

extern "C" {

[[clang::export_name("mailbox")]] std::uint32_t* mailbox() { return mailbox_words.data(); }

/// Returns the number of counts.
[[clang::export_name("play")]] std::size_t play(std::size_t length) {
    const auto counts = sim::play_chunk(std::span(mailbox_words).first(length));
    std::ranges::copy(counts, mailbox_words.begin());
    return counts.size();
}
}
