// All that a course can name without defining it. app::Catalogue gathers it from the engine and
// the subjects.
#pragma once

#include "course/item.hpp"
#include "course/route.hpp"
#include "document/blocks.hpp"

namespace course {

struct Course;

/// A table in the course's data/ folder.
struct DataType {
    std::string_view name;  ///< its path, in lower case

    /// Empty if the table cannot be used.
    std::any (*read)(std::string_view table, const base::Reporter& report) = nullptr;

    /// If a course can quote the table: a Markdown file with the figures put in. No line moves.
    std::string (*quote)(std::string_view markdown, const std::any& table,
                         const base::Reporter& report) = nullptr;
};

/// The tables that a course has, by name.
struct Data {
    std::map<std::string_view, std::any> tables;

    /// Null if it is absent or faulty.
    template <typename Content>
    [[nodiscard]] const Content* find(const DataType& type) const {
        const auto found = tables.find(type.name);
        return found == tables.end() ? nullptr : std::any_cast<Content>(&found->second);
    }
};

/// A lab that a course places by its name alone.
struct LabType {
    std::string_view name;
    const DataType* data = nullptr;  ///< that it reads
    bool needs_data = false;
    std::string_view work_noun;  ///< if it keeps saved work, what one piece is called
};

/// The addresses that start `#/NAME`, which no page may take as its id.
struct RouteType {
    std::string_view name;

    /// Whether it has anything to show for a course. Unset: always.
    bool (*is_offered)(const Course& course) = nullptr;

    /// Whether the rest of a link is right. Unset: always.
    bool (*leads_somewhere)(const Route& route, const Course& course) = nullptr;
};

struct Vocabulary {
    base::Table<expr::Function> functions;
    document::BlockTypes blocks;
    base::Table<ItemKind> kinds;
    base::Table<DataType> data;
    base::Table<LabType> labs;
    base::Table<RouteType> routes;
    std::vector<std::string_view> settings;  ///< that a question may be set in, besides business
    std::string counted_words;  ///< that may follow any typed number, each with a comma after it

    base::Notation notation = base::Notation::point;  ///< of the course that is being read

    /// With no values yet.
    [[nodiscard]] expr::Scope scope() const {
        return {.functions = &functions, .notation = notation};
    }
};

}  // namespace course
