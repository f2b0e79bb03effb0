#include "progress/upgrade.hpp"

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "progress/keys.hpp"

namespace progress {
namespace {

constexpr const char* old_questions = "exam/paper";
constexpr char upgraded_mark = '>';

/// From "SEED MINUTES START …".
std::string id_of_old_paper(const Event& questions) {
    auto words = base::split(questions.value, ' ');
    words.resize(3);
    return std::string(base::take_while(words[2], base::is_digit)) + "-" +
           std::string(base::take_while(words[0], base::is_digit));
}

/// Two tabs could each start a paper. One that still runs the old version may add to its paper
/// after that has been upgraded.
const Event* old_paper_of(const Event& event, const Log& log) {
    if (event.key == old_questions) return &event;
    const Event* paper = nullptr;
    for (const auto& candidate : log.events(old_questions)) {
        if (paper == nullptr || paper->id.writer != event.id.writer) paper = &candidate;
    }
    if (paper != nullptr) return paper;
    for (const auto& [key, events] : log.under(keys::papers)) {
        if (key.ends_with("/questions") && events.back().id.writer.contains(upgraded_mark))
            paper = &events.back();
    }
    return paper;
}

std::string upgraded_key(std::string_view key, const std::string& id) {
    if (key == old_questions) return keys::paper_questions(id);
    base::take(key, "exam/");
    return key == "place" ? keys::view("exam", keys::join({"place", id}))
                          : keys::join({"paper", id, key});
}

}  // namespace

Log upgrade_of(const Log& log) {
    Log::EventsByKey moved;
    IdSet dropped;
    const auto move_to = [&](const std::string& key, Event event) {
        dropped.add(event.id);
        event.key = key;
        event.id.writer += upgraded_mark;
        moved[key].push_back(std::move(event));
    };
    for (const auto& [key, events] : log.under("exam/")) {
        for (const auto& event : events) {
            if (const auto* paper = old_paper_of(event, log))
                move_to(upgraded_key(key, id_of_old_paper(*paper)), event);
        }
    }
    // A course's own lab of sliders may have one of these ids, but not this first parameter.
    for (const auto& [lab, start] : {std::pair{"tree", "?tree="}, {"team", "?ours="}}) {
        for (const auto& event : log.events(keys::lab(lab))) {
            if (event.value.starts_with(start))
                move_to(keys::join({"work", lab, "old-" + std::to_string(event.time), "content"}),
                        event);
        }
    }
    return {std::move(moved), std::move(dropped)};
}

bool was_changed_before_upgrade(const Event& event, const Log& ours) {
    const auto& [writer, number] = event.id;
    return writer.ends_with(upgraded_mark) && event.key.starts_with(keys::papers) &&
           !ours.events(event.key).empty() &&
           ours.dropped().contains({writer.substr(0, writer.size() - 1), number});
}

}  // namespace progress
