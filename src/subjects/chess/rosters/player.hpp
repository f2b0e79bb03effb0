#pragma once

#include <string>
#include <vector>

namespace roster {

struct Player {
    std::string name;  ///< may be empty
    double rating = 0;

    bool operator==(const Player&) const = default;
};

using Roster = std::vector<Player>;

}  // namespace roster
