#include "course/validate.hpp"

#include <algorithm>
#include <array>
#include <set>
#include <tuple>

#include "base/text.hpp"
#include "course/lab_state.hpp"
#include "course/level.hpp"
#include "course/limits.hpp"
#include "course/route.hpp"
#include "document/arithmetic.hpp"
#include "document/tex.hpp"
#include "subjects/chess/book/book.hpp"
#include "subjects/chess/olympiad_bands.hpp"

namespace course {
namespace {

constexpr auto callout_markers = std::to_array<std::string_view>(
    {"example", "lab", "key", "note", "business", "history", "trap"});

bool leads_somewhere(const Route& route, const Course& course) {
    const auto has_section = [](const Page* page, std::string_view section) {
        return page != nullptr && (section.empty() || page->find_section(section) != nullptr);
    };
    if (route.path.empty())
        return has_section(&course.home, route.parameter("section").value_or(""));
    if (course.lost_a_chapter && (route.part(0) == "read" || route.part(0) == "lab")) return true;
    if (route.part(0) == "read") {
        return has_section(find_by_id(course.chapters, route.part(1)), route.part(2));
    }
    if (course.lacks(route.part(0))) return false;
    if (route.part(0) == "drill" && route.parameter("type"))
        return find_by_id(course.practice.drill, route.parameter("type").value_or("")) != nullptr;
    if (route.part(0) == "lab") {
        return std::ranges::any_of(
            course.labs(), [&](const LabPlace& place) { return place.block->id == route.part(1); });
    }
    return std::ranges::contains(program_routes, route.part(0)) ||
           has_section(find_by_id(course.references, route.part(0)), route.part(1));
}

void validate_formula(const std::string& tex, int line, const base::Reporter& report) {
    const auto formula = document::parse_tex(tex);
    if (!formula) {
        report(line, formula.error());
        return;
    }
    for (const auto& message : document::check_arithmetic(*formula).disagreements)
        report(line, message);
}

void validate_callout(const document::Block& block, const base::Reporter& report) {
    if (!std::ranges::contains(callout_markers, block.marker)) {
        report(block.line, base::quote(block.marker) +
                               " is not a kind of call-out. Use EXAMPLE, LAB, KEY, NOTE, TRAP, "
                               "BUSINESS or HISTORY.");
    }
}

void validate_example(const document::Block& block, const base::Reporter& report) {
    if (!parse_level(block.attribute("level"))) {
        report(block.line, "An example needs level=beginner, intermediate, exam or hard.");
    }
    if (!std::ranges::contains(block.children, document::BlockKind::numbers,
                               &document::Block::kind)) {
        report(block.line, "An example needs its steps as a numbered list.");
    }
}

void validate_labs(const Course& course, std::vector<base::Problem>& problems) {
    std::set<std::string> ids;
    for (const auto& [chapter, section, block] : course.labs()) {
        const base::Reporter report{.file = chapter->file, .problems = &problems};
        const auto* declared = find_lab_block(*block);
        validate_id(*block, report);
        if (!ids.insert(block->id).second) {
            report(block->line, "The id " + base::quote(block->id) + " is used twice.");
        } else if (declared == nullptr && !std::ranges::contains(lab_ids, block->id)) {
            report(block->line, "There is no lab " + base::quote(block->id) +
                                    ". Declare it here, in a ```lab block.");
        } else if (declared == nullptr && (block->id == "explorer" || block->id == "ranking") &&
                   !course.data.contains(chess::book_file)) {
            report(block->line, "This lab needs the file " + std::string(chess::book_file) + ".");
        }
        if (declared == nullptr && block->id == "rating" &&
            course.data.contains(chess::olympiad_file)) {
            chess::check_numbers(course.data.at(chess::olympiad_file),
                                 {"games", "mean_gap", "score", "margin"},
                                 {.file = chess::olympiad_file, .problems = &problems});
        }
        if (declared != nullptr && declared->lab) check_lab(*declared->lab, report);
    }
}

/// Reports blocks that would not be shown where they stand.
void validate_place(const document::Block& block, const Course& course,
                    const base::Reporter& report) {
    if (block.is_callout("lab") || block.kind == document::BlockKind::lab) {
        const bool is_placed = std::ranges::any_of(course.labs(), [&](const LabPlace& place) {
            return place.block == &block ||
                   std::ranges::contains(place.block->children, &block,
                                         [](const document::Block& child) { return &child; });
        });
        if (!is_placed)
            report(
                block.line,
                block.kind == document::BlockKind::lab
                    ? "A ```lab block belongs inside a [!LAB] call-out, in a section of a chapter."
                    : "A lab belongs in a section of a chapter, outside any list or call-out.");
    }
    if ((block.kind == document::BlockKind::cell || block.kind == document::BlockKind::heading) &&
        !block.children.empty())
        report(block.line, "A picture or a $$ formula cannot stand in a heading or a table.");
}

void validate_link(const std::string& link, int line, const Course& course,
                   const base::Reporter& report) {
    const auto name = "The link " + base::quote(base::shorten(link)) + " leads nowhere.";
    if (!is_safe_link(link)) {
        report(line, name + " A link starts with #/ or https://.");
    } else if (link.starts_with("#/") && !leads_somewhere(parse_route(link), course)) {
        report(line, name);
    }
}

void validate_page(const Page& page, const Course& course, const base::Reporter& report) {
    // A section and the lab or example in it may share an id, as nothing refers to both alike.
    std::set<std::tuple<document::BlockKind, int, std::string, std::string>> ids;
    for_each_block(page, [&](const document::Block& block) {
        validate_text(block, course, report);
        if (is_example(block)) validate_example(block, report);
        const bool is_section = block.kind == document::BlockKind::heading && block.depth <= 2;
        if (!is_section && !is_example(block) && !is_task(block)) return;
        validate_id(block, report);
        if (!ids.emplace(block.kind, block.depth, block.marker, block.id).second) {
            report(block.line, "The id " + base::quote(block.id) + " is used twice.");
        }
        const auto chapter = block.attribute("chapter");
        if (!chapter.empty() && !course.lost_a_chapter &&
            find_by_id(course.chapters, chapter) == nullptr) {
            report(block.line, "There is no chapter " + base::quote(chapter) + ".");
        }
    });
}

}  // namespace

bool is_safe_link(std::string_view link) {
    return link.starts_with("#/") || link.starts_with("https://") || link.starts_with("http://");
}

void validate_id(const document::Block& block, const base::Reporter& report) {
    if (block.id.empty()) {
        report(block.line, "This needs an id, written {#like-this} at the end of its line.");
    } else if (block.id.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-") !=
               std::string::npos) {
        report(block.line, "The id " + base::quote(block.id) +
                               " may have only lower-case letters, digits and hyphens.");
    }
}

void validate_text(const document::Block& block, const Course& course,
                   const base::Reporter& report) {
    if (report.problems->size() > limits::problems) return;
    if (block.kind == document::BlockKind::formula)
        validate_formula(block.source, block.line, report);
    if (block.kind == document::BlockKind::callout) validate_callout(block, report);
    validate_place(block, course, report);
    std::string_view last_link;
    for (const auto& span : block.text) {
        const int line = std::max(span.line, block.line);
        if (span.math) validate_formula(span.text, line, report);
        if (!span.code && !span.math && span.text.contains("](")) {
            report(line,
                   "This link or picture is shown as it is typed. If its address has a space, "
                   "write that as %20.");
        }
        if (!span.link.empty() && span.link != last_link)
            validate_link(span.link, line, course, report);
        last_link = span.link;
    }
}

std::vector<base::Problem> validate(const Course& course) {
    auto problems = course.problems;
    if (const auto labs = course.labs(); labs.size() > limits::labs) {
        const auto& extra = labs[limits::labs];
        return {{extra.chapter->file, extra.block->line,
                 "A course may have up to " + std::to_string(limits::labs) + " labs."}};
    }
    std::set<std::string> addresses;
    for (const auto* page : course.pages()) {
        // A page without its heading has been reported already.
        if (page->heading.kind != document::BlockKind::heading) continue;
        const base::Reporter report{.file = page->file, .problems = &problems};
        validate_page(*page, course, report);
        const bool is_reserved = page == find_by_id(course.references, page->id()) &&
                                 std::ranges::contains(program_routes, page->id());
        if (!addresses.insert(page->address).second || is_reserved) {
            report(page->heading.line, "The address " + page->address + " is already taken.");
        }
    }
    validate_labs(course, problems);
    sort_problems(problems);
    return problems;
}

void sort_problems(std::vector<base::Problem>& problems) {
    std::ranges::stable_sort(problems, {}, [](const base::Problem& problem) {
        return std::tie(problem.file, problem.line);
    });
}

}  // namespace course
