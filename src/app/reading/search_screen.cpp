// Search results as a page.
#include <utility>

#include "app/reading/search_results.hpp"
#include "app/shell/contents.hpp"
#include "app/shell/page_parts.hpp"

namespace app {
namespace {

class SearchScreen : public Screen {
public:
    SearchScreen(SearchResults& results, std::string query)
        : results_(results), query_(std::move(query)) {}

    [[nodiscard]] std::string title() const override { return "Search"; }

    void draw(ui::Frame& frame) override {
        const auto column = reading_column(frame);
        page_title(frame, ui::plain(title()));
        results_.draw(frame, query_);
    }

private:
    SearchResults& results_;
    std::string query_;
};

ScreenPointer open_search(const Services& from, const Visit& visit) {
    return std::make_unique<SearchScreen>(from.search,
                                          std::string(visit.route.parameter("q").value_or("")));
}

}  // namespace

const ScreenEntry search_screen{{.name = "search"}, open_search};

}  // namespace app
