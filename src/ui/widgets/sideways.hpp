#pragma once

#include "ui/frame/layout.hpp"

namespace ui {

/// Gives its contents `width`. If the flow has less, they scroll sideways within it or, on paper,
/// shrink to fit.
class Sideways : Scope {
public:
    Sideways(Frame& frame, float width, std::string name);
    ~Sideways();

private:
    void shrink_to_fit();

    std::size_t first_node_ = 0;
    std::size_t first_mark_ = 0;
    Node* node_ = nullptr;
    std::optional<Inside> inside_;
    std::optional<OwnLayer> layer_;
};

}  // namespace ui
