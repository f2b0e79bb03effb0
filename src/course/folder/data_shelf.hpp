#pragma once

#include <any>

#include "course/folder/sources.hpp"
#include "course/vocabulary.hpp"

namespace course {

/// The tables in a course's data/ folder. Only those that it uses are handed out with it.
class DataShelf {
public:
    DataShelf(std::span<const Source> sources, const base::Table<DataType>& types,
              std::vector<base::Problem>& problems);

    /// A Markdown file, with the figures that it quotes put in.
    std::string quoted_in(std::string markdown, const base::Reporter& report);

    /// Says that a lab reads this table. Unless it can be quoted, its faults only matter then.
    void use(const DataType& type, std::vector<base::Problem>& problems);

    [[nodiscard]] bool is_used(const Source& source) const;
    Data take();

private:
    struct Shelved {
        const DataType* type = nullptr;
        const Source* source = nullptr;
        std::any content;
        bool is_used = false;

        void read(std::vector<base::Problem>& problems) {
            content = type->read(source->text, {source->path, &problems});
        }
    };

    std::vector<Shelved> tables_;
};

}  // namespace course
