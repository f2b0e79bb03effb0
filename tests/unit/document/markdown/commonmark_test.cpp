#include <algorithm>
#include <catch2/catch_test_macros.hpp>
#include <set>

#include "base/text.hpp"
#include "course/route.hpp"
#include "document/markdown/markdown.hpp"
#include "support/references.hpp"

namespace test {
namespace {

using document::BlockKind;

document::Blocks as_notes(std::string_view markdown) {
    const document::BlockTypes none;
    document::Reading reading{document::Dialect::notes, none};
    std::vector<base::Problem> problems;
    return document::parse_markdown(markdown, reading, {.problems = &problems});
}

/// In the form of references/commonmark_examples.js, as is `shape_of`.
std::string styled_words(const document::Text& text) {
    std::string words;
    std::string last = ",,";
    for (const auto& span : text) {
        const auto look = std::string(span.code ? "c" : "") + (span.emphasis ? "e" : "") +
                          (span.strong ? "s" : "") + "," + course::percent_decode(span.link) + "," +
                          span.hint;
        for (const char c : span.is_break ? std::string("⏎") : span.text) {
            if (base::is_space(c)) {
                if (!words.empty() && !words.ends_with(' ') && !words.ends_with("⏎")) words += ' ';
                continue;
            }
            if (std::exchange(last, look) != look) words += "«" + look + "»";
            words += c == document::plain_brace ? '{' : c;
        }
    }
    return std::string(base::trim(words));
}

std::string shape_of(const document::Blocks& blocks);

std::string shape_of(const document::Block& block) {
    const auto holding = [&](const std::string& tag) {
        return "(" + tag + " " + shape_of(block.children) + ")";
    };
    switch (block.kind) {
        case BlockKind::paragraph: return "(p " + styled_words(block.text) + ")";
        case BlockKind::heading:
            return "(h" + std::to_string(block.depth) + " " + styled_words(block.text) + ")";
        case BlockKind::code: return "(pre " + block.source + ")";
        case BlockKind::bullets: return holding("ul");
        case BlockKind::numbers: return holding("ol" + std::to_string(block.first));
        case BlockKind::item: return holding("li");
        case BlockKind::quote: return holding("blockquote");
        case BlockKind::rule: return holding("hr");
        case BlockKind::picture: {
            const auto caption = block.children.empty() ? document::Text() : block.children[0].text;
            return "(img " + course::percent_decode(block.source) + "|" +
                   document::plain_text(block.text) + "|" + document::plain_text(caption) + "|" +
                   (caption.empty() ? "" : caption[0].link) + ")";
        }
        default: return holding("other");
    }
}

std::string shape_of(const document::Blocks& blocks) {
    std::string shape;
    for (const auto& block : blocks) shape += shape_of(block);
    return shape;
}

}  // namespace

TEST_CASE("the examples of CommonMark give its text and structure") {
    // docs/markdown.md gives the reason for each.
    const std::set<int> different{608, 611, 612};
    int compared = 0;
    for (const auto& example : reference("commonmark_examples")) {
        if (example["blocks"].is_null()) continue;
        const int number = example["number"];
        const std::string markdown = example["markdown"];
        const std::string expected = example["blocks"];
        const auto shape = shape_of(as_notes(markdown));
        CAPTURE(number, markdown, expected, shape);
        CHECK((shape == expected) != different.contains(number));
        ++compared;
    }
    CHECK(compared > 560);
}

TEST_CASE("the examples of CommonMark that have HTML lose no tag outside their comments") {
    int compared = 0;
    for (const auto& example : reference("commonmark_examples")) {
        const std::string markdown = example["markdown"];
        if (!example["blocks"].is_null() || markdown.contains("<!--")) continue;
        CAPTURE(markdown);
        CHECK(std::ranges::count(document::plain_text(as_notes(markdown)), '<') >=
              std::ranges::count(markdown, '<'));
        ++compared;
    }
    CHECK(compared > 50);
}

}  // namespace test
