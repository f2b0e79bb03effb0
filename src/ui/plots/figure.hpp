#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "ui/frame/frame.hpp"

namespace ui {

/// A picture in the flow. Its twin is a description that states its result, and the pointer over
/// it comes through ImGui.
class Figure {
public:
    Figure(Frame& frame, float height, std::string description, bool draggable = false);
    Figure(const Figure&) = delete;
    Figure& operator=(const Figure&) = delete;
    ~Figure();

    [[nodiscard]] const Rect& rect() const { return node_.rect; }
    [[nodiscard]] bool visible() const { return frame_.painter().sees(rect()); }
    [[nodiscard]] std::optional<Point> pointer() const;
    [[nodiscard]] bool pressed() const;
    [[nodiscard]] bool just_pressed() const;

    [[nodiscard]] Point label_size(std::string_view text, bool strong = false) const;

    /// `anchor` says which point of the label lies at `place`: {0, 0} is its top left corner, and
    /// {1, 1} its bottom right.
    [[nodiscard]] Rect label_rect(std::string_view text, Point place, Point anchor,
                                  bool strong = false) const;
    void label(std::string_view text, Point place, Point anchor, Colour colour,
               bool strong = false) const;

private:
    Frame& frame_;
    Node& node_;
    bool was_muted_;
};

/// The size of a figure's label, for layout that must be known before the figure is.
Point figure_label_size(const Frame& frame, std::string_view text, bool strong = false);

}  // namespace ui
