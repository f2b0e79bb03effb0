#include "support/layout_faults.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <nlohmann/json.hpp>
#include <unordered_map>
#include <unordered_set>

#include "base/scripts.hpp"
#include "base/text.hpp"

namespace test {
namespace {

/// Rounding to device pixels may move an edge by this much.
constexpr float layout_slack = 0.5F;

bool is_control(const ui::Node& node) {
    using enum ui::Role;
    constexpr std::array controls{link,   button, checkbox,     radio,
                                  slider, field,  search_field, text_area};
    return std::ranges::contains(controls, node.role);
}

struct Placed {
    ui::Rect rect;
    std::string label;
};

std::string overlap_faults(std::vector<Placed> things) {
    std::ranges::sort(things, {}, [](const Placed& thing) { return thing.rect.top; });
    std::string faults;
    for (auto one = things.begin(); one != things.end(); ++one) {
        for (auto other = one + 1; other != things.end() && other->rect.top < one->rect.bottom;
             ++other) {
            if (one->rect.inset(layout_slack, layout_slack).overlaps(other->rect))
                faults += one->label + " overlaps " + other->label + "\n";
        }
    }
    return faults;
}

/// The browser draws other scripts and emoji, but a sign of our own should look alike everywhere.
bool is_plain_sign(char32_t character) {
    return character < 0x7F ||
           (character >= 0x2010 && character < 0x2C00 && base::columns_of(character) == 1);
}

std::string glyph_faults(const ui::Fonts& fonts, ui::Face face, std::string_view text) {
    std::string faults;
    while (!text.empty()) {
        const auto character = base::take_character(text);
        if (is_plain_sign(character) && !fonts.has_glyph(face, character))
            faults += "“" + base::encode(std::u32string{character}) + "” has no glyph\n";
    }
    return faults;
}

std::string glyph_faults(const ui::Fonts& fonts, const ui::TextLayout& text) {
    std::string faults;
    for (const auto& piece : text.pieces) {
        faults += glyph_faults(fonts, piece.font.face, piece.text);
        for (const auto& run : piece.math.glyphs)
            faults += glyph_faults(fonts, run.font.face, run.text);
    }
    return faults;
}

/// Where a node's words are, which may be less than its rectangle or, wrongly, more.
ui::Rect words_rect(const ui::Node& node) {
    std::vector<ui::Point> ends;
    for (const auto& piece : node.text->pieces) {
        ends.push_back(node.text_corner + ui::Point(piece.start.x, 0));
        ends.push_back(node.text_corner +
                       ui::Point(piece.start.x + piece.width, node.text->size.y));
    }
    return ui::Rect::bounding(ends);
}

}  // namespace

std::string layout_faults(const Headless& guide) {
    const auto& surface = guide.surface;
    const auto page = ui::Rect{0, 0, surface.viewport.size.x, surface.page_height}.inset(
        -layout_slack, -layout_slack);
    std::string faults;
    std::unordered_set<ui::Id> seen;
    std::unordered_set<ui::Id> scrolling;
    std::unordered_set<ui::Id> covered;
    std::vector<Placed> controls;
    std::vector<Placed> texts;
    for (const auto& node : surface.nodes) {
        const bool has_words = node.text && !node.text->pieces.empty();
        const auto label = std::string(ui::role_name(node.role)) + " “" +
                           base::shorten(has_words ? guide.text(node) : node.name) + "”";
        if (!seen.insert(node.id).second) faults += label + " shares its id\n";
        if (node.get("inert") || covered.contains(node.parent)) covered.insert(node.id);
        const bool scrolls = scrolling.contains(node.parent);
        if (scrolls || node.role == ui::Role::scroller || node.role == ui::Role::sidebar ||
            node.role == ui::Role::drawer)
            scrolling.insert(node.id);

        const auto words = has_words ? words_rect(node) : node.rect;
        if (!scrolls && !(page.contains(node.rect) && page.contains(words)))
            faults += label + " leaves the page\n";
        if (has_words) faults += glyph_faults(surface.fonts, *node.text);
        if (covered.contains(node.id)) continue;
        if (is_control(node)) controls.push_back({node.rect, label});
        if (has_words) texts.push_back({words, "the text of " + label});
    }
    return faults + overlap_faults(std::move(controls)) + overlap_faults(std::move(texts));
}

std::string figure_faults(Headless& guide) {
    // A drawing for paper lists every word, wherever it is, and here it keeps the window's width.
    ui::Paper paper;
    guide.surface.paper = &paper;
    guide.update();
    guide.surface.paper = nullptr;

    std::string faults;
    for (const auto* figure : guide.find_all(ui::Role::figure)) {
        std::vector<Placed> labels;
        for (const auto& [bounds, markup] : paper.drawing.marks()) {
            if (!markup.starts_with(R"(["text")") || !figure->rect.contains(bounds.centre()))
                continue;
            const auto element = nlohmann::json::parse(markup);
            const auto words = element[2].get<std::string>();
            const auto style = element[1]["style"].get<std::string>();
            const auto face = style.ends_with("guide-symbols") ? ui::Face::symbols : ui::Face::sans;
            const auto label = "“" + words + "” in “" + base::shorten(figure->name) + "”";
            faults += glyph_faults(guide.surface.fonts, face, words);
            // A piece is two glyphs, one on the other.
            if (face == ui::Face::symbols) continue;
            if (!figure->rect.inset(-2, -2).contains(bounds)) faults += label + " leaves it\n";
            labels.push_back({bounds.inset(0, 1), label});
        }
        faults += overlap_faults(std::move(labels));
    }
    guide.update();
    return faults;
}

}  // namespace test
