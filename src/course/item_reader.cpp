#include "course/item_reader.hpp"

#include <set>

#include "base/text.hpp"
#include "course/item.hpp"
#include "document/resolve.hpp"

namespace course {
namespace {

/// Spelt as "Model answer" is, whatever its capitals, and without a closing colon.
std::string part_name(const document::Block& heading) {
    auto name = base::lower_case(document::plain_text(heading.text));
    if (name.ends_with(':')) name.pop_back();
    return base::capitalised(name);
}

const ItemKind& kind_that_claims(std::string_view activity, const document::Section& section,
                                 const Vocabulary& vocabulary) {
    const auto claimed = std::ranges::find_if(vocabulary.kinds, [&](const ItemKind* kind) {
        return kind->activity == activity && kind->claims != nullptr && kind->claims(section);
    });
    if (claimed != vocabulary.kinds.end()) return **claimed;
    return **std::ranges::find_if(vocabulary.kinds, [&](const ItemKind* kind) {
        return kind->activity == activity && kind->claims == nullptr;
    });
}

}  // namespace

ItemReader::ItemReader(document::Section section, const Vocabulary& vocabulary,
                       const base::Reporter& report)
    : heading_(std::move(section.heading)),
      vocabulary_(vocabulary),
      report_(report),
      scope_(vocabulary.scope()) {
    auto* part = &parts_[""];
    for (auto& block : section.blocks) {
        if (block.kind == document::BlockKind::heading) {
            part = &parts_[part_name(block)];
        } else {
            part->push_back(std::move(block));
        }
    }
}

document::Blocks ItemReader::take(const std::string& name) {
    auto blocks = std::move(parts_[name]);
    parts_.erase(name);
    if (blocks.empty())
        complain(name.empty() ? "This has no text." : "This needs a ### " + name + ".");
    return blocks;
}

document::Blocks ItemReader::take_resolved(const std::string& name) {
    auto blocks = take(name);
    document::resolve(blocks, scope_, report_);
    return blocks;
}

document::Blocks ItemReader::take_list(document::Blocks& blocks) const {
    if (blocks.empty() || blocks.back().kind != document::BlockKind::bullets) {
        complain("This needs to end with a bulleted list.");
        return {};
    }
    auto items = std::move(blocks.back().children);
    blocks.pop_back();
    std::erase_if(items, [](const document::Block& item) { return item.children.empty(); });
    std::set<std::string> ids;
    for (const auto& item : items) {
        document::check_id(item, report_);
        if (!ids.insert(item.id).second)
            report_(item.line, "The id " + base::quote(item.id) + " is used twice.");
    }
    return items;
}

std::vector<Option> ItemReader::take_options(document::Blocks& blocks) const {
    std::vector<Option> options;
    for (auto& item : take_list(blocks)) {
        options.push_back({.id = item.id,
                           .text = item.children.front().text,
                           .explanation = {item.children.begin() + 1, item.children.end()},
                           .right = item.task.value_or(false)});
    }
    return options;
}

Item ItemReader::finish() {
    for (const auto& [name, blocks] : parts_) complain("### " + name + " has no meaning here.");
    document::check_id(heading_, report_);
    const auto level = parse_level(heading_.attribute("level"));
    if (!level) complain("This needs level=beginner, intermediate, exam or hard.");
    const auto topic = base::split(heading_.attribute("topic"), '/');
    document::Blocks title{heading_};
    document::resolve(title, scope_, report_);
    return {.id = heading_.id,
            .title = title.front().text,
            .level = level.value_or(Level::beginner),
            .chapter = std::string(topic.front()),
            .section = std::string(topic.back()),
            .file = report_.file,
            .line = heading_.line,
            .example = std::string(heading_.attribute("example"))};
}

Item read_item(std::string_view activity, document::Section section, const Vocabulary& vocabulary,
               const base::Reporter& report) {
    const auto& kind = kind_that_claims(activity, section, vocabulary);
    ItemReader reader(std::move(section), vocabulary, report);
    auto content = kind.read(reader);
    auto item = reader.finish();
    item.kind = &kind;
    item.content = std::move(content);
    return item;
}

}  // namespace course
