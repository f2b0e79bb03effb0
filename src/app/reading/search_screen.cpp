// Search results as a page.
#include <utility>

#include "app/reading/search_results.hpp"
#include "app/shell/routes.hpp"

namespace app {
namespace {

class SearchScreen : public Screen {
public:
    SearchScreen(const Context& context, std::string query)
        : results_(context.search), query_(std::move(query)) {}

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

}  // namespace

ScreenPointer make_search_screen(const Context& context, std::string query) {
    return std::make_unique<SearchScreen>(context, std::move(query));
}

}  // namespace app
