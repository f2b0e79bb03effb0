#include "practice/drill/drill_type.hpp"

#include <limits>

#include "base/decimal.hpp"
#include "document/limits.hpp"

namespace practice {
namespace {

void read_answer_form(const course::ItemReader& reader, DrillType& type) {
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

Mistake read_mistake(document::Block item, expr::Scope no_values, const base::Reporter& report) {
    auto& text = item.children.front().text;
    Mistake mistake{.id = item.id, .line = item.line};
    if (text.size() < 2 || !text.front().code || !text[1].text.starts_with(':')) {
        report(item.line, "A mistake should read `expression`: diagnosis.");
        return mistake;
    }
    mistake.expression = text.front().text;
    text.erase(text.begin());
    text.front().text.erase(0, text.front().text.find_first_not_of(": "));
    document::resolve(item.children, no_values, report);
    mistake.diagnosis = item.children.front().text;
    return mistake;
}

}  // namespace

DrillType read_drill_type(course::ItemReader& reader) {
    const auto& report = reader.reporter();
    DrillType type{.scope = reader.vocabulary().scope(),
                   .counted_words = reader.vocabulary().counted_words};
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
    type.hint = reader.take("Hint");
    type.solution = reader.take("Solution");
    auto mistakes = reader.take("Mistakes");
    for (auto& item : reader.take_list(mistakes))
        type.mistakes.push_back(read_mistake(std::move(item), type.scope, report));
    return type;
}

}  // namespace practice
