#include "course/load.hpp"

#include "base/text.hpp"
#include "course/folder/data_shelf.hpp"
#include "course/folder/picture_shelf.hpp"
#include "course/item_reader.hpp"
#include "course/labs/lab_block.hpp"
#include "document/spelling.hpp"

namespace course {
namespace {

void resolve_heading(document::Block& heading, expr::Scope& scope, const base::Reporter& report) {
    document::Blocks alone;
    alone.push_back(std::move(heading));
    document::resolve(alone, scope, report);
    heading = std::move(alone.front());
    for (auto& [name, value] : heading.attributes) value = document::curl_quotes(value);
}

Page work_out_page(document::Document written, expr::Scope page_scope,
                   const base::Reporter& report) {
    document::resolve(written.lead, page_scope, report);
    resolve_heading(written.heading, page_scope, report);
    for (auto& section : written.sections) {
        auto scope = page_scope;
        document::resolve(section.blocks, scope, report);
        resolve_heading(section.heading, scope, report);
    }
    return {std::move(written), report.file};
}

void add_items(std::string_view activity, document::Document written, const base::Reporter& report,
               Course& course) {
    for (auto& section : written.sections) {
        auto item = read_item(activity, std::move(section), *course.vocabulary, report);
        auto& items = course.practice[activity];
        if (find_by_id(items, item.id) != nullptr) {
            report(item.line, "The id " + base::quote(item.id) + " is used twice.");
            continue;
        }
        const auto place = std::ranges::upper_bound(items, item.level, {}, &Item::level);
        items.insert(place, std::move(item));
    }
}

void add_to_course(const Source& source, document::Document written, const base::Reporter& report,
                   Course& course) {
    if (source.kind == FileKind::practice) {
        add_items(source.activity, std::move(written), report, course);
        return;
    }
    auto page = work_out_page(std::move(written), course.vocabulary->scope(), report);
    switch (source.kind) {
        case FileKind::home: course.home = std::move(page); break;
        case FileKind::checklist: course.checklist = std::move(page); break;
        case FileKind::reference: course.references.push_back(std::move(page)); break;
        default: course.chapters.push_back(std::move(page));
    }
}

void give_addresses(Course& course) {
    int number = 0;
    for (auto& chapter : course.chapters) {
        chapter.address = "#/read/" + chapter.id();
        chapter.number = ++number;
        if (chapter.id().empty()) course.lost_a_chapter = true;
    }
    for (auto& page : course.references) page.address = "#/" + page.id();
    course.home.address = "#/";
    course.checklist.address = "#/checklist";
}

}  // namespace

Course load_course(const FileViews& files, const Vocabulary& vocabulary) {
    Course course{.vocabulary = std::make_shared<const Vocabulary>(vocabulary)};
    auto sources = read_sources(files, vocabulary.kinds, course.problems);
    course.lost_a_chapter = std::ranges::any_of(course.problems, [](const base::Problem& problem) {
        return document::path_key(problem.file).contains("/chapter.md");
    });
    DataShelf tables(sources, vocabulary.data, course.problems);
    PictureShelf pictures(sources);

    for (const auto& source : sources) {
        if (source.kind == FileKind::data || source.kind == FileKind::picture) continue;
        const base::Reporter report{.file = source.path, .problems = &course.problems};
        const auto text = tables.quoted_in(source.text, report);
        auto written = document::read_document(text, vocabulary.blocks, report);
        pictures.attach(written, report);
        add_to_course(source, std::move(written), report, course);
    }
    give_addresses(course);

    for (const auto& place : course.labs()) {
        const auto* lab = vocabulary.labs.find(place.block->id);
        if (lab != nullptr && lab->data != nullptr && find_lab_block(*place.block) == nullptr)
            tables.use(*lab->data, course.problems);
    }
    for (const auto& source : sources) {
        if (source.kind == FileKind::picture && !pictures.is_shown(source)) continue;
        if (source.kind == FileKind::data && !tables.is_used(source)) continue;
        course.used_files.push_back(document::path_key(source.path));
    }
    course.data = tables.take();
    return course;
}

}  // namespace course
