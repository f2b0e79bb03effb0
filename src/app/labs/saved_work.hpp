// The named pieces of work of one lab, as they lie in the progress.
//
// A piece is `work/LAB/ID/content` and `work/LAB/ID/name`. Versions of one piece that were made
// without seeing each other are each listed as a piece. Changing or deleting one of them leaves the
// others.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "progress/store.hpp"

namespace lab {

struct Piece {
    std::string id;
    std::string name;     ///< never empty, and unique in its list
    std::string content;  ///< the lab's link parameters, from the `?`
    progress::Time changed = 0;
};

/// Whether two ids are of one piece, or of versions that came from one.
bool are_versions(std::string_view id, std::string_view other);

class SavedWork {
public:
    /// Pieces are called `default_name`, with a number if need be, until they are renamed.
    SavedWork(progress::Store& store, std::string lab, std::string default_name = "My work");

    /// The last changed comes first.
    [[nodiscard]] std::vector<Piece> list() const;
    [[nodiscard]] std::optional<Piece> find(std::string_view id) const;

    /// Returns the new piece's id.
    std::string create(std::string content);

    /// These leave every id as it is, and do nothing if there is no such piece.
    void update(const std::string& id, std::string content);
    void rename(const std::string& id, std::string name);

    /// Returns the copy's id, or nothing if there is no such piece.
    std::string copy(const std::string& id);

    /// Other versions of the piece stay, but may get new ids.
    void remove(const std::string& id);

private:
    struct Version {
        Piece piece;
        std::string key;     ///< that holds its event
        std::string own_id;  ///< that it moves to when it must leave that key
    };

    [[nodiscard]] std::string key(std::string_view id, std::string_view part) const;
    [[nodiscard]] std::vector<std::string> content_keys() const;
    [[nodiscard]] std::string id_in(std::string_view content_key) const;
    [[nodiscard]] std::string own_id(const progress::Event& event) const;
    [[nodiscard]] std::vector<Version> versions_under(const std::string& content_key) const;
    [[nodiscard]] std::vector<Version> versions() const;
    std::string add(std::string content, const std::string& name);
    void write(const std::string& id, std::string content, std::string name);

    /// Gives keys of their own to the versions under `content_key`, but for the piece `staying`.
    void move_out(const std::string& content_key, std::string_view staying);

    progress::Store* store_;
    std::string lab_;
    std::string default_name_;
};

}  // namespace lab
