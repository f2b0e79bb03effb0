// The part of the progress screen that erases some of it, or all.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "app/shell/screen.hpp"
#include "practice/reset.hpp"
#include "ui/widgets/confirmation.hpp"

namespace app {

class ResetPanel {
public:
    explicit ResetPanel(const Context& context)
        : context_(context), scopes_(practice::reset_scopes(context.course)) {}

    void draw(ui::Frame& frame);

private:
    Context context_;
    std::vector<practice::ResetScope> scopes_;
    std::optional<std::size_t> scope_;
    ui::Confirmation confirmation_;
    std::string outcome_;
};

}  // namespace app
