#include <initializer_list>
#include <utility>

#include "base/json.hpp"
#include "progress/file_format.hpp"

namespace progress {
namespace {

/// Adds an object on a line of its own to the list that is open at the end of `text`.
void add_entry(std::string& text, std::initializer_list<std::string_view> pieces) {
    text += text.ends_with('[') ? "\n{" : ",\n{";
    for (const auto piece : pieces) text += piece;
    text += '}';
}

}  // namespace

std::string write_file(const Log& log, std::string_view course_id, const Label& label) {
    using std::to_string;
    auto text = R"({"format":)" + to_string(format_version) + R"(,"course":)" +
                base::json_string(course_id);
    if (!label.learner.empty()) text += R"(,"learner":)" + base::json_string(label.learner);
    if (!label.device.empty()) text += R"(,"device":)" + base::json_string(label.device);
    if (label.exported > 0) text += R"(,"exported":)" + to_string(label.exported);

    text += ",\n\"events\":[";
    for (const auto& [key, events] : log.by_key()) {
        const auto quoted_key = base::json_string(key);
        for (const auto& event : events) {
            add_entry(text,
                      {R"("writer":)", base::json_string(event.id.writer), R"(,"number":)",
                       to_string(event.id.number), R"(,"time":)", to_string(event.time),
                       R"(,"key":)", quoted_key, R"(,"value":)", base::json_string(event.value)});
        }
    }
    text += "],\n\"dropped\":[";
    for (const auto& [writer, runs] : log.dropped().by_writer()) {
        for (const auto& [first, last] : runs) {
            add_entry(text, {R"("writer":)", base::json_string(writer), R"(,"first":)",
                             to_string(first), R"(,"last":)", to_string(last)});
        }
    }
    text += "]}\n";
    return text;
}

}  // namespace progress
