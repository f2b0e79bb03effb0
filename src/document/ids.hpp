// Ids for titles that have none written. Progress is stored under them, so they must never change.
#pragma once

#include <map>
#include <set>
#include <string>
#include <string_view>

#include "document/blocks.hpp"

namespace document {

/// The same for a title and for the anchor that a code host makes of it. What Latin letters cannot
/// spell is told apart by a hash.
std::string id_from(std::string_view title);

/// Its words as they are written, with formulas as TeX and without footnotes.
std::string written_title(const Text& text);

/// Gives a repeated title -1, -2 and so on, as a code host does.
class IdMaker {
public:
    /// False if it was taken already.
    bool reserve(const std::string& id) { return taken_.insert(id).second; }
    std::string make(const std::string& title);

private:
    std::set<std::string> taken_;
    std::map<std::string, int> repeats_;
};

}  // namespace document
