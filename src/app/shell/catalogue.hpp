// The open lists. contents.hpp adds the engine's entries, and each subject's contents.hpp its own.
#pragma once

#include "app/labs/lab.hpp"
#include "app/practice/kind_entry.hpp"
#include "app/reading/document_view.hpp"
#include "app/shell/screen_entry.hpp"
#include "course/item.hpp"

namespace app {

struct Catalogue {
    base::Table<expr::Function> functions;
    base::Table<BlockEntry> blocks;
    base::Table<KindEntry> kinds;
    base::Table<course::DataType> data;
    base::Table<lab::Entry> labs;
    base::Table<ScreenEntry> screens;  ///< in the order of the navigation
    std::vector<std::string_view> settings;
    std::string counted_words;

    /// The part that loading and checking a course needs.
    [[nodiscard]] course::Vocabulary vocabulary() const {
        return {functions,
                document::BlockTypes(blocks),
                base::Table<course::ItemKind>(kinds),
                data,
                base::Table<course::LabType>(labs),
                base::Table<course::RouteType>(screens),
                settings,
                counted_words};
    }
};

}  // namespace app
