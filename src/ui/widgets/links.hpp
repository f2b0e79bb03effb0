// Links that take a whole line: cards, and the rows of a table of contents.
#pragma once

#include <string>

#include "ui/frame/frame.hpp"

namespace ui {

struct LinkCard {
    std::string address;
    std::string overline;
    std::string title;
    std::string detail;
    Align align = Align::left;
    bool featured = false;
    bool is_authored = false;  ///< whether its title and detail are words of the course
};

void link_card(Frame& frame, const LinkCard& card);

struct NavigationRow {
    std::string address;
    std::string label;
    std::string number;
    std::string detail;  ///< at the right, such as a count
    bool current = false;
    bool minor = false;  ///< a section under its chapter
    bool done = false;
    bool is_authored = false;  ///< whether its label is words of the course

    [[nodiscard]] base::Hash inputs() const {
        return base::Hash()
            .text(address)
            .text(label)
            .text(number)
            .text(detail)
            .flag(current)
            .flag(minor)
            .flag(done);
    }
};

/// One link of a table of contents. Returns its rectangle.
Rect navigation_row(Frame& frame, const NavigationRow& row);

}  // namespace ui
