#include "app/labs/saved_work.hpp"

#include <algorithm>
#include <cstdint>
#include <set>
#include <utility>

#include "base/hash.hpp"
#include "base/text.hpp"
#include "progress/keys.hpp"

namespace lab {
namespace {

constexpr char version_mark = '~';

std::string_view first_id(std::string_view id) { return id.substr(0, id.find(version_mark)); }

std::string unused_name(const std::string& wanted, const std::set<std::string>& taken) {
    auto name = wanted;
    for (int number = 2; taken.contains(name); ++number)
        name = wanted + " " + std::to_string(number);
    return name;
}

}  // namespace

bool are_versions(std::string_view id, std::string_view other) {
    return first_id(id) == first_id(other);
}

SavedWork::SavedWork(progress::Store& store, std::string lab, std::string default_name)
    : store_(&store), lab_(std::move(lab)), default_name_(std::move(default_name)) {}

std::string SavedWork::key(std::string_view id, std::string_view part) const {
    return progress::keys::join({"work", lab_, id, part});
}

std::vector<std::string> SavedWork::content_keys() const {
    std::vector<std::string> keys;
    for (const auto& [each, events] : store_->log().under("work/" + lab_ + "/")) {
        if (each == key(id_in(each), "content")) keys.push_back(each);
    }
    return keys;
}

std::string SavedWork::id_in(std::string_view content_key) const {
    base::take(content_key, "work/" + lab_ + "/");
    return std::string(content_key.substr(0, content_key.find('/')));
}

/// The same on every device, so that two which move one version make one piece of it.
std::string SavedWork::own_id(const progress::Event& event) const {
    const auto hash =
        base::lasting_hash(event.key + " " + std::to_string(event.time) + event.value);
    return std::string(first_id(id_in(event.key))) + version_mark + std::to_string(hash);
}

std::vector<SavedWork::Version> SavedWork::versions_under(const std::string& content_key) const {
    const auto id = id_in(content_key);
    const auto events = store_->history(content_key);
    // A version that has been given keys of its own lives on there.
    std::set<std::string_view> passed{""};
    for (const auto& event : events) {
        if (!store_->history(key(own_id(event), "content")).empty()) passed.insert(event.value);
    }
    const auto given = base::trim(store_->get(key(id, "name")));
    const auto name = given.empty() ? default_name_ : std::string(given);
    std::vector<Version> found;
    for (const auto& event : events) {
        if (!passed.insert(event.value).second) continue;
        const auto own = own_id(event);
        found.push_back(
            {{own, name + " (other version)", event.value, event.time}, content_key, own});
    }
    if (!found.empty()) {
        found.back().piece.id = id;
        found.back().piece.name = name;
    }
    return found;
}

std::vector<SavedWork::Version> SavedWork::versions() const {
    std::vector<Version> all;
    for (const auto& content_key : content_keys())
        std::ranges::move(versions_under(content_key), std::back_inserter(all));

    // Two devices can give one name to different pieces. Ids decide, since an edit leaves them.
    std::ranges::sort(all, {}, [](const Version& version) { return version.piece.id; });
    std::set<std::string> taken;
    std::vector<Piece*> namesakes;
    for (auto& version : all) {
        if (!taken.insert(version.piece.name).second) namesakes.push_back(&version.piece);
    }
    for (auto* piece : namesakes) taken.insert(piece->name = unused_name(piece->name, taken));
    return all;
}

std::vector<Piece> SavedWork::list() const {
    std::vector<Piece> pieces;
    for (auto& version : versions()) pieces.push_back(std::move(version.piece));
    std::ranges::sort(pieces, [](const Piece& one, const Piece& other) {
        return one.changed != other.changed ? one.changed > other.changed : one.id < other.id;
    });
    return pieces;
}

std::optional<Piece> SavedWork::find(std::string_view id) const {
    for (auto& version : versions()) {
        if (version.piece.id == id) return std::move(version.piece);
    }
    return std::nullopt;
}

void SavedWork::write(const std::string& id, std::string content, std::string name) {
    store_->set(key(id, "content"), std::move(content));
    store_->set(key(id, "name"), std::move(name));
}

std::string SavedWork::add(std::string content, const std::string& name) {
    std::set<std::string> taken;
    for (const auto& piece : list()) taken.insert(piece.name);
    // The version only rises, so not even a deleted piece's id comes again.
    auto id = store_->writer() + "-" + std::to_string(store_->version());
    while (!store_->history(key(id, "content")).empty()) id += '0';
    write(id, std::move(content), unused_name(name, taken));
    return id;
}

std::string SavedWork::create(std::string content) {
    return add(std::move(content), default_name_);
}

std::string SavedWork::copy(const std::string& id) {
    const auto piece = find(id);
    return piece ? add(piece->content, piece->name + " (copy)") : "";
}

void SavedWork::move_out(const std::string& content_key, std::string_view staying) {
    for (const auto& [piece, holder, own] : versions()) {
        if (holder == content_key && piece.id != staying) write(own, piece.content, piece.name);
    }
}

void SavedWork::update(const std::string& id, std::string content) {
    const auto piece = find(id);
    if (!piece) return;
    move_out(key(id, "content"), id);
    store_->set(key(id, "content"), std::move(content));
    if (store_->history(key(id, "name")).empty()) store_->set(key(id, "name"), piece->name);
}

void SavedWork::rename(const std::string& id, std::string name) {
    const auto piece = find(id);
    if (!piece) return;
    // The other versions keep the names that they are listed by.
    move_out(key(id, "content"), id);
    if (store_->history(key(id, "content")).empty())
        store_->set(key(id, "content"), piece->content);
    store_->set(key(id, "name"), std::move(name));
}

void SavedWork::remove(const std::string& id) {
    if (!find(id)) return;
    // The event that the piece came from goes too, or it would be listed again.
    std::set<std::string, std::less<>> going;
    const auto all_keys = content_keys();
    for (std::vector ids{id}; !ids.empty();) {
        const auto next = std::move(ids.back());
        ids.pop_back();
        if (!going.insert(key(next, "content")).second) continue;
        going.insert(key(next, "name"));
        for (const auto& content_key : all_keys) {
            const bool is_source = std::ranges::any_of(
                store_->history(content_key),
                [&](const progress::Event& event) { return own_id(event) == next; });
            if (is_source) ids.push_back(id_in(content_key));
        }
    }
    for (const auto& each : going) move_out(each, id);
    store_->reset([&](std::string_view each) { return going.contains(each); });
}

}  // namespace lab
