// A course as the reader sees it. docs/course-format.md describes its files.
#pragma once

#include <functional>
#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "course/practice.hpp"
#include "course/sources.hpp"
#include "document/blocks.hpp"

namespace chess {
class Book;
}

namespace course {

struct Section {
    document::Block heading;
    document::Blocks blocks;

    [[nodiscard]] const std::string& id() const { return heading.id; }
    [[nodiscard]] std::string title() const { return document::plain_text(heading.text); }
};

/// One Markdown file: a title, a lead and sections.
struct Page {
    std::string file;
    std::string address;  ///< such as "#/read/gambits"
    int number = 0;       ///< of a chapter, from 1
    document::Block heading;
    document::Blocks lead;
    std::vector<Section> sections;

    [[nodiscard]] const std::string& id() const { return heading.id; }
    [[nodiscard]] std::string title() const { return document::plain_text(heading.text); }
    [[nodiscard]] std::string short_title() const;
    [[nodiscard]] std::string address_of(const Section& section) const;
    [[nodiscard]] const Section* find_section(std::string_view id) const;
};

/// A lab and the section that introduces it.
struct LabPlace {
    const Page* chapter = nullptr;
    const Section* section = nullptr;
    const document::Block* block = nullptr;
};

struct Course {
    Page home;
    std::vector<Page> chapters;
    std::vector<Page> references;
    Page checklist;
    Practice practice;
    Files data;  ///< the tables in data/, for labs
    /// Null if data/ has no book of gambits that can be read.
    std::shared_ptr<const chess::Book> book;
    /// The `path_key` of each file that a learner's guide needs.
    std::vector<std::string> used_files;
    std::vector<base::Problem> problems;  ///< found while loading; validate.hpp finds the rest
    /// A chapter is unreadable or has no id. Reporting all that refers to it would bury the cause.
    bool lost_a_chapter = false;

    [[nodiscard]] const std::string& id() const { return home.id(); }
    [[nodiscard]] std::vector<const Page*> pages() const;
    [[nodiscard]] std::vector<LabPlace> labs() const;

    /// Whether the program's own screen at `#/NAME` would have nothing to show for this course.
    [[nodiscard]] bool lacks(std::string_view name) const;
    [[nodiscard]] bool has_practice() const {
        return !lacks("exam") || !lacks("written") || !lacks("cards");
    }
};

/// Loads as much as it can, and lists what is wrong in `problems`.
Course load_course(const Files& files);
Course load_course_in_place(const FileViews& files);

/// Splits a file at its `##` headings. Computed numbers are still in their braces.
Page split_into_sections(std::string_view source, PictureShelf& pictures,
                         const base::Reporter& report);

/// Visits every block of a page, headings included.
void for_each_block(const Page& page, const std::function<void(const document::Block&)>& visit);

/// The blocks of a page that pass `test`, in reading order.
std::vector<const document::Block*> find_blocks(const Page& page,
                                                bool (*test)(const document::Block&));

inline bool is_example(const document::Block& block) { return block.is_callout("example"); }
inline bool is_task(const document::Block& block) { return block.task.has_value(); }

}  // namespace course
