#include "course/course.hpp"

#include <algorithm>
#include <utility>

#include "course/lab_block.hpp"
#include "course/picture_shelf.hpp"
#include "document/characters.hpp"
#include "document/markdown.hpp"
#include "document/resolve.hpp"
#include "document/spelling.hpp"
#include "subjects/chess/book_figures.hpp"
#include "subjects/chess/functions.hpp"
#include "subjects/chess/olympiad_bands.hpp"

namespace course {
namespace {

bool is_heading(const document::Block& block, int depth) {
    return block.kind == document::BlockKind::heading && block.depth == depth;
}

void resolve_heading(document::Block& heading, expr::Scope& scope, const base::Reporter& report) {
    document::Blocks alone;
    alone.push_back(std::move(heading));
    document::resolve(alone, scope, report);
    heading = std::move(alone.front());
    for (auto& [name, value] : heading.attributes) value = document::curl_quotes(value);
}

Page load_page(std::string_view source, PictureShelf& pictures, const base::Reporter& report) {
    auto page = split_into_sections(source, pictures, report);
    page.address = "#/" + page.id();
    auto page_scope = chess::model_scope();
    document::resolve(page.lead, page_scope, report);
    resolve_heading(page.heading, page_scope, report);
    for (auto& section : page.sections) {
        auto scope = page_scope;
        document::resolve(section.blocks, scope, report);
        resolve_heading(section.heading, scope, report);
    }
    return page;
}

bool reads_table(const Course& course, std::string_view key, bool quotes_book) {
    const auto has_lab = [&](std::string_view id) {
        return std::ranges::any_of(course.labs(), [&](const LabPlace& place) {
            return place.block->id == id && find_lab_block(*place.block) == nullptr;
        });
    };
    if (key == chess::book_file) return quotes_book || has_lab("explorer") || has_lab("ranking");
    return key == chess::olympiad_file && has_lab("rating");
}

}  // namespace

std::string Page::short_title() const {
    const auto name = heading.attribute("short");
    return name.empty() ? title() : std::string(name);
}

std::string Page::address_of(const Section& section) const {
    return address.ends_with('/') ? address + "?section=" + section.id()
                                  : address + "/" + section.id();
}

const Section* Page::find_section(std::string_view id) const {
    const auto found = std::ranges::find(sections, id, &Section::id);
    return found == sections.end() ? nullptr : &*found;
}

std::vector<const Page*> Course::pages() const {
    std::vector all{&home};
    for (const auto& chapter : chapters) all.push_back(&chapter);
    for (const auto& reference : references) all.push_back(&reference);
    if (!checklist.file.empty()) all.push_back(&checklist);
    return all;
}

std::vector<LabPlace> Course::labs() const {
    std::vector<LabPlace> places;
    for (const auto& chapter : chapters) {
        for (const auto& section : chapter.sections) {
            for (const auto& block : section.blocks) {
                if (block.is_callout("lab")) places.push_back({&chapter, &section, &block});
            }
        }
    }
    return places;
}

bool Course::lacks(std::string_view name) const {
    if (name == "drill" || name == "worksheet") return practice.drill.empty();
    if (name == "quiz") return practice.quiz.empty();
    if (name == "written") return practice.written.empty();
    if (name == "cards") return practice.cards.empty();
    if (name == "exam") return lacks("drill") && lacks("quiz");
    return name == "checklist" && checklist.file.empty();
}

Page split_into_sections(std::string_view source, PictureShelf& pictures,
                         const base::Reporter& report) {
    Page page{.file = report.file};
    document::check_characters(source, report);
    auto blocks = document::parse_markdown(source, report);
    pictures.attach(blocks, report);
    std::span rest = blocks;
    if (!rest.empty() && is_heading(rest.front(), 1)) {
        page.heading = std::move(rest.front());
        rest = rest.subspan(1);
    } else {
        report(1, "The file should start with a # heading.");
    }
    for (auto& block : rest) {
        if (is_heading(block, 1)) report(block.line, "A file has one # heading: use ## here.");
        if (is_heading(block, 2)) {
            page.sections.push_back({.heading = std::move(block)});
        } else {
            auto& target = page.sections.empty() ? page.lead : page.sections.back().blocks;
            target.push_back(std::move(block));
        }
    }
    return page;
}

Course load_course(const Files& files) {
    return load_course_in_place({files.begin(), files.end()});
}

Course load_course_in_place(const FileViews& files) {
    Course course;
    auto sources = read_sources(files, course.problems);
    course.lost_a_chapter = std::ranges::any_of(course.problems, [](const base::Problem& problem) {
        return document::path_key(problem.file).contains("/chapter.md");
    });
    course.book = chess::load_book(sources, course.problems);
    const bool quotes_book =
        course.book && chess::fill_in_book_figures(sources, *course.book, course.problems);
    PictureShelf pictures(sources);
    for (const auto& source : sources) {
        const base::Reporter report{.file = source.path, .problems = &course.problems};
        const auto page = [&] { return load_page(source.text, pictures, report); };
        switch (source.kind) {
            case FileKind::home: course.home = page(); break;
            case FileKind::checklist: course.checklist = page(); break;
            case FileKind::reference: course.references.push_back(page()); break;
            case FileKind::chapter: course.chapters.push_back(page()); break;
            case FileKind::data: course.data[document::path_key(source.path)] = source.text; break;
            case FileKind::picture: break;
            default: load_practice(source, pictures, report, course.practice);
        }
    }
    int number = 0;
    for (auto& chapter : course.chapters) {
        chapter.address = "#/read/" + chapter.id();
        chapter.number = ++number;
        if (chapter.id().empty()) course.lost_a_chapter = true;
    }
    course.home.address = "#/";
    course.checklist.address = "#/checklist";
    for (const auto& source : sources) {
        auto key = document::path_key(source.path);
        if (source.kind == FileKind::picture && !pictures.is_shown(source)) continue;
        if (source.kind == FileKind::data && !reads_table(course, key, quotes_book)) continue;
        course.used_files.push_back(std::move(key));
    }
    return course;
}

void for_each_block(const Page& page, const std::function<void(const document::Block&)>& visit) {
    visit(page.heading);
    document::for_each_block(page.lead, visit);
    for (const auto& section : page.sections) {
        visit(section.heading);
        document::for_each_block(section.blocks, visit);
    }
}

std::vector<const document::Block*> find_blocks(const Page& page,
                                                bool (*test)(const document::Block&)) {
    std::vector<const document::Block*> found;
    for_each_block(page, [&](const document::Block& block) {
        if (test(block)) found.push_back(&block);
    });
    return found;
}

}  // namespace course
