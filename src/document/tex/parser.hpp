// Reads rows, scripts and single terms. commands.hpp and environments.hpp read the rest with it.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "document/tex/math.hpp"

namespace document {

/// What commands such as \mathbf and \color do to all that they cover.
struct MathLook {
    bool bold = false;
    std::optional<MathFace> face;
    char alphabet = 0;  ///< as `letter_in` takes it
    MathSize style = MathSize::unset;
    std::uint32_t colour = 0;
};

/// Removes a command's name from the front of `tex`, which is just past the backslash.
std::string_view take_command_name(std::string_view& tex);

/// The same for a group, just past its opening brace. Nothing, if it is not closed.
std::optional<std::string_view> take_group(std::string_view& tex);

class TexParser;

/// To these the parser hands whatever follows a backslash.
struct TexCommands {
    bool (*has)(std::string_view name);
    Math (*read)(TexParser& parser, std::string_view name);
    bool (*take_switch)(TexParser& parser, Math& row);
};

/// A fault in the structure empties the input, which unwinds every rule.
class TexParser {
public:
    TexParser(std::string_view tex, TexCommands commands) : rest(tex), commands_(commands) {}

    /// Up to whatever closes it, or the end of a cell. `follows_term` if a sign could not open it.
    Math row(bool follows_term = false);

    /// As in TeX, one without braces is one character: `10^23` is 10² and a 3.
    Math argument();

    /// What stands in [ ], if that comes next.
    std::optional<Math> optional_argument();

    /// What stands in { }, as it is written.
    std::string_view raw_argument();

    /// The sign after \left or \big. It is empty for a full stop.
    std::string bracket_sign();

    bool accept(std::string_view sign);
    bool accept_command(std::string_view name);
    [[nodiscard]] Math styled(Math token) const;

    Math fail(const std::string& message);
    [[nodiscard]] bool has_failed() const { return has_failed_; }
    void note_unknown(std::string_view command);

    std::string_view rest;
    MathLook look;
    int open_tables = 0;  ///< outside any, & is only a sign
    std::optional<Math> tag;
    std::vector<std::string> faults;

private:
    bool at_end_of_row();
    void attach_script(Math& row);
    bool take_infix(Math& row);
    Math atom(bool single_character);
    Math number();

    TexCommands commands_;
    bool has_failed_ = false;
    int depth_ = 0;
    int bracket_depth_ = -1;  ///< at which a ] ends the row
};

}  // namespace document
