#include <iostream>
#include <string_view>
#include <vector>

#include "app/shell/contents.hpp"
#include "cli/commands.hpp"
#include "subjects/chess/commands/contents.hpp"
#include "subjects/chess/contents.hpp"
#include "subjects/decisions/contents.hpp"

int main(int count, char** values) {
    const std::vector<std::string_view> arguments(values + 1, values + count);
    const auto catalogue = app::catalogue_with({decisions::add_decisions, chess::add_chess});
    return cli::run(cli::commands_with({chess::add_commands}), catalogue.vocabulary(), arguments,
                    std::cout, std::cerr);
}
