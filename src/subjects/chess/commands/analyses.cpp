#include "subjects/chess/commands/analyses.hpp"

#include "cli/files.hpp"
#include "subjects/chess/rules/fen.hpp"

namespace chess {

Analyses::Analyses(Engine engine, int depth, const std::filesystem::path& file)
    : engine_(std::move(engine)), depth_(depth), path_(file) {
    const auto earlier = cli::read_file(file).value_or("");
    for_each_row(earlier, [&](Cells cells) {
        // The engine's name comes last, so a line that was cut short does not match.
        if (cells.size() != 5 || cells[3] != std::to_string(depth) || cells[4] != engine_.name())
            return "";
        const auto position = parse_fen(cells[0]);
        const auto evaluation = Evaluation::parse(cells[1]);
        if (!position || !evaluation) return "";
        if (const auto best = parse_move(*position, cells[2]))
            known_[position->key()] = {*evaluation, *best};
        return "";
    });
    file_.open(file, std::ios::app);
    if (!earlier.empty() && !earlier.ends_with('\n')) file_ << '\n';
}

bool Analyses::has(const Position& position) const { return known_.contains(position.key()); }

std::expected<Analysis, std::string> Analyses::of(const Position& position) {
    if (has(position)) return known_.at(position.key());
    // Move counters would make the answer depend on which transposition came first.
    auto fresh = position;
    fresh.quiet_plies = 0;
    fresh.ply = 0;
    auto analysis = engine_.analyse(fresh, depth_);
    if (!analysis) return analysis;
    known_[position.key()] = *analysis;
    if (const auto best = analysis->best) {
        file_ << to_fen(fresh) << '\t' << analysis->evaluation.text() << '\t'
              << to_san(position, *best) << '\t' << depth_ << '\t' << engine_.name() << '\n'
              << std::flush;
    }
    if (!file_) return std::unexpected(path_.string() + " could not be written.");
    return analysis;
}

}  // namespace chess
