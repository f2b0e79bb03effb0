#pragma once

#include <string>
#include <string_view>

#include "base/text.hpp"

namespace course {

/// "The link gives p as “two”, but it must be a number from 0 to 1."
inline std::string link_fault(const std::string& name, std::string_view given,
                              const std::string& requirement) {
    return "The link gives " + name + " as " + base::quote(base::shorten(given)) +
           ", but it must be " + requirement + ".";
}

}  // namespace course
