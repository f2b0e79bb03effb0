#include "course/folder/data_shelf.hpp"

#include "document/spelling.hpp"

namespace course {

DataShelf::DataShelf(std::span<const Source> sources, const base::Table<DataType>& types,
                     std::vector<base::Problem>& problems) {
    for (const auto& source : sources) {
        const auto* type = types.find(document::path_key(source.path));
        if (type == nullptr) continue;
        auto& table = tables_.emplace_back(type, &source);
        if (type->quote != nullptr) table.read(problems);
    }
}

std::string DataShelf::quoted_in(std::string markdown, const base::Reporter& report) {
    for (auto& table : tables_) {
        if (table.type->quote == nullptr || !table.content.has_value()) continue;
        auto filled = table.type->quote(markdown, table.content, report);
        if (filled != markdown) table.is_used = true;
        markdown = std::move(filled);
    }
    return markdown;
}

void DataShelf::use(const DataType& type, std::vector<base::Problem>& problems) {
    const auto table = std::ranges::find(tables_, &type, &Shelved::type);
    if (table == tables_.end() || std::exchange(table->is_used, true)) return;
    if (type.quote == nullptr) table->read(problems);
}

bool DataShelf::is_used(const Source& source) const {
    const auto table = std::ranges::find(tables_, &source, &Shelved::source);
    return table != tables_.end() && table->is_used;
}

Data DataShelf::take() {
    Data data;
    for (auto& table : tables_) data.tables[table.type->name] = std::move(table.content);
    return data;
}

}  // namespace course
