#include "document/markdown/footnotes.hpp"

#include <map>
#include <utility>

namespace document {
namespace {

std::string anchor_of(std::size_t number) { return "footnote-" + std::to_string(number); }

struct Footnotes {
    Blocks written;
    std::map<std::string, std::size_t> places;               ///< among those, by label
    std::map<std::size_t, std::size_t> numbers;              ///< by place
    std::vector<std::pair<std::size_t, std::string>> order;  ///< places, and their links back

    void take_from(Blocks& blocks) {
        Blocks kept;
        for (auto& block : blocks) {
            const bool had_items = block.kind == BlockKind::bullets && !block.children.empty();
            take_from(block.children);
            if (block.kind == BlockKind::item && !block.source.empty()) {
                places.try_emplace(block.source, written.size());
                written.push_back(std::move(block));
            } else if (!had_items || !block.children.empty()) {
                kept.push_back(std::move(block));
            }
        }
        blocks = std::move(kept);
    }

    std::size_t number_of(std::size_t place) {
        const auto [entry, is_new] = numbers.try_emplace(place, order.size() + 1);
        if (is_new) order.emplace_back(place, "");
        return entry->second;
    }

    /// A link back leads to `holder`, since a cell is no place to land.
    void number_marks(Block& block, Block& holder) {
        for (auto& span : block.text) {
            const auto place = span.is_note ? places.find(span.text) : places.end();
            if (place == places.end()) continue;
            const auto number = number_of(place->second);
            span.text = std::to_string(number);
            span.link = "#" + anchor_of(number);
            if (holder.anchor.empty()) holder.anchor = anchor_of(number) + "-mark";
            if (auto& back = order[number - 1].second; back.empty()) back = "#" + holder.anchor;
        }
        const bool is_table = block.kind == BlockKind::table || block.kind == BlockKind::row;
        for (auto& child : block.children) number_marks(child, is_table ? holder : child);
    }
};

}  // namespace

void gather_footnotes(Blocks& blocks) {
    Footnotes notes;
    notes.take_from(blocks);
    if (notes.written.empty()) return;
    for (auto& block : blocks) notes.number_marks(block, block);
    Block gathered{.kind = BlockKind::notes, .line = notes.written.front().line};
    for (std::size_t place = 0, unmarked = 0; place < notes.written.size(); ++place) {
        // One that nothing refers to is shown all the same.
        while (place == notes.order.size()) notes.number_of(unmarked++);
        auto note = std::move(notes.written[notes.order[place].first]);
        note.anchor = anchor_of(place + 1);
        note.source = notes.order[place].second;
        notes.number_marks(note, note);
        gathered.children.push_back(std::move(note));
    }
    blocks.push_back(std::move(gathered));
}

}  // namespace document
