#pragma once

#include "app/labs/lab.hpp"
#include "base/table.hpp"

namespace lab {

struct Maker {
    const base::Table<Entry>& entries;
    Supplies supplies;
    std::string_view counted_words;

    /// The lab that a call-out declares or, failing that, names. Otherwise null.
    [[nodiscard]] std::unique_ptr<Lab> make(const document::Block& callout) const;
};

}  // namespace lab
