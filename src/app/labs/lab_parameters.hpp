// A lab's inputs as the parameters of a link, which is also how progress keeps them.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "app/labs/lab.hpp"
#include "course/route.hpp"

namespace lab {

bool sets_any_input(Lab& lab, const course::Parameters& link);

/// Sets every input, to its default if `link` has no good value for it. Returns what was wrong.
std::vector<std::string> apply_link(Lab& lab, const course::Parameters& link);

/// Sets the inputs that are saved. Texts are the learner's own, so even half-typed ones are kept.
void apply_saved(Lab& lab, std::string_view saved);

course::Parameters link_parameters(Lab& lab);

/// The parameters that are saved, from the `?`.
std::string saved_form(Lab& lab);

/// What `saved_form` would give after `apply_saved`. The inputs stay as they are.
std::string saved_form(Lab& lab, std::string_view saved);

}  // namespace lab
