#pragma once

#include <optional>
#include <string>
#include <vector>

#include "app/shell/screen_entry.hpp"
#include "base/table.hpp"
#include "course/search.hpp"
#include "ui/frame/frame.hpp"

namespace app {

/// Searches the course and the screens, and lists what it finds. The index is built on first use.
class SearchResults {
public:
    SearchResults(const course::Course& course, const base::Table<ScreenEntry>& screens)
        : course_(course), screens_(screens) {}

    /// Following a result first visits `via`, so that Back leads there.
    void draw(ui::Frame& frame, const std::string& query, const std::string& via = {});

private:
    const course::SearchIndex& index();

    const course::Course& course_;
    const base::Table<ScreenEntry>& screens_;
    std::optional<course::SearchIndex> index_;
};

}  // namespace app
