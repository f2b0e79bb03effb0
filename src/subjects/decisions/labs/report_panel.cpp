#include "subjects/decisions/labs/report_panel.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "subjects/decisions/figure/flipped_tree.hpp"
#include "subjects/decisions/labs/amount_field.hpp"
#include "subjects/decisions/text/preamble.hpp"
#include "ui/frame/layout.hpp"
#include "ui/widgets/buttons.hpp"
#include "ui/widgets/labels.hpp"
#include "ui/widgets/table.hpp"

namespace decisions {
namespace {

struct Appraisal {
    std::vector<double> prior;
    double worth = 0;
    double ceiling = 0;
};

/// Unset while the tree or the report has a fault. The report's outcomes are those of its event.
std::optional<Appraisal> appraise(TreeModel model, const Report& report) {
    model.report = report;
    if (!solve(model).has_report) return std::nullopt;
    model.report.reset();
    const auto tree = solve(model).tree;
    const auto events = events_of(tree);
    const auto beliefs = Beliefs::about(events, events.find(report.event).value_or(0));
    if (!beliefs) return std::nullopt;
    return Appraisal{beliefs->prior(),
                     value_of_readings(tree, *beliefs, flip(beliefs->prior(), report.likelihoods),
                                       model.preference),
                     value_of_perfect_information(tree, *beliefs, model.preference)};
}

void draw_appraisal(ui::Frame& frame, const WorkedTree& worked, const Report& report) {
    const auto found =
        frame.keep(base::Hash(worked.inputs).text(write_preamble({.report = report})),
                   [&] { return appraise(worked.model, report); });
    if (!*found) return;
    const auto& [prior, worth, ceiling] = **found;
    const auto& numbers = worked.numbers;
    std::string opening = worth > report.cost ? "It is worth buying." : "It is not worth its cost.";
    if (worth == 0) opening = "No reading would change your choice.";
    frame.gap(14);
    ui::banner(frame,
               ui::led(opening, quoted_name(report.name) + " is worth " + numbers.value(worth) +
                                    " and costs " + numbers.value(report.cost) +
                                    ". Perfect information in its place would be worth " +
                                    numbers.value(ceiling) + "."),
               worth > report.cost ? ui::Tone::good : ui::Tone::neutral, "Value of the report");
    frame.gap(16);
    flipped_trees(frame, report, prior);
}

ui::Table likelihood_table(const Report& report) {
    ui::Table table{.name = "Likelihoods"};
    std::vector row{std::string("Chance of each reading")};
    row.insert(row.end(), report.readings.begin(), report.readings.end());
    table.add_row(row);
    for (std::size_t outcome = 0; outcome < report.outcomes.size(); ++outcome) {
        row = {"If " + shown_name(report.outcomes[outcome])};
        for (const double chance : report.likelihoods[outcome]) row.push_back(base::format(chance));
        table.add_row(row);
    }
    return table;
}

void add_reading(Report& report) {
    report.readings.push_back("Reading " + std::to_string(report.readings.size() + 1));
    for (auto& row : report.likelihoods) row.push_back(0);
}

/// Whether it was removed.
bool draw_reading(ui::Frame& frame, const TreeModel& model, Report& report, std::size_t index) {
    const auto number = "Reading " + std::to_string(index + 1);
    const ui::Group group(frame, ui::Role::group, number, number);
    words_field(frame, number, report.readings[index],
                {.name = "Name of reading " + std::to_string(index + 1)},
                [&](std::string_view name) {
                    if (!name.empty()) report.readings[index] = name;
                    return name.empty() ? "Type a name." : "";
                });
    for (std::size_t outcome = 0; outcome < report.outcomes.size(); ++outcome) {
        auto& chance = report.likelihoods[outcome][index];
        const auto name = shown_name(report.outcomes[outcome]);
        frame.gap(6);
        amount_field(frame, model,
                     {.label = "If " + name,
                      .name = "Chance of " + shown_name(report.readings[index]) + " if " + name,
                      .amount = {chance},
                      .is_chance = true},
                     [&](const Amount& amount) {
                         if (amount.value < 0 || amount.value > 1)
                             return "Type a chance from 0 to 1, such as 0.6 or 60%.";
                         chance = amount.value;
                         return "";
                     });
    }
    return report.readings.size() > 2 &&
           ui::button(frame, "Remove",
                      {.emphasis = ui::Emphasis::quiet,
                       .name = "Remove " + shown_name(report.readings[index])});
}

/// Gives it the outcomes that its event now has.
Report up_to_date(Report report, const TreeNode& root) {
    const auto events = events_of(root);
    if (const auto event = events.find(report.event))
        match_outcomes(report, events.all[*event].outcomes);
    return report;
}

}  // namespace

bool ReportPanel::takes_focus(Focus place) {
    return focus_ == place && std::exchange(focus_, Focus::stays) == place;
}

void ReportPanel::edit() {
    form_ = draft_.model().report;
    refusal_.clear();
    focus_ = Focus::form;
}

void ReportPanel::close_form() {
    form_.reset();
    focus_ = Focus::button;
}

void ReportPanel::draw(ui::Frame& frame, const WorkedTree& worked, const std::string& event) {
    const ui::Group group(frame, ui::Role::group, "report", "Report");
    if (form_ && !frame.on_paper()) {
        auto report = up_to_date(*form_, worked.model.root);
        draw_form(frame, report);
        form_ = report;
        draw_form_buttons(frame, report);
        draw_appraisal(frame, worked, report);
    } else if (worked.model.report) {
        draw_added(frame, worked, up_to_date(*worked.model.report, worked.model.root));
    } else if (!event.empty()) {
        draw_offer(frame, worked, event);
    }
}

void ReportPanel::draw_offer(ui::Frame& frame, const WorkedTree& worked, const std::string& event) {
    if (!ui::button(frame, "Add a report",
                    {.name = "Add a report on " + shown_name(event),
                     .take_focus = takes_focus(Focus::button)}))
        return;
    Report report{.name = "Report", .event = event};
    for (int number = 2; worked.events.find(report.name); ++number)
        report.name = "Report " + std::to_string(number);
    report = up_to_date(report, worked.model.root);
    while (report.readings.size() < std::clamp<std::size_t>(report.outcomes.size(), 2, 4))
        add_reading(report);
    edit();
    form_ = std::move(report);
}

void ReportPanel::draw_added(ui::Frame& frame, const WorkedTree& worked, const Report& report) {
    ui::paragraph(frame, ui::plain(shown_name(report.name) + " on " + quoted_name(report.event)),
                  {.style = ui::type::control.bold()});
    frame.fixed_gap(8);
    ui::table(frame, likelihood_table(report));
    frame.gap(8);
    {
        constexpr auto quiet = ui::Emphasis::quiet;
        const ui::Row row(frame, 18);
        if (ui::button(frame, "Edit the report",
                       {.emphasis = quiet, .take_focus = takes_focus(Focus::button)}))
            edit();
        const bool dissolves = worked.solution.has_report &&
                               ui::button(frame, "Turn it into branches", {.emphasis = quiet});
        if (ui::button(frame, "Remove the report", {.emphasis = quiet}) || dissolves) {
            draft_.edit([&](TreeModel& model) {
                if (dissolves) model.root = solve(model).tree;
                model.report.reset();
            });
            close_form();
        }
    }
    draw_appraisal(frame, worked, report);
}

void ReportPanel::draw_form(ui::Frame& frame, Report& report) {
    const auto& model = draft_.model();
    ui::paragraph(frame, ui::plain("A report on " + quoted_name(report.event)),
                  {.style = ui::type::control.bold()});
    frame.fixed_gap(4);
    ui::caption(frame,
                "For each thing that may be true, give the chance of each reading. Those for one "
                "truth sum to 1.");
    frame.gap(12);
    {
        const ui::Column column(frame, frame.flow.left,
                                std::min(frame.flow.right, frame.flow.left + frame.scaled(300)));
        words_field(frame, "Name of the report", report.name,
                    {.take_focus = takes_focus(Focus::form)}, [&](std::string_view name) {
                        if (!name.empty()) report.name = name;
                        return name.empty() ? "Type a name." : "";
                    });
        frame.gap(6);
        amount_field(frame, model, {.label = "Its cost", .amount = {report.cost}},
                     [&](const Amount& amount) {
                         report.cost = std::abs(amount.value);
                         return "";
                     });
    }
    frame.gap(16);
    std::optional<std::ptrdiff_t> removed;
    ui::in_columns(frame, report.readings.size(), 220, [&](std::size_t index) {
        if (draw_reading(frame, model, report, index)) removed = index;
    });
    if (!removed) return;
    report.readings.erase(report.readings.begin() + *removed);
    for (auto& row : report.likelihoods) row.erase(row.begin() + *removed);
    focus_ = Focus::form;
}

void ReportPanel::draw_form_buttons(ui::Frame& frame, Report& report) {
    frame.gap(12);
    {
        const ui::Row row(frame, 14);
        const auto* apply = draft_.model().report ? "Update the tree" : "Add to the tree";
        if (ui::button(frame, apply, {.emphasis = ui::Emphasis::primary})) {
            auto trial = draft_.model();
            trial.report = report;
            refusal_ = solve(trial).fault;
            if (refusal_.empty())
                refusal_ = draft_.edit([&](TreeModel& model) { model.report = report; });
            frame.requests().announce =
                refusal_.empty() ? "The report is now one of the first choices." : refusal_;
            if (refusal_.empty()) close_form();
        }
        if (report.readings.size() < most_readings && ui::button(frame, "Add a reading")) {
            add_reading(report);
            form_ = report;
        }
        if (ui::button(frame, "Cancel", {.emphasis = ui::Emphasis::quiet})) close_form();
    }
    frame.gap(8);
    if (!refusal_.empty())
        ui::banner(frame, ui::led("It cannot be added yet.", refusal_), ui::Tone::warning);
}

}  // namespace decisions
