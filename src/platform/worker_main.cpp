// The entry points of the WebAssembly module that workers run. The worker writes a chunk into the
// mailbox, calls `play`, and reads the counts from the same place.
#include <algorithm>
#include <array>

#include "sim/kernel.hpp"
#include "sim/program_kernel.hpp"
#include "subjects/chess/kernels/kernels.hpp"
#include "subjects/decisions/kernels/kernels.hpp"

namespace {

/// Room for the longest program, and for a sample with every bin filled.
std::array<std::uint32_t, 33'000> mailbox_words;

sim::Kernels all_kernels() {
    sim::Kernels kernels;
    kernels.add(sim::program_kernel);
    decisions::add_kernels(kernels);
    chess::add_kernels(kernels);
    return kernels;
}

}  // namespace

extern "C" {

[[clang::export_name("mailbox")]] std::uint32_t* mailbox() { return mailbox_words.data(); }

/// Returns the number of counts.
[[clang::export_name("play")]] std::size_t play(std::size_t length) {
    static const auto kernels = all_kernels();
    const auto counts = sim::play_chunk(kernels, std::span(mailbox_words).first(length));
    std::ranges::copy(counts, mailbox_words.begin());
    return counts.size();
}
}
