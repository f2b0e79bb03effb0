// One command of the `guide` program. The help and the reading of its options follow from this.
#pragma once

#include <expected>
#include <map>
#include <optional>
#include <ostream>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/table.hpp"
#include "course/vocabulary.hpp"

namespace cli {

/// `--name VALUE` or `--name=VALUE`, anywhere among the operands.
struct Option {
    std::string_view name;
    std::string_view value;  ///< what the help calls it
    std::string_view help;

    /// Set if the value is a whole number.
    struct Whole {
        int usual = 0;
        int lowest = 0;
        int highest = 0;
    };
    std::optional<Whole> whole;
    bool required = false;
};

struct Call {
    std::vector<std::string> operands;  ///< at least one
    /// Of every option, and empty if it was not given.
    std::map<std::string_view, std::string> texts;
    std::map<std::string_view, int> numbers;
    const course::Vocabulary& vocabulary;
    std::ostream& out;
    std::ostream& errors;  ///< and progress
};

/// The exit code, or a sentence that says why the command could not be carried out.
using Outcome = std::expected<int, std::string>;

struct Command {
    std::string_view name;
    std::string_view help;
    std::string_view operand;  ///< what the help calls it
    bool takes_several = false;
    std::span<const Option> options;
    Outcome (*run)(const Call& call) = nullptr;
};

using Commands = base::Table<Command>;

}  // namespace cli
