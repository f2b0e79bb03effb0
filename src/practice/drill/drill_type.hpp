// A question with fresh numbers and a typed answer, as it is written.
#pragma once

#include "course/item_reader.hpp"
#include "document/resolve.hpp"
#include "expr/units.hpp"

namespace practice {

struct Mistake {
    std::string id;
    std::string expression;
    document::Text diagnosis;
    int line = 1;
};

/// A generator of questions. Its blocks still have their computed numbers in braces.
struct DrillType {
    expr::Scope scope;  ///< the functions that it can call
    std::string_view counted_words;
    std::vector<document::Assignment> values;
    int decimals = 0;
    expr::Unit unit = expr::Unit::none;
    std::string counts;  ///< words that may follow an answer, such as "loaves, loaf"
    double lowest = 0;
    double highest = 0;
    document::Blocks question;
    document::Blocks hint;
    document::Blocks solution;
    std::vector<Mistake> mistakes;
};

DrillType read_drill_type(course::ItemReader& reader);

}  // namespace practice
