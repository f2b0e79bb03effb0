// Moving progress to another device in a link: `#/progress?import=…`.
#pragma once

#include <cstdint>
#include <string>

#include "app/labs/lab.hpp"
#include "app/progress/importer.hpp"
#include "course/route.hpp"

namespace app {

/// The sending end.
class LinkMaker {
public:
    explicit LinkMaker(const Learners& learners) : learners_(learners) {}

    /// Returns what there is to tell the learner in the frame that it is known, or else nothing.
    std::optional<lab::Verdict> draw_button(ui::Frame& frame);

private:
    Learners learners_;
    bool waiting_ = false;
};

/// The receiving end. It asks first, since anyone can send a link.
class LinkOpener {
public:
    LinkOpener(const Learners& learners, const course::Route& route);

    void draw(ui::Frame& frame);

private:
    enum class Stage : std::uint8_t { no_link, arrived, unpacking, opened };

    void take(const ui::Converted& unpacked);

    Learners learners_;
    Importer importer_;
    std::string packed_;
    Stage stage_;
};

}  // namespace app
