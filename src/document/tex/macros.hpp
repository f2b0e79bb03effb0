// The commands that an author defines with \newcommand, \def or \DeclareMathOperator.
#pragma once

#include <expected>
#include <map>
#include <optional>
#include <string>
#include <string_view>

namespace document {

class Macros {
public:
    /// The formula without its definitions, which are kept for later ones, and with each use
    /// replaced. The work is taken from `allowance`, in bytes, so that no macro can run on.
    std::expected<std::string, std::string> expand(std::string_view tex, std::size_t& allowance);

    [[nodiscard]] static bool defines(std::string_view command);

private:
    struct Macro {
        std::string body;
        std::size_t arguments = 0;
        std::optional<std::string> first_if_absent;
    };

    bool take_definition(std::string_view command, std::string_view& tex);
    static std::optional<std::string> take_use(const Macro& macro, std::string_view& tex);

    std::map<std::string, Macro, std::less<>> defined_;
};

}  // namespace document
