#include "document/tex/tex.hpp"

#include "document/limits.hpp"
#include "document/tex/commands.hpp"
#include "document/tex/environments.hpp"

namespace document {

std::expected<Math, std::vector<std::string>> parse_tex(std::string_view tex) {
    using Faults = std::vector<std::string>;
    if (tex.size() > limits::formula_length)
        return std::unexpected(Faults{"The formula is too long. Split it into several."});
    TexParser parser(tex, {is_command, read_command, take_switch});
    auto formula = read_lines(parser);
    if (parser.accept("}")) parser.fail("A } has no {.");
    if (parser.accept_command("right")) parser.fail("A \\right has no \\left.");
    if (!parser.rest.empty()) parser.fail("An \\end has no \\begin.");
    if (!parser.faults.empty()) return std::unexpected(std::move(parser.faults));
    return formula;
}

}  // namespace document
