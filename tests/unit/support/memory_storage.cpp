#include "support/memory_storage.hpp"

#include <algorithm>
#include <utility>

namespace test {
namespace {

std::string shelf_in(const std::string& name) {
    return name.contains('~') ? name.substr(0, name.find('~')) : "";
}

}  // namespace

void MemoryStorage::save(const std::string& name, std::string_view contents, int ticket) {
    unsaved_[name] = contents;
    ticket_ = ticket;
    bytes_saved += contents.size();
}

void MemoryStorage::replace(const std::vector<std::string>& old_names, const std::string& name,
                            std::string_view contents) {
    for (const auto& old : old_names) {
        if (files_.contains(old) && files_[old] == known_[old]) files_.erase(old);
        known_.erase(old);
    }
    files_[name] = known_[name] = contents;
}

void MemoryStorage::erase(const std::string& shelf) {
    for (auto* files : {&files_, &known_, &unsaved_})
        std::erase_if(*files, [&](const auto& file) { return shelf_in(file.first) == shelf; });
}

bool MemoryStorage::answer(progress::Profiles& profiles, const std::string& failure) {
    if (out_of_reach) {
        profiles.archive().fail("Storage is not answering.");
        return false;
    }
    progress::Load load{.shelves = {shelves_.begin(), shelves_.end()}};
    std::erase_if(known_, [&](const auto& file) {
        if (!files_.contains(file.first)) load.depleted.push_back(shelf_in(file.first));
        return !files_.contains(file.first);
    });
    const auto stored = files_;
    for (const auto& [name, contents] : stored) {
        const bool is_new = !known_.contains(name) || known_[name] != contents;
        if (!shelves_.contains(shelf_in(name)) ||
            (!is_new && !std::ranges::contains(load.depleted, shelf_in(name))))
            continue;
        known_[name] = contents;
        load.files.push_back({name, contents});
    }
    profiles.receive(load);
    const bool has_opened =
        std::exchange(shelves_reported_, load.shelves.size()) < load.shelves.size();
    if (unsaved_.empty()) return has_opened || !load.files.empty() || !load.depleted.empty();

    if (!failure.empty()) {
        profiles.archive().fail(failure);
        return true;
    }
    for (const auto& [name, contents] : std::exchange(unsaved_, {}))
        files_[name] = known_[name] = contents;
    profiles.archive().confirm(ticket_);
    return true;
}

Visit::Visit(StoredFiles& files, std::string writer, const std::string& profile)
    : storage(files),
      profiles({.course_id = "expected-score",
                .writer = std::move(writer),
                .now = [this] { return clock; },
                .storage = &storage}) {
    profiles.resume(profile);
    sync();
}

void Visit::sync() {
    profiles.archive().flush();
    storage.answer(profiles);
}

}  // namespace test
