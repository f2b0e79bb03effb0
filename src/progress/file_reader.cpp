// Reads a file as a stream of tokens, since a tree of 100,000 events takes seconds to build. It
// uses RapidJSON, which scans much faster than nlohmann/json.
#include <rapidjson/encodedstream.h>
#include <rapidjson/reader.h>
#include <utf8.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>
#include <utility>

#include "base/text.hpp"
#include "progress/file_format.hpp"

namespace progress {
namespace {

enum class Member : std::uint8_t {
    writer,
    number,
    time,
    key,
    value,
    first,
    last,
    format,
    course,
    learner,
    device,
    exported,
    events,
    dropped,
    unknown
};

constexpr auto member_names = std::to_array<std::string_view>(
    {"writer", "number", "time", "key", "value", "first", "last", "format", "course", "learner",
     "device", "exported", "events", "dropped"});

/// The texts and counts that one JSON object has, of those that mean anything here.
class Members {
public:
    void clear() { has_text_ = has_count_ = 0; }
    void set_text(Member member, std::string_view text) {
        texts_.at(std::to_underlying(member)) = text;
        has_text_ |= bit(member);
    }
    void set_count(Member member, std::int64_t count) {
        counts_.at(std::to_underlying(member)) = count;
        has_count_ |= bit(member);
    }

    [[nodiscard]] bool has_text(Member member) const { return (has_text_ & bit(member)) != 0; }
    [[nodiscard]] bool has_count(Member member) const { return (has_count_ & bit(member)) != 0; }
    [[nodiscard]] const std::string& text(Member member) const {
        return texts_.at(std::to_underlying(member));
    }
    [[nodiscard]] std::int64_t count(Member member) const {
        return counts_.at(std::to_underlying(member));
    }

private:
    static unsigned bit(Member member) { return 1U << std::to_underlying(member); }

    std::array<std::string, member_names.size() + 1> texts_;
    std::array<std::int64_t, member_names.size() + 1> counts_{};
    unsigned has_text_ = 0;
    unsigned has_count_ = 0;
};

/// It reads on past a faulty entry, since a file in a newer format may say so only at its end.
class FileReader : public rapidjson::BaseReaderHandler<rapidjson::UTF8<>, FileReader> {
public:
    explicit FileReader(std::string_view contents) : contents_(contents) {}

    // NOLINTBEGIN(readability-identifier-naming): RapidJSON chose the names.
    bool Default() { return other_value(); }
    bool Uint(unsigned number) { return Uint64(number); }

    bool Uint64(std::uint64_t number) {
        if (auto* object = open_object();
            object != nullptr && std::cmp_less_equal(number, largest_number))
            object->set_count(member_, static_cast<std::int64_t>(number));
        return other_value();
    }

    /// Some tools write 1798180000000 again as 1.79818e12.
    bool Double(double number) {
        const bool is_count = number >= 0 && number <= static_cast<double>(largest_number) &&
                              number == std::floor(number);
        return is_count ? Uint64(static_cast<std::uint64_t>(number)) : other_value();
    }

    bool String(const char* text, std::size_t length, bool /*is_lent*/) {
        const std::string_view words(text, length);
        if (auto* object = open_object()) object->set_text(member_, words);
        return (std::ranges::all_of(words, base::is_ascii) || utf8::is_valid(words)) &&
               other_value();
    }

    bool Key(const char* text, std::size_t length, bool /*is_lent*/) {
        const std::string_view name(text, length);
        member_ = static_cast<Member>(std::ranges::find(member_names, name) - member_names.begin());
        return true;
    }

    bool StartObject() {
        if (++depth_ == entry_depth) entry_.clear();
        return true;
    }

    bool EndObject(std::size_t /*size*/) {
        if (depth_-- == entry_depth && list_ != Member::unknown) count_entry(take_entry());
        return true;
    }

    bool StartArray() {
        if (depth_ == file_depth && (member_ == Member::events || member_ == Member::dropped)) {
            list_ = member_;
            entries_ = 0;
            (list_ == Member::events ? has_events_ : has_dropped_) = true;
        } else {
            other_value();
        }
        ++depth_;
        return true;
    }

    bool EndArray(std::size_t /*size*/) {
        if (--depth_ == file_depth) list_ = Member::unknown;
        return true;
    }
    // NOLINTEND(readability-identifier-naming)

    void broken_at(std::size_t place) {
        const auto line = std::ranges::count(contents_.substr(0, place), '\n') + 1;
        broken_ = place >= contents_.size()
                      ? "It is damaged: it ends too soon, so it may have been cut short."
                      : "It is damaged at line " + std::to_string(line) + ".";
    }

    std::expected<File, Refusal> finish(std::string_view course_id) {
        using enum Member;
        const auto refuse = [](std::string reason) {
            return std::unexpected(Refusal{std::move(reason)});
        };
        if (base::trim(contents_).empty()) return refuse("It is empty.");
        if (!base::trim(contents_).starts_with('{')) return refuse("It is not a progress file.");
        if (!broken_.empty()) return refuse(broken_);
        if (file_.count(format) == 0 || !file_.has_text(course))
            return refuse("It is damaged, or is not a progress file.");
        if (file_.count(format) > format_version) {
            return std::unexpected(
                Refusal{"It was saved by a newer version of the guide.", /*newer=*/true});
        }
        if (file_.text(course) != course_id) {
            return refuse("It belongs to another course, " +
                          base::quote(base::shorten(file_.text(course))) + ".");
        }
        if (!has_events_ || !has_dropped_) return refuse("It is damaged: a list is missing.");
        if (!faulty_entry_.empty())
            return refuse("It is damaged: " + faulty_entry_ + " is incomplete.");
        return File{.log = Log(std::move(events_), std::move(dropped_)),
                    .label = {file_.text(learner), file_.text(device), file_.count(exported)}};
    }

private:
    static constexpr std::size_t file_depth = 1;
    static constexpr std::size_t entry_depth = 3;

    Members* open_object() {
        if (depth_ == file_depth) return &file_;
        return depth_ == entry_depth ? &entry_ : nullptr;
    }

    /// Only objects belong in the two lists.
    bool other_value() {
        if (depth_ == entry_depth - 1 && list_ != Member::unknown) count_entry(false);
        return true;
    }

    void count_entry(bool sound) {
        ++entries_;
        if (sound || !faulty_entry_.empty()) return;
        faulty_entry_ = "entry " + std::to_string(entries_) + " of " +
                        base::quote(member_names.at(std::to_underlying(list_)));
    }

    bool take_entry() {
        if (!entry_.has_text(Member::writer)) return false;
        return list_ == Member::events ? take_event() : take_dropped();
    }

    bool take_event() {
        if (!entry_.has_count(Member::number) || !entry_.has_count(Member::time) ||
            !entry_.has_text(Member::key) || !entry_.has_text(Member::value)) {
            return false;
        }
        const auto& about = entry_.text(Member::key);
        if (latest_ == nullptr || latest_->back().key != about) latest_ = &events_[about];
        latest_->push_back({.time = entry_.count(Member::time),
                            .id = {entry_.text(Member::writer), entry_.count(Member::number)},
                            .key = about,
                            .value = entry_.text(Member::value)});
        return true;
    }

    bool take_dropped() {
        using enum Member;
        if (!entry_.has_count(first) || !entry_.has_count(last) ||
            entry_.count(last) < entry_.count(first)) {
            return false;
        }
        dropped_.add(entry_.text(writer), entry_.count(first), entry_.count(last));
        return true;
    }

    std::string_view contents_;
    std::size_t depth_ = 0;
    Member member_ = Member::unknown;
    Member list_ = Member::unknown;
    std::size_t entries_ = 0;
    Members file_;
    Members entry_;

    Log::EventsByKey events_;
    std::vector<Event>* latest_ = nullptr;  ///< the next event is most likely about the same key
    IdSet dropped_;
    bool has_events_ = false;
    bool has_dropped_ = false;
    std::string faulty_entry_;
    std::string broken_;
};

}  // namespace

std::expected<File, Refusal> read_file(std::string_view contents, std::string_view course_id) {
    FileReader reader(contents);
    // The library takes a zero byte for the end, and would pass over whatever came after it.
    if (const auto zero = contents.find('\0'); zero != std::string_view::npos) {
        reader.broken_at(zero);
    } else {
        rapidjson::MemoryStream bytes(contents.data(), contents.size());
        rapidjson::EncodedInputStream<rapidjson::UTF8<>, rapidjson::MemoryStream> text(bytes);
        if (rapidjson::Reader().Parse<rapidjson::kParseIterativeFlag>(text, reader).IsError())
            reader.broken_at(text.Tell());
    }
    return reader.finish(course_id);
}

}  // namespace progress
