#include "practice/kinds/card.hpp"

#include "course/checker.hpp"

namespace practice {
namespace {

std::any read_card(course::ItemReader& reader) { return Card{reader.take_resolved()}; }

void check_card(const course::Item& item, const course::Checker& checker) {
    checker.blocks(item.as<Card>().back);
}

PlainItem write_card(const course::Item& item) {
    return {.answer = document::plain_text(item.as<Card>().back)};
}

}  // namespace

constinit const Kind card_kind{
    {.name = "card", .activity = "cards", .read = read_card, .check = check_card}, write_card};

}  // namespace practice
