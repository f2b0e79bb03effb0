// A small subject with one entry for each table, as docs/architecture.md walks through them.
#pragma once

#include "app/shell/catalogue.hpp"
#include "cli/command.hpp"

namespace weather {

void add_weather(app::Catalogue& to);
void add_commands(cli::Commands& to);

}  // namespace weather
