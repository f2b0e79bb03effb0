// Turns blocks as written into blocks as shown: numbers worked out, typed blocks read, quotes
// curled.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "document/blocks.hpp"
#include "expr/expression.hpp"

namespace document {

/// One line of a `values` block.
struct Assignment {
    std::string name;
    std::string expression;
    int line = 1;
    std::optional<int> decimals;  ///< from `answer(3) = …`
};

std::vector<Assignment> read_assignments(const Block& values, const base::Reporter& report);

/// `values` blocks add to `scope` and are removed. Those inside a call-out stay inside it.
/// A value named in `exact` is never rounded when shown alone, since an answer depends on it.
void resolve(Blocks& blocks, expr::Scope& scope, const base::Reporter& report,
             std::span<const std::string> exact = {});

/// Whether what stands between braces is a computed number that has a value.
bool computes(std::string_view field, const expr::Scope& scope);

/// Plain words with their numbers worked out. One that has no value shows as `unknown`.
std::string fill_words(std::string_view text, int line, const expr::Scope& scope,
                       const base::Reporter& report, std::string_view unknown = "?");

/// Straight quotes and apostrophes as curly ones. `previous` is the character before `text`.
std::string curl_quotes(std::string_view text, char previous = ' ');

}  // namespace document
