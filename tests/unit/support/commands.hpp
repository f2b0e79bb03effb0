// Running the `guide` program in a test, on files that the test writes.
#pragma once

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <random>
#include <sstream>

#include "app/shell/catalogue.hpp"
#include "cli/commands.hpp"
#include "support/support.hpp"

namespace test {

/// Those that the test program has linked.
cli::Commands commands();

struct CommandResult {
    int code = 0;
    std::string out;
    std::string errors;
};

inline CommandResult run_guide(const std::vector<std::string_view>& arguments) {
    std::ostringstream out;
    std::ostringstream errors;
    const int code = cli::run(commands(), catalogue().vocabulary(), arguments, out, errors);
    return {code, out.str(), errors.str()};
}

/// A new folder, which goes when this does.
struct ScratchFolder {
    ScratchFolder() { std::filesystem::create_directories(path); }
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;
    ~ScratchFolder() {
        std::error_code ignored;
        std::filesystem::remove_all(path, ignored);
    }

    /// Returns the file's path.
    [[nodiscard]] std::string write(const std::string& name, std::string_view contents) const {
        std::ofstream(path / name, std::ios::binary) << contents;
        return path / name;
    }

    std::filesystem::path path = std::filesystem::temp_directory_path() /
                                 ("expected-score-" + std::to_string(std::random_device()()));
};

}  // namespace test
