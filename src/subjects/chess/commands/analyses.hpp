#pragma once

#include <expected>
#include <filesystem>
#include <fstream>
#include <map>
#include <string>

#include "subjects/chess/commands/engine.hpp"

namespace chess {

/// An engine's analyses at one depth. Each is added to a file as it is made, so that a run which is
/// interrupted loses only the one in hand.
class Analyses {
public:
    /// Takes up what the file has from the same engine and depth.
    Analyses(Engine engine, int depth, const std::filesystem::path& file);

    [[nodiscard]] bool has(const Position& position) const;
    std::expected<Analysis, std::string> of(const Position& position);

private:
    Engine engine_;
    int depth_;
    std::filesystem::path path_;
    std::ofstream file_;
    std::map<Position::Key, Analysis> known_;
};

}  // namespace chess
