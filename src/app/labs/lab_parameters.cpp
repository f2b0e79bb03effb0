#include "app/labs/lab_parameters.hpp"

#include <algorithm>

#include "base/decimal.hpp"
#include "base/text.hpp"
#include "course/link_fault.hpp"

namespace lab {
namespace {

std::string bad_value_notice(const Input& input, std::string_view given) {
    // A link writes chances as fractions of 1, and times without their unit.
    auto as_linked = input.quantity;
    as_linked.unit = expr::Unit::none;
    return course::link_fault(input.name, given, as_linked.requirement()) +
           " The default is used instead.";
}

/// Whether the route's value, if it has one, could be used.
bool set_from(const course::Route& route, Input& input) {
    const auto given = route.parameter(input.name);
    const auto value = given.and_then(base::from_plain);
    const bool usable = value && input.quantity.allows(*value);
    input.value = usable ? value.value_or(0) : input.initial;
    return usable || !given;
}

course::Parameters parameters_of(Lab& lab, bool saved_only) {
    course::Parameters parameters;
    for (const auto* input : lab.text_inputs()) parameters.emplace_back(input->name, input->value);
    for (const auto* input : lab.inputs()) {
        // An input whose default lies outside its range means "choose for me".
        if (input->quantity.allows(input->value) && (input->is_saved || !saved_only))
            parameters.emplace_back(input->name, base::to_plain(input->value));
    }
    return parameters;
}

}  // namespace

bool sets_any_input(Lab& lab, const course::Parameters& link) {
    const auto is_linked = [&](const auto* input) {
        return std::ranges::contains(link, input->name, &course::Parameters::value_type::first);
    };
    return std::ranges::any_of(lab.inputs(), is_linked) ||
           std::ranges::any_of(lab.text_inputs(), is_linked);
}

std::vector<std::string> apply_link(Lab& lab, const course::Parameters& link) {
    const course::Route route{.parameters = link};
    std::vector<std::string> notices;
    for (auto* input : lab.text_inputs()) {
        input->value = route.parameter(input->name).value_or(input->initial);
        if (const auto fault = input->fault(input->value); !fault.empty()) {
            notices.push_back("Its " + base::quote(input->name) + " cannot be used. " + fault +
                              " The default is used instead.");
            input->value = input->initial;
        }
    }
    for (auto* input : lab.inputs()) {
        if (!set_from(route, *input))
            notices.push_back(bad_value_notice(*input, route.parameter(input->name).value_or("")));
    }
    return notices;
}

void apply_saved(Lab& lab, std::string_view saved) {
    const auto route = course::parse_route(saved);
    for (auto* input : lab.text_inputs())
        input->value = route.parameter(input->name).value_or(input->initial);
    for (auto* input : lab.inputs()) {
        if (input->is_saved) set_from(route, *input);
    }
}

course::Parameters link_parameters(Lab& lab) { return parameters_of(lab, false); }

std::string saved_form(Lab& lab) {
    const auto address = course::to_address({.parameters = parameters_of(lab, true)});
    return address.substr(std::min(address.find('?'), address.size()));
}

std::string saved_form(Lab& lab, std::string_view saved) {
    const auto before = saved_form(lab);
    apply_saved(lab, saved);
    auto form = saved_form(lab);
    apply_saved(lab, before);
    return form;
}

}  // namespace lab
