#include "app/reading/search_results.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "ui/frame/layout.hpp"
#include "ui/widgets/labels.hpp"

namespace app {
namespace {

constexpr std::size_t most_hits_shown = 30;

std::string summary(std::size_t count, std::string_view query) {
    if (base::trim(query).empty()) return "Type in the search box to look through the whole guide.";
    const auto quoted = base::quote(base::shorten(query));
    if (count == 0) return "Nothing found for " + quoted + ". Try fewer or shorter words.";
    auto words = std::to_string(count) + (count == 1 ? " result for " : " results for ") + quoted;
    if (count > most_hits_shown)
        words += ", of which these are the best " + std::to_string(most_hits_shown);
    return words + ".";
}

}  // namespace

const course::SearchIndex& SearchResults::index() {
    if (index_) return *index_;
    auto& made = index_.emplace(course_);
    for (const auto* screen : screens_) {
        if (screen->menu.label.empty() || course_.lacks(screen->name)) continue;
        made.add_place({.address = "#/" + std::string(screen->name),
                        .page = "In this guide",
                        .title = std::string(screen->menu.label)},
                       screen->summary);
    }
    return made;
}

void SearchResults::draw(ui::Frame& frame, const std::string& query, const std::string& via) {
    const auto kept = frame.keep(base::Hash().text(query), [&] { return index().find(query); });
    const auto& hits = *kept;

    const auto& colours = frame.colours();
    ui::paragraph(frame, ui::plain(summary(hits.size(), query)),
                  {.colour = colours.muted, .role = ui::Role::output})
        .name = "Search results";
    if (hits.empty()) return;
    frame.gap(16);
    const ui::Group list(frame, ui::Role::numbers);
    for (const auto& hit : std::span(hits).first(std::min(hits.size(), most_hits_shown))) {
        frame.gap(18);
        const ui::Group item(frame, ui::Role::item, hit.address);
        const ui::Group link(frame, ui::Role::link);
        link.node().set("href", hit.address);
        if (!via.empty()) link.node().set("data-via", via);
        const auto line = [&](const ui::Text& text, ui::TypeStyle style, ui::Colour colour) {
            ui::paragraph(frame, text,
                          {.style = style,
                           .colour = colour,
                           .strong_colour = colours.text,
                           .role = ui::Role::text});
        };
        line(ui::plain(hit.page), ui::type::caption, colours.muted);
        line(ui::plain(hit.title), ui::type::subheading,
             frame.hovered(link.node()) ? colours.text : colours.accent);
        line(hit.snippet, ui::type::control, colours.muted);
    }
}

}  // namespace app
