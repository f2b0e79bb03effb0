// The subjects, as the shipped programs have them.
#include "app/shell/contents.hpp"
#include "sim/program_kernel.hpp"
#include "subjects/chess/commands/contents.hpp"
#include "subjects/chess/contents.hpp"
#include "subjects/chess/kernels/kernels.hpp"
#include "subjects/decisions/contents.hpp"
#include "subjects/decisions/kernels/kernels.hpp"
#include "support/commands.hpp"
#include "support/support.hpp"

namespace test {

const app::Catalogue& catalogue() {
    static const auto whole = app::catalogue_with({decisions::add_decisions, chess::add_chess});
    return whole;
}

cli::Commands commands() { return cli::commands_with({chess::add_commands}); }

sim::Words play_chunk(std::span<const std::uint32_t> words) {
    sim::Kernels kernels;
    kernels.add(sim::program_kernel);
    decisions::add_kernels(kernels);
    chess::add_kernels(kernels);
    return sim::play_chunk(kernels, words);
}

}  // namespace test
