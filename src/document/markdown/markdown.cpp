#include "document/markdown/markdown.hpp"

#include <md4c.h>
#include <utf8proc.h>

extern "C" {
#include <entity.h>
}

#include <algorithm>
#include <charconv>
#include <functional>
#include <utility>

#include "base/decimal.hpp"
#include "base/text.hpp"
#include "document/limits.hpp"
#include "document/markdown/markers.hpp"
#include "document/products.hpp"

namespace document {
namespace {

/// md4c gives up on the whole file only for a negative answer.
constexpr int stop_parsing = -1;

/// What "&copy;", "&#169;" or "&#xA9;" stands for. Any other text stays as it is.
std::string entity_text(std::string_view entity) {
    std::u32string characters;
    if (auto digits = entity; base::take(digits, "&#")) {
        const int radix = base::take(digits, "x") || base::take(digits, "X") ? 16 : 10;
        std::uint32_t code = 0;
        std::from_chars(std::to_address(digits.begin()), std::to_address(digits.end()), code,
                        radix);
        characters += code != 0 && utf8proc_codepoint_valid(static_cast<std::int32_t>(code))
                          ? code
                          : U'\uFFFD';
    } else if (const auto* named = entity_lookup(entity.data(), entity.size())) {
        for (const auto code : named->codepoints) {
            if (code != 0) characters += code;
        }
    }
    return characters.empty() ? std::string(entity) : base::encode(characters);
}

/// A brace that is written as an entity opens no computed number.
std::string as_plain_words(const std::string& characters) {
    return characters == "{" ? "{{" : characters;
}

std::string attribute_text(const MD_ATTRIBUTE& attribute) {
    std::string text;
    for (std::size_t part = 0;
         attribute.size > 0 && attribute.substr_offsets[part] < attribute.size; ++part) {
        const auto start = attribute.substr_offsets[part];
        const std::string_view piece(attribute.text + start,
                                     attribute.substr_offsets[part + 1] - start);
        text += attribute.substr_types[part] == MD_TEXT_ENTITY ? entity_text(piece) : piece;
    }
    return text;
}

bool stands_alone(MD_SPANTYPE type) {
    return type == MD_SPAN_LATEXMATH_DISPLAY || type == MD_SPAN_IMG;
}

std::optional<BlockKind> kind_of(MD_BLOCKTYPE type) {
    switch (type) {
        case MD_BLOCK_QUOTE: return BlockKind::quote;
        case MD_BLOCK_UL: return BlockKind::bullets;
        case MD_BLOCK_OL: return BlockKind::numbers;
        case MD_BLOCK_LI: return BlockKind::item;
        case MD_BLOCK_HR: return BlockKind::rule;
        case MD_BLOCK_H: return BlockKind::heading;
        case MD_BLOCK_CODE: return BlockKind::code;
        case MD_BLOCK_P: return BlockKind::paragraph;
        case MD_BLOCK_TABLE: return BlockKind::table;
        case MD_BLOCK_TR: return BlockKind::row;
        case MD_BLOCK_TH:
        case MD_BLOCK_TD: return BlockKind::cell;
        default: return std::nullopt;
    }
}

void read_details(MD_BLOCKTYPE type, const void* detail, const BlockTypes& types, Block& block) {
    if (type == MD_BLOCK_H) {
        block.depth = static_cast<int>(static_cast<const MD_BLOCK_H_DETAIL*>(detail)->level);
    } else if (type == MD_BLOCK_TH || type == MD_BLOCK_TD) {
        block.align_right = static_cast<const MD_BLOCK_TD_DETAIL*>(detail)->align == MD_ALIGN_RIGHT;
    } else if (type == MD_BLOCK_LI) {
        const auto* item = static_cast<const MD_BLOCK_LI_DETAIL*>(detail);
        if (item->is_task != 0) block.task = item->task_mark != ' ';
    } else if (type == MD_BLOCK_CODE) {
        const auto& info = static_cast<const MD_BLOCK_CODE_DETAIL*>(detail)->lang;
        const auto language = base::lower_case({info.text, info.size});
        if (language == "values") block.kind = BlockKind::values;
        block.type = types.find(language);
        if (block.type != nullptr) block.kind = BlockKind::typed;
    }
}

/// Builds blocks from md4c's callbacks. `open_` is the path from the document to the block being
/// read; a block joins its parent when it closes.
class BlockBuilder {
public:
    BlockBuilder(std::string_view source, const BlockTypes& types)
        : source_(source), types_(types), counted_to_(source.data()) {}

    int enter_block(MD_BLOCKTYPE type, const void* detail) {
        const auto kind = kind_of(type);
        if (!kind) return 0;
        if (open_.size() > limits::block_depth) {
            ++skipped_blocks_;
            return 0;
        }
        if (!has_room()) return stop_parsing;
        close_bare_paragraph();
        open_.push_back({.kind = *kind, .line = 0});
        read_details(type, detail, types_, open_.back());
        return 0;
    }

    int leave_block(MD_BLOCKTYPE type) {
        if (!kind_of(type)) return 0;
        if (skipped_blocks_ > 0) {
            --skipped_blocks_;
            if (!too_deep_line_) too_deep_line_ = line_;
            return 0;
        }
        close_bare_paragraph();
        close();
        return 0;
    }

    int enter_span(MD_SPANTYPE type, const void* detail) {
        if (skipped_blocks_ > 0) return 0;
        if (stands_alone(type) && ++open_displays_ == 1) {
            if (!has_room()) return stop_parsing;
            open_display(type, detail);
        } else if (type == MD_SPAN_A) {
            const auto& address = static_cast<const MD_SPAN_A_DETAIL*>(detail)->href;
            style_.link = attribute_text(address);
        }
        set_style(type, true);
        return 0;
    }

    int leave_span(MD_SPANTYPE type) {
        if (skipped_blocks_ > 0) return 0;
        if (stands_alone(type) && --open_displays_ == 0) {
            close();
            if (resume_paragraph_) open_.push_back({.kind = BlockKind::paragraph, .line = 0});
        } else if (type == MD_SPAN_A) {
            style_.link.clear();
        }
        set_style(type, false);
        return 0;
    }

    int add_text(MD_TEXTTYPE type, std::string_view text) {
        if (skipped_blocks_ > 0) {
            note_line(text);
            return 0;
        }
        if (open_.back().kind == BlockKind::item) {
            // md4c gives the items of a tight list no paragraph.
            open_.push_back({.kind = BlockKind::paragraph, .line = 0});
            in_bare_paragraph_ = true;
        }
        note_line(text);
        style_.line = line_;
        auto& block = open_.back();
        if (type == MD_TEXT_SOFTBR || type == MD_TEXT_BR) text = "\n";
        const auto meaning = type == MD_TEXT_ENTITY ? as_plain_words(entity_text(text)) : "";
        if (type == MD_TEXT_ENTITY) text = meaning;
        if (type == MD_TEXT_NULLCHAR) text = "\uFFFD";

        const bool is_fenced = type == MD_TEXT_CODE && !style_.code;
        // Lines are counted from a block's first text, so blank ones before it must not count.
        if (is_fenced && block.line == 0 && text == "\n") return 0;
        if (is_fenced || block.kind == BlockKind::formula) {
            block.source += text;
        } else if (!block.text.empty() || !base::trim(text).empty()) {
            if (block.text.empty() || style_changed_) block.text.push_back(style_);
            block.text.back().text += text;
            style_changed_ = false;
        }
        return 0;
    }

    [[nodiscard]] int line() const { return line_; }
    [[nodiscard]] bool is_full() const { return blocks_ > limits::blocks; }
    [[nodiscard]] std::optional<int> too_deep_line() const { return too_deep_line_; }
    Blocks finish() { return std::move(open_.front().children); }

private:
    bool has_room() { return ++blocks_ <= limits::blocks; }

    /// A displayed formula or a picture is a block, so it splits the paragraph it stands in.
    void open_display(MD_SPANTYPE type, const void* detail) {
        close_bare_paragraph();
        const auto* image =
            type == MD_SPAN_IMG ? static_cast<const MD_SPAN_IMG_DETAIL*>(detail) : nullptr;
        resume_paragraph_ = open_.back().kind == BlockKind::paragraph;
        if (resume_paragraph_) close();
        open_.push_back(
            {.kind = image == nullptr ? BlockKind::formula : BlockKind::picture, .line = 0});
        if (image == nullptr) return;
        note_line({image->src.text, image->src.size});
        open_.back().source = attribute_text(image->src);
        if (image->title.size > 0)
            open_.back().children.push_back(
                {.line = line_, .text = {{attribute_text(image->title)}}});
    }

    void set_style(MD_SPANTYPE type, bool on) {
        if (type == MD_SPAN_EM) style_.emphasis = on;
        if (type == MD_SPAN_STRONG) style_.strong = on;
        if (type == MD_SPAN_CODE) style_.code = on;
        if (type == MD_SPAN_LATEXMATH) style_.math = on;
        style_changed_ = true;
    }

    /// md4c reports no positions, but most of its text points into the source.
    void note_line(std::string_view piece) {
        const char* text = piece.data();
        if (std::less()(text, counted_to_) || !std::less()(text, source_.data() + source_.size()))
            return;
        line_ += static_cast<int>(std::count(counted_to_, text, '\n'));
        counted_to_ = text;
        for (auto& block : open_) {
            if (block.line == 0) block.line = line_;
        }
    }

    void close_bare_paragraph() {
        if (std::exchange(in_bare_paragraph_, false)) close();
    }

    void close() {
        auto block = std::move(open_.back());
        open_.pop_back();
        if (block.line == 0) block.line = line_;
        if (block.kind == BlockKind::paragraph && block.text.empty()) return;
        read_markers(block);
        open_.back().children.push_back(std::move(block));
    }

    std::string_view source_;
    const BlockTypes& types_;
    const char* counted_to_;
    int line_ = 1;
    std::size_t blocks_ = 0;
    int open_displays_ = 0;   ///< a picture's description may hold others, which are only words
    int skipped_blocks_ = 0;  ///< open, but nested too deeply to keep
    std::optional<int> too_deep_line_;
    Blocks open_{Block{}};
    Span style_;
    bool style_changed_ = false;
    bool in_bare_paragraph_ = false;
    bool resume_paragraph_ = false;
};

BlockBuilder& builder_of(void* data) { return *static_cast<BlockBuilder*>(data); }

}  // namespace

Blocks parse_markdown(std::string_view source, const BlockTypes& types,
                      const base::Reporter& report) {
    const auto text = protect_products(source);
    const MD_PARSER parser{
        .flags = MD_FLAG_TABLES | MD_FLAG_TASKLISTS | MD_FLAG_LATEXMATHSPANS | MD_FLAG_NOHTML |
                 MD_FLAG_COLLAPSEWHITESPACE | MD_FLAG_NOINDENTEDCODEBLOCKS,
        .enter_block = [](MD_BLOCKTYPE type, void* detail,
                          void* data) { return builder_of(data).enter_block(type, detail); },
        .leave_block = [](MD_BLOCKTYPE type, void*,
                          void* data) { return builder_of(data).leave_block(type); },
        .enter_span = [](MD_SPANTYPE type, void* detail,
                         void* data) { return builder_of(data).enter_span(type, detail); },
        .leave_span = [](MD_SPANTYPE type, void*,
                         void* data) { return builder_of(data).leave_span(type); },
        .text = [](MD_TEXTTYPE type, const MD_CHAR* start, MD_SIZE size,
                   void* data) { return builder_of(data).add_text(type, {start, size}); },
    };
    BlockBuilder builder(text, types);
    if (md_parse(text.data(), static_cast<MD_SIZE>(text.size()), &parser, &builder) != 0) {
        report(builder.line(), builder.is_full() ? "The file is read only this far: it may have " +
                                                       base::count(limits::blocks) +
                                                       " paragraphs, list items and table cells."
                                                 : "The file could not be read as Markdown.");
    }
    if (const auto line = builder.too_deep_line()) {
        report(*line, "Lists and quotes are nested more than " +
                          std::to_string(limits::block_depth) + " deep.");
    }
    return builder.finish();
}

}  // namespace document
