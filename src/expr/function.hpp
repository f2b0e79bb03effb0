#pragma once

#include <cstddef>
#include <span>
#include <string_view>

namespace expr {

using Arguments = std::span<const double>;

struct Function {
    std::string_view name;
    std::size_t fewest_arguments = 1;
    std::size_t most_arguments = 1;
    double (*call)(Arguments) = nullptr;  ///< unset if only a Recorder can work it out

    /// Whether a value of the same name hides it, so that `mean(1 + r)` is then a product.
    bool gives_way = false;
};

}  // namespace expr
