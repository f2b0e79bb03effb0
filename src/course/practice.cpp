#include "course/practice.hpp"

#include <limits>
#include <set>
#include <utility>

#include "base/decimal.hpp"
#include "base/text.hpp"
#include "course/course.hpp"
#include "course/limits.hpp"
#include "course/validate.hpp"
#include "document/limits.hpp"
#include "subjects/chess/functions.hpp"

namespace course {
namespace {

/// Spelt as "Model answer" is, whatever its capitals, and without a closing colon.
std::string part_name(const document::Block& heading) {
    auto name = base::lower_case(document::plain_text(heading.text));
    if (name.ends_with(':')) name.pop_back();
    return base::capitalised(name);
}

/// One `##` item, cut at its `###` headings.
class ItemReader {
public:
    ItemReader(Section section, const base::Reporter& report)
        : heading_(std::move(section.heading)), report_(report) {
        auto* part = &parts_[""];
        for (auto& block : section.blocks) {
            if (block.kind == document::BlockKind::heading) {
                part = &parts_[part_name(block)];
            } else {
                part->push_back(std::move(block));
            }
        }
    }

    [[nodiscard]] const document::Block& heading() const { return heading_; }
    void complain(const std::string& message) const { report_(heading_.line, message); }

    /// What stands under a `###` heading or, without a name, before the first.
    document::Blocks take(const std::string& name = "") {
        auto blocks = std::move(parts_[name]);
        parts_.erase(name);
        if (blocks.empty())
            complain(name.empty() ? "This has no text." : "This needs a ### " + name + ".");
        return blocks;
    }

    document::Blocks take_resolved(const std::string& name = "") {
        auto blocks = take(name);
        document::resolve(blocks, scope_, report_);
        return blocks;
    }

    /// Removes the last list from `blocks`, and returns its items.
    document::Blocks take_list(document::Blocks& blocks) const {
        if (blocks.empty() || blocks.back().kind != document::BlockKind::bullets) {
            complain("This needs to end with a bulleted list.");
            return {};
        }
        auto items = std::move(blocks.back().children);
        blocks.pop_back();
        std::erase_if(items, [](const document::Block& item) { return item.children.empty(); });
        std::set<std::string> ids;
        for (const auto& item : items) {
            validate_id(item, report_);
            if (!ids.insert(item.id).second)
                report_(item.line, "The id " + base::quote(item.id) + " is used twice.");
        }
        return items;
    }

    std::vector<Option> take_options(document::Blocks& blocks) const {
        std::vector<Option> options;
        for (auto& item : take_list(blocks)) {
            options.push_back({.id = item.id,
                               .text = item.children.front().text,
                               .explanation = {item.children.begin() + 1, item.children.end()},
                               .right = item.task.value_or(false)});
        }
        return options;
    }

    /// Fills in what all items have. It comes last, as the title may use the item's values.
    void finish(Item& item) {
        for (const auto& [name, blocks] : parts_) complain("### " + name + " has no meaning here.");
        validate_id(heading_, report_);
        const auto level = parse_level(heading_.attribute("level"));
        if (!level) complain("This needs level=beginner, intermediate, exam or hard.");
        const auto topic = base::split(heading_.attribute("topic"), '/');
        document::Blocks title{heading_};
        document::resolve(title, scope_, report_);
        item = {.id = heading_.id,
                .title = title.front().text,
                .level = level.value_or(Level::beginner),
                .chapter = std::string(topic.front()),
                .section = std::string(topic.back()),
                .file = report_.file,
                .line = heading_.line};
    }

private:
    document::Block heading_;
    const base::Reporter& report_;
    std::map<std::string, document::Blocks> parts_;
    expr::Scope scope_ = chess::model_scope();
};

void read_answer_form(const ItemReader& reader, DrillType& type) {
    const auto unit = reader.heading().attribute("unit");
    if (unit == "seconds") type.unit = expr::Unit::seconds;
    if (unit == "minutes") type.unit = expr::Unit::minutes;
    if (unit == "percent") type.unit = expr::Unit::percent;
    if (!unit.empty() && type.unit == expr::Unit::none)
        reader.complain(
            "The unit should be seconds, minutes or percent. For things that are counted, write "
            "counts=cups.");
    type.counts = reader.heading().attribute("counts");

    const auto range = reader.heading().attribute("range");
    const auto dots = std::min(range.find(".."), range.size());
    const auto lowest = base::from_plain(range.substr(0, dots));
    const auto highest = base::from_plain(range.substr(std::min(dots + 2, range.size())));
    if (!lowest || !highest)
        reader.complain("This needs the range of its answers, as in range=0..1.");
    type.lowest = lowest.value_or(std::numeric_limits<double>::lowest());
    type.highest = highest.value_or(std::numeric_limits<double>::max());

    const auto answer = std::ranges::find(type.values, "answer", &document::Assignment::name);
    if (answer == type.values.end() || !answer->decimals) {
        reader.complain("The values need an answer and its decimals, as in answer(3) = ….");
    } else {
        type.decimals = answer->decimals.value_or(0);
    }
}

Mistake read_mistake(document::Block item, const base::Reporter& report) {
    auto& text = item.children.front().text;
    Mistake mistake{.id = item.id, .line = item.line};
    if (text.size() < 2 || !text.front().code || !text[1].text.starts_with(':')) {
        report(item.line, "A mistake should read `expression`: diagnosis.");
        return mistake;
    }
    mistake.expression = text.front().text;
    text.erase(text.begin());
    text.front().text.erase(0, text.front().text.find_first_not_of(": "));
    auto no_values = chess::model_scope();
    document::resolve(item.children, no_values, report);
    mistake.diagnosis = item.children.front().text;
    return mistake;
}

DrillType read_drill_type(ItemReader& reader, const base::Reporter& report) {
    DrillType type;
    for (auto& block : reader.take()) {
        if (block.kind != document::BlockKind::values) {
            type.question.push_back(std::move(block));
            continue;
        }
        for (auto& line : document::read_assignments(block, report))
            type.values.push_back(std::move(line));
    }
    if (type.values.size() > document::limits::values) {
        reader.complain("A question may have up to " + std::to_string(document::limits::values) +
                        " values.");
        type.values.resize(document::limits::values);
    }
    read_answer_form(reader, type);
    type.example = reader.heading().attribute("example");
    type.hint = reader.take("Hint");
    type.solution = reader.take("Solution");
    auto mistakes = reader.take("Mistakes");
    for (auto& item : reader.take_list(mistakes))
        type.mistakes.push_back(read_mistake(std::move(item), report));
    return type;
}

QuizQuestion read_quiz_question(ItemReader& reader, const base::Reporter& /*report*/) {
    QuizQuestion question;
    question.stem = reader.take_resolved();
    question.options = reader.take_options(question.stem);
    question.hint = reader.take_resolved("Hint");
    if (std::ranges::count(question.options, true, &Option::right) != 1) {
        reader.complain("Exactly one option should be ticked as right, with [x].");
    }
    for (const auto& option : question.options) {
        if (option.explanation.empty())
            reader.complain("The option " + base::quote(option.id) + " has no explanation.");
    }
    return question;
}

WrittenQuestion read_written_question(ItemReader& reader, const base::Reporter& /*report*/) {
    WrittenQuestion question;
    const auto setting = reader.heading().attribute("setting");
    question.in_business = setting == "business";
    if (!setting.empty() && setting != "chess" && !question.in_business)
        reader.complain("The setting should be business, or be left out.");
    question.prompt = reader.take_resolved();
    question.hint = reader.take_resolved("Hint");
    question.model_answer = reader.take_resolved("Model answer");
    auto points = reader.take_resolved("Key points");
    question.key_points = reader.take_options(points);
    return question;
}

Card read_card(ItemReader& reader, const base::Reporter& /*report*/) {
    Card card;
    card.back = reader.take_resolved();
    return card;
}

template <typename Entry>
void read_items(Page page, const base::Reporter& report, std::vector<Entry>& entries,
                Entry (*read)(ItemReader&, const base::Reporter&)) {
    for (auto& section : page.sections) {
        ItemReader reader(std::move(section), report);
        auto entry = read(reader, report);
        reader.finish(entry);
        if (find_by_id(entries, entry.id) != nullptr) {
            reader.complain("The id " + base::quote(entry.id) + " is used twice.");
            continue;
        }
        const auto place = std::ranges::upper_bound(entries, entry.level, {}, &Item::level);
        entries.insert(place, std::move(entry));
    }
}

}  // namespace

void load_practice(const Source& source, PictureShelf& pictures, const base::Reporter& report,
                   Practice& practice) {
    auto page = split_into_sections(source.text, pictures, report);
    switch (source.kind) {
        case FileKind::drill:
            read_items(std::move(page), report, practice.drill, read_drill_type);
            break;
        case FileKind::quiz:
            read_items(std::move(page), report, practice.quiz, read_quiz_question);
            break;
        case FileKind::written:
            read_items(std::move(page), report, practice.written, read_written_question);
            break;
        default: read_items(std::move(page), report, practice.cards, read_card);
    }
}

}  // namespace course
