#include "document/markdown/builder.hpp"

#include <algorithm>
#include <functional>
#include <utility>

#include "base/text.hpp"
#include "document/limits.hpp"
#include "document/markdown/entities.hpp"
#include "document/markdown/markers.hpp"

namespace document {
namespace {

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
        const auto side = static_cast<const MD_BLOCK_TD_DETAIL*>(detail)->align;
        if (side == MD_ALIGN_CENTER) block.alignment = Alignment::centre;
        if (side == MD_ALIGN_RIGHT) block.alignment = Alignment::right;
    } else if (type == MD_BLOCK_OL) {
        block.first = static_cast<int>(static_cast<const MD_BLOCK_OL_DETAIL*>(detail)->start);
    } else if (type == MD_BLOCK_LI) {
        const auto* item = static_cast<const MD_BLOCK_LI_DETAIL*>(detail);
        if (item->is_task != 0) block.task = item->task_mark != ' ';
    } else if (type == MD_BLOCK_CODE) {
        const auto& info = static_cast<const MD_BLOCK_CODE_DETAIL*>(detail)->lang;
        const auto language = base::lower_case({info.text, info.size});
        if (language == "values") block.kind = BlockKind::values;
        if (language == "math") block.kind = BlockKind::formula;
        block.type = types.find(language);
        if (block.type != nullptr) block.kind = BlockKind::typed;
    }
}

bool is_token(char c) { return c >= token::opening && c <= token::added_line; }

/// `text` is just past a token's opening. Null if md4c has cut the token up.
const Lifted* take_lifted(std::string_view& text, const Lifting& lifting) {
    std::size_t number = 0;
    for (const char digit : base::take_while(text, base::is_digit))
        number = 10 * number + (digit - '0');
    return base::take(text, {&token::closing, 1}) && number < lifting.pieces.size()
               ? &lifting.pieces[number]
               : nullptr;
}

/// md4c can do this too, but then drops a tab between two words.
std::string with_single_spaces(std::string_view words) {
    std::string spaced;
    for (const char c : words) {
        if (c != ' ' && c != '\t') {
            spaced += c;
        } else if (!spaced.ends_with(' ')) {
            spaced += ' ';
        }
    }
    return spaced;
}

/// In a table, a | is written \| even in code and formulas.
std::string with_plain_bars(std::string text) {
    for (auto at = text.find("\\|"); at != std::string::npos; at = text.find("\\|", at + 1))
        text.erase(at, 1);
    return text;
}

}  // namespace

BlockBuilder::BlockBuilder(const Lifting& lifting, const BlockTypes& types)
    : lifting_(lifting), types_(types), counted_to_(lifting.text.data()) {}

bool BlockBuilder::has_room() const {
    return blocks_ <= limits::blocks && link_bytes_ <= limits::link_bytes;
}

bool BlockBuilder::enter_block(MD_BLOCKTYPE type, const void* detail) {
    const auto kind = kind_of(type);
    if (!kind) return true;
    if (open_.size() > limits::block_depth) {
        ++skipped_blocks_;
        return true;
    }
    ++blocks_;
    if (!has_room()) return false;
    close_loose_ends();
    open_.push_back({.kind = *kind, .line = 0});
    read_details(type, detail, types_, open_.back());
    return true;
}

bool BlockBuilder::leave_block(MD_BLOCKTYPE type) {
    if (!kind_of(type)) return true;
    if (skipped_blocks_ > 0) {
        --skipped_blocks_;
        if (!too_deep_line_) too_deep_line_ = line_;
        return true;
    }
    close_loose_ends();
    if (type == MD_BLOCK_TR) check_row_end();
    close();
    return true;
}

bool BlockBuilder::enter_span(MD_SPANTYPE type, const void* detail) {
    if (skipped_blocks_ > 0) return true;
    if (type == MD_SPAN_IMG && ++open_pictures_ == 1) {
        open_picture(*static_cast<const MD_SPAN_IMG_DETAIL*>(detail));
    } else if (type == MD_SPAN_A) {
        const auto& link = *static_cast<const MD_SPAN_A_DETAIL*>(detail);
        style_.link = attribute_text(link.href);
        style_.hint = attribute_text(link.title);
    }
    set_style(type, 1);
    return has_room();
}

bool BlockBuilder::leave_span(MD_SPANTYPE type) {
    if (skipped_blocks_ > 0) return true;
    if (type == MD_SPAN_IMG && --open_pictures_ == 0) {
        // The picture cannot be pressed, so its words carry the link that it stands in.
        auto& picture = open_.back();
        if (!style_.link.empty() && picture.children.empty())
            picture.children.push_back({.line = line_, .text = picture.text});
        for (auto& span : picture.text) span.link.clear();
        close_apart();
    } else if (type == MD_SPAN_A) {
        style_.link.clear();
        style_.hint.clear();
    }
    set_style(type, -1);
    return true;
}

bool BlockBuilder::add_text(MD_TEXTTYPE type, std::string_view text) {
    note_line(text);
    if (skipped_blocks_ > 0) return true;
    if (type == MD_TEXT_CODE) {
        add_code(text);
    } else if (type == MD_TEXT_ENTITY) {
        auto meaning = entity_text(text);
        std::ranges::replace(meaning, '{', plain_brace);
        add_words(meaning);
    } else if (type == MD_TEXT_BR) {
        add_lifted({LiftedKind::line_break});
    } else if (type == MD_TEXT_NULLCHAR) {
        add_words("\uFFFD");
    } else {
        add_prose(type == MD_TEXT_SOFTBR ? "\n" : text);
    }
    return has_room();
}

std::string BlockBuilder::as_written(std::string_view text) const {
    std::string written(base::take_while(text, std::not_fn(is_token)));
    while (!text.empty()) {
        const bool opens = text.front() == token::opening;
        text.remove_prefix(1);
        if (const auto* piece = opens ? take_lifted(text, lifting_) : nullptr)
            written += piece->written;
        written += base::take_while(text, std::not_fn(is_token));
    }
    return written;
}

std::string BlockBuilder::attribute_text(const MD_ATTRIBUTE& attribute) const {
    std::string text;
    for (std::size_t part = 0;
         attribute.size > 0 && attribute.substr_offsets[part] < attribute.size; ++part) {
        const auto start = attribute.substr_offsets[part];
        const std::string_view piece(attribute.text + start,
                                     attribute.substr_offsets[part + 1] - start);
        text +=
            attribute.substr_types[part] == MD_TEXT_ENTITY ? entity_text(piece) : as_written(piece);
    }
    return text;
}

bool BlockBuilder::is_in_paragraph() const {
    return open_.back().kind == BlockKind::paragraph || open_.back().kind == BlockKind::item;
}

void BlockBuilder::add_code(std::string_view text) {
    auto& block = open_.back();
    auto code = as_written(text);
    if (style_.code) {
        std::ranges::replace(code, '\n', ' ');
        add_words(block.kind == BlockKind::cell ? with_plain_bars(code) : code);
    } else if (block.kind == BlockKind::code || block.line != 0 || text != "\n") {
        // Lines are counted from a block's first text, so blank ones before it must not count.
        block.source += code;
    }
}

void BlockBuilder::add_prose(std::string_view text) {
    while (true) {
        add_words(with_single_spaces(base::take_while(text, std::not_fn(is_token))));
        if (text.empty()) return;
        const char mark = text.front();
        text.remove_prefix(1);
        if (mark == token::gap) mark_gap();
        if (const auto* piece = mark == token::opening ? take_lifted(text, lifting_) : nullptr)
            add_lifted(*piece);
        note_line(text);
        style_changed_ = style_changed_ || mark == token::lost_line;
    }
}

void BlockBuilder::add_lifted(const Lifted& piece) {
    using enum LiftedKind;
    auto span = style_;
    const bool is_apart = is_in_paragraph();
    if (piece.kind == lowered || piece.kind == raised || piece.kind == level) {
        style_.script = piece.kind == level ? Script::level : Script::lowered;
        if (piece.kind == raised) style_.script = Script::raised;
        style_changed_ = true;
    } else if (piece.kind == line_break) {
        add_span({.text = "\n", .is_break = true});
    } else if (piece.kind == note_mark) {
        add_span({.text = piece.text, .script = Script::raised, .is_note = true});
    } else if (piece.kind == formula || (piece.kind == display && !is_apart)) {
        span.text = open_.back().kind == BlockKind::cell ? with_plain_bars(piece.text) : piece.text;
        span.math = true;
        add_span(std::move(span));
    } else if (piece.kind == end_of_summary && open_.back().kind == BlockKind::details) {
        close_apart();
    } else if (!is_apart || piece.kind == end_of_summary) {
        add_words(piece.written);
    } else if (piece.kind == note) {
        auto& item = open_[open_.size() - (open_.back().kind == BlockKind::item ? 1 : 2)];
        if (item.kind == BlockKind::item) item.source = piece.text;
    } else {
        open_apart(piece.kind == display ? BlockKind::formula : BlockKind::details);
        open_.back().source = piece.kind == end_of_details ? "end" : piece.text;
        if (piece.kind != details) close_apart();
    }
}

void BlockBuilder::add_words(std::string_view words) {
    auto& text = open_.back().text;
    if (words.empty() || (text.empty() && !style_.code && base::trim(words).empty())) return;
    if (text.empty() || style_changed_) {
        auto span = style_;
        span.text = words;
        add_span(std::move(span));
        style_changed_ = false;
    } else {
        text.back().text += words;
    }
}

void BlockBuilder::add_span(Span span) {
    if (open_.back().kind == BlockKind::item) {
        // md4c gives the items of a tight list no paragraph.
        open_.push_back({.kind = BlockKind::paragraph, .line = line_});
        in_bare_paragraph_ = true;
    }
    if (open_.back().line == 0) open_.back().line = line_;
    link_bytes_ += span.link.size() + span.hint.size();
    span.line = line_;
    open_.back().text.push_back(std::move(span));
    style_changed_ = true;
}

void BlockBuilder::mark_gap() {
    auto& block = open_.back();
    if (block.kind == BlockKind::heading && block.text.empty()) block.kind = BlockKind::paragraph;
    // Indented under a paragraph, it made no heading.
    if (block.text.empty() || !block.text.back().text.ends_with("# ")) return;
    auto& words = block.text.back().text;
    words.resize(words.size() - 2);
    if (words.empty()) block.text.pop_back();
    style_changed_ = true;
}

void BlockBuilder::open_picture(const MD_SPAN_IMG_DETAIL& image) {
    note_line({image.src.text, image.src.size});
    open_apart(BlockKind::picture);
    open_.back().source = attribute_text(image.src);
    if (image.title.size > 0)
        open_.back().children.push_back(
            {.line = line_,
             .text = {{.text = attribute_text(image.title), .link = style_.link, .line = line_}}});
}

void BlockBuilder::set_style(MD_SPANTYPE type, int change) {
    if (type == MD_SPAN_EM) style_.emphasis = (emphases_ += change) > 0;
    if (type == MD_SPAN_STRONG) style_.strong = (strongs_ += change) > 0;
    if (type == MD_SPAN_CODE) style_.code = change > 0;
    if (type == MD_SPAN_DEL) style_.struck = change > 0;
    style_changed_ = true;
}

/// md4c reports no positions, but most of its text points into the source.
void BlockBuilder::note_line(std::string_view piece) {
    const char* text = piece.data();
    const auto& source = lifting_.text;
    if (std::less()(text, counted_to_) || !std::less()(text, source.data() + source.size())) return;
    for (const char c : std::string_view(counted_to_, text)) {
        if (c == '\n' || c == token::lost_line) ++line_;
        if (c == token::added_line) --line_;
    }
    counted_to_ = text;
    for (auto& block : open_) {
        if (block.line == 0) block.line = line_;
    }
}

/// md4c drops the cells that a table has no column for.
void BlockBuilder::check_row_end() {
    const auto& cells = open_.back().children;
    if (cells.empty() || cells.back().text.empty() || cells.back().text.back().code) return;
    std::string_view rest(counted_to_, lifting_.text.data() + lifting_.text.size());
    rest = rest.substr(0, rest.find('\n'));
    auto bar = rest.find('|', 1);
    while (bar != std::string_view::npos && rest[bar - 1] == '\\') bar = rest.find('|', bar + 1);
    if (bar != std::string_view::npos &&
        rest.find_first_not_of("| \t", bar) != std::string_view::npos)
        overfull_rows_.push_back(line_);
}

void BlockBuilder::open_apart(BlockKind kind) {
    ++blocks_;
    if (std::exchange(in_bare_paragraph_, false)) close();
    resumes_paragraph_.push_back(open_.back().kind == BlockKind::paragraph);
    if (resumes_paragraph_.back()) close();
    open_.push_back({.kind = kind, .line = line_});
}

void BlockBuilder::close_apart() {
    close();
    if (resumes_paragraph_.back()) open_.push_back({.kind = BlockKind::paragraph, .line = 0});
    resumes_paragraph_.pop_back();
}

void BlockBuilder::close_loose_ends() {
    while (!resumes_paragraph_.empty()) close_apart();
    if (std::exchange(in_bare_paragraph_, false)) close();
    style_.script = Script::level;
}

void BlockBuilder::close() {
    auto block = std::move(open_.back());
    open_.pop_back();
    if (block.line == 0) block.line = line_;
    // A break at the edge of a block has no line to end.
    while (!block.text.empty() && block.text.back().is_break) block.text.pop_back();
    if (block.kind == BlockKind::paragraph && block.text.empty()) return;
    read_markers(block);
    open_.back().children.push_back(std::move(block));
}

}  // namespace document
