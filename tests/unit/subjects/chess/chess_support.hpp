// What the tests of chess share.
#pragma once

#include <cstdlib>
#include <stdexcept>
#include <string>
#include <vector>

#include "cli/files.hpp"
#include "subjects/chess/rules/pgn.hpp"

namespace test {

/// A file that chess_reference.js wrote.
inline std::string chess_reference(const std::string& name) {
    const char* folder = std::getenv("CHESS_REFERENCE");
    if (folder == nullptr)
        throw std::runtime_error("CHESS_REFERENCE is not set: use serve.py test.");
    return cli::read_file(std::filesystem::path(folder) / name).value();
}

/// The text reaches the reader `piece` bytes at a time.
inline std::vector<std::expected<chess::Game, chess::PgnFault>> read_pgn(std::string_view text,
                                                                         std::size_t piece = 4096) {
    chess::PgnReader reader(chess::source_of(text, piece));
    std::vector<std::expected<chess::Game, chess::PgnFault>> games;
    while (auto game = reader.next()) games.push_back(std::move(*game));
    return games;
}

}  // namespace test
