#include "subjects/chess/commands/engine.hpp"

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "subjects/chess/rules/attacks.hpp"
#include "subjects/chess/rules/fen.hpp"

namespace chess {
namespace {

constexpr int seconds_to_greet = 20;
constexpr int seconds_to_think = 3600;

/// UCI allows any run of spaces and tabs between them.
std::vector<std::string_view> words_in(std::string_view line) {
    std::vector<std::string_view> words;
    while (!(line = base::trim(line)).empty())
        words.push_back(base::take_while(line, std::not_fn(base::is_space)));
    return words;
}

/// The score in a line such as "info depth 18 … score cp 31 … pv e2e4", for the side to move.
std::optional<Evaluation> read_score(const std::vector<std::string_view>& words) {
    const auto score = std::ranges::find(words, "score");
    if (words.front() != "info" || words.end() - score < 3 || words[1] == "string")
        return std::nullopt;
    auto evaluation = Evaluation::parse(score[2]);
    if (evaluation && score[1] == "mate") evaluation = {evaluation->centipawns > 0 ? 1 : -1, true};
    return evaluation;
}

Evaluation for_white(Evaluation evaluation, Side mover) {
    if (mover == Side::black) evaluation.centipawns = -evaluation.centipawns;
    return evaluation;
}

}  // namespace

std::expected<Engine, std::string> Engine::start(const std::string& program) {
    auto child = Child::start({program});
    if (!child) return std::unexpected(child.error() + " Name a UCI engine with --engine.");
    Engine engine;
    engine.child_ = std::move(*child);
    engine.name_ = "an unnamed engine";
    engine.child_->write("uci\n");
    while (const auto line = engine.child_->read_line(seconds_to_greet)) {
        const auto words = words_in(*line);
        if (words.size() > 2 && words[0] == "id" && words[1] == "name")
            engine.name_ = std::string(words[2].begin(), words.back().end());
        // The name goes into a table whose cells tabs divide.
        std::ranges::replace(engine.name_, '\t', ' ');
        if (words.empty() || words.front() != "uciok") continue;
        engine.child_->write("setoption name Threads value 1\n");
        return engine;
    }
    return std::unexpected(program + " did not answer as a UCI engine does.");
}

std::expected<Analysis, std::string> Engine::analyse(const Position& position, int depth) {
    if (legal_moves(position).empty()) {
        const bool mated = is_in_check(position, position.to_move);
        return Analysis{for_white({mated ? -1 : 0, mated}, position.to_move)};
    }
    const auto fen = to_fen(position);
    child_->write("ucinewgame\nisready\n");
    std::optional<Evaluation> score;
    while (const auto line = child_->read_line(seconds_to_think)) {
        const auto words = words_in(*line);
        if (words.empty()) continue;
        if (words.front() == "readyok")
            child_->write("position fen " + fen + "\ngo depth " + std::to_string(depth) + "\n");
        if (const auto latest = read_score(words)) score = latest;
        if (words.front() != "bestmove") continue;
        const auto best = parse_move(position, words.size() > 1 ? words[1] : "");
        if (!score || !best)
            return std::unexpected(name_ + " gave no score or no legal move for " + fen + ".");
        return Analysis{for_white(*score, position.to_move), *best};
    }
    return std::unexpected(name_ + " stopped answering. Run the command again to go on from here.");
}

}  // namespace chess
