#include "ui/frame/twin_diff.hpp"

#include <array>
#include <utility>

#include "base/hash.hpp"
#include "base/json.hpp"
#include "ui/paint/markup.hpp"
#include "ui/text/text_markup.hpp"

namespace ui {
namespace {

std::uint64_t state_key(const Node& node) {
    base::Hash hash;
    hash.text(node.name).text(node.value.value_or(""));
    for (const auto& [name, value] : node.attributes) hash.text(name).text(value);
    if (node.picture) hash.text(node.picture->file);
    return hash.value();
}

bool is_all_system(std::string_view text) {
    const auto joined = in_own_letters(text);
    const auto runs = split_into_runs(joined);
    return runs.size() == 1 && runs.front().lettering != Lettering::own;
}

std::string state_json(const Node& node) {
    std::string attributes;
    if (!node.name.empty()) attributes = R"("aria-label":)" + base::json_string(node.name);
    for (const auto& [name, value] : node.attributes) {
        append_value(attributes, json_name(name) + ":" + base::json_string(value));
    }
    auto json = R"("attributes":{)" + attributes + "}";
    if (node.picture) append_value(json, R"("picture":)" + base::json_string(node.picture->file));
    if (node.value) append_value(json, R"("value":)" + base::json_string(*node.value));
    // A field has one font, and the browser would mix two inside a word such as Nguyễn.
    if (node.value && is_all_system(*node.value))
        append_value(json, R"("family":)" + base::json_string(system_family(Face::sans)));
    return "{" + json + "}";
}

std::string text_json(const TextLayout& text) {
    return R"({"face":)" + json_name(face_names.at(std::to_underlying(text.font.face))) +
           R"(,"size":)" + json_length(text.font.size) + R"(,"lineHeight":)" +
           json_length(text.line_height) + R"(,"markup":[)" + text_markup(text) + "]}";
}

/// Records `now`, and says whether it differs from what was there.
bool replaces(std::uint64_t& before, std::uint64_t now) {
    return std::exchange(before, now) != now;
}

}  // namespace

std::string TwinDiff::changes(const Node& node) {
    auto& parent = sent_[node.parent];
    auto& sent = sent_[node.id];
    const Id previous = std::exchange(parent.last_child, node.id);
    sent.corner = node.rect.corner();
    sent.last_child = 0;

    std::string json;
    if (!std::exchange(sent.is_known, true)) {
        json = R"("role":)" + json_name(role_name(node.role));
        if (node.level > 0) json += R"(,"level":)" + std::to_string(node.level);
    }
    if (replaces(sent.place, base::Hash().number(node.parent).number(previous).value())) {
        append_value(json, R"("place":[)" + std::to_string(node.parent) + "," +
                               std::to_string(previous) + "]");
    }

    const Point corner = node.rect.corner() - parent.corner;
    const Point inset = node.text ? node.text_corner - node.rect.corner() : Point();
    const std::array box{corner.x,           corner.y, node.rect.width(),
                         node.rect.height(), inset.x,  inset.y};
    base::Hash box_key;
    for (const float length : box) box_key.real(length);
    if (replaces(sent.box, box_key.value())) {
        std::string lengths;
        for (const float length : box) append_value(lengths, json_length(length));
        append_value(json, R"("box":[)" + lengths + "]");
    }

    if (node.pass <= pass_) return json;
    if (replaces(sent.state, state_key(node))) append_value(json, R"("state":)" + state_json(node));
    if (replaces(sent.text, node.text ? node.text->key : 0)) {
        append_value(json, R"("text":)" + (node.text ? text_json(*node.text) : "null"));
    }
    return json;
}

std::string TwinDiff::patch(const std::deque<Node>& nodes) {
    sent_[0] = {};
    std::string changed;
    int latest = pass_;
    // The path to the node before, while that lies in one that was kept, and so cannot have
    // changed.
    std::vector<Id> kept_path;
    for (const auto& node : nodes) {
        while (!kept_path.empty() && kept_path.back() != node.parent) kept_path.pop_back();
        const bool is_inside_kept = !kept_path.empty();
        if (node.pass <= pass_) kept_path.push_back(node.id);
        if (is_inside_kept) continue;
        latest = std::max(latest, node.pass);
        if (const auto json = changes(node); !json.empty()) {
            append_value(changed, R"({"id":)" + std::to_string(node.id) + "," + json + "}");
        }
    }
    pass_ = latest;
    return R"("removed":[)" + forget_removed(nodes) + R"(],"changed":[)" + changed + "]";
}

std::string TwinDiff::forget_removed(const std::deque<Node>& nodes) {
    // The root is the one entry that is not a node.
    if (sent_.size() == nodes.size() + 1) return {};
    for (const auto& node : nodes) sent_[node.id].stays = true;
    sent_[0].stays = true;
    std::string removed;
    for (auto entry = sent_.begin(); entry != sent_.end();) {
        if (std::exchange(entry->second.stays, false)) {
            ++entry;
        } else {
            append_value(removed, std::to_string(entry->first));
            entry = sent_.erase(entry);
        }
    }
    return removed;
}

void TwinDiff::resend_state(Id id) {
    if (const auto found = sent_.find(id); found != sent_.end()) found->second.state = 0;
}

}  // namespace ui
