// Storage without a browser, and a page load that uses it.
#pragma once

#include <map>
#include <set>
#include <string>

#include "progress/profiles.hpp"

namespace test {

/// What outlasts a page load: contents by name.
using StoredFiles = std::map<std::string, std::string>;

/// One page load's view of the files.
class MemoryStorage : public progress::Storage {
public:
    explicit MemoryStorage(StoredFiles& files) : files_(files) {}

    void open(const std::string& shelf) override { shelves_.insert(shelf); }
    void save(const std::string& name, std::string_view contents, int ticket) override;
    void replace(const std::vector<std::string>& old_names, const std::string& name,
                 std::string_view contents) override;
    void erase(const std::string& shelf) override;
    void remember(const std::string& profile) override { remembered = profile; }
    bool first_opens(const std::string& link) override { return links_opened.insert(link).second; }

    /// Brings what others have saved, and then saves or, given a `failure`, fails to. Returns
    /// whether there was anything to say.
    bool answer(progress::Profiles& profiles, const std::string& failure = {});

    bool out_of_reach = false;
    std::string remembered;
    std::set<std::string> links_opened;
    std::size_t bytes_saved = 0;

private:
    StoredFiles& files_;
    StoredFiles known_;
    StoredFiles unsaved_;
    std::set<std::string> shelves_;
    std::size_t shelves_reported_ = 0;
    int ticket_ = 0;
};

/// A page load with no screens, and a clock of its own.
struct Visit {
    Visit(StoredFiles& files, std::string writer, const std::string& profile = {});

    /// Saves, and loads what others have saved.
    void sync();
    [[nodiscard]] progress::Store& store() const { return profiles.progress(); }

    progress::Time clock = 1000;
    MemoryStorage storage;
    progress::Profiles profiles;
};

}  // namespace test
