// Builds blocks from md4c's callbacks, putting back what was lifted out.
#pragma once

#include <md4c.h>

#include <optional>

#include "document/markdown/lifting.hpp"

namespace document {

class BlockBuilder {
public:
    BlockBuilder(const Lifting& lifting, const BlockTypes& types);

    /// These return false when the file has too many blocks.
    bool enter_block(MD_BLOCKTYPE type, const void* detail);
    bool leave_block(MD_BLOCKTYPE type);
    bool enter_span(MD_SPANTYPE type, const void* detail);
    bool leave_span(MD_SPANTYPE type);
    bool add_text(MD_TEXTTYPE type, std::string_view text);

    [[nodiscard]] int line() const { return line_; }
    [[nodiscard]] bool has_room() const;
    [[nodiscard]] std::optional<int> too_deep_line() const { return too_deep_line_; }

    /// The lines of rows that have more cells than their table.
    [[nodiscard]] const std::vector<int>& overfull_rows() const { return overfull_rows_; }

    /// The start and end of a <details> are still blocks of their own, and footnotes still items.
    Blocks finish() { return std::move(open_.front().children); }

private:
    [[nodiscard]] std::string as_written(std::string_view text) const;
    [[nodiscard]] std::string attribute_text(const MD_ATTRIBUTE& attribute) const;
    [[nodiscard]] bool is_in_paragraph() const;
    void add_code(std::string_view text);
    void add_prose(std::string_view text);
    void add_lifted(const Lifted& piece);
    void add_words(std::string_view words);
    void add_span(Span span);
    void mark_gap();
    void open_picture(const MD_SPAN_IMG_DETAIL& image);
    void set_style(MD_SPANTYPE type, int change);
    void note_line(std::string_view piece);
    void check_row_end();

    /// A displayed formula, a picture or a tag is a block, so it splits the paragraph it stands in.
    void open_apart(BlockKind kind);
    void close_apart();
    void close_loose_ends();
    void close();

    const Lifting& lifting_;
    const BlockTypes& types_;
    const char* counted_to_;
    int line_ = 1;
    std::size_t blocks_ = 0;
    std::size_t link_bytes_ = 0;  ///< every span of a link has a copy of its address
    std::vector<int> overfull_rows_;
    int open_pictures_ = 0;   ///< a picture's description may hold others, which are only words
    int skipped_blocks_ = 0;  ///< open, but nested too deeply to keep
    std::optional<int> too_deep_line_;
    Blocks open_{Block{}};                 ///< from the document to the block being read
    std::vector<bool> resumes_paragraph_;  ///< for each block that was opened apart
    Span style_;
    int emphases_ = 0;
    int strongs_ = 0;
    bool style_changed_ = false;
    bool in_bare_paragraph_ = false;
};

}  // namespace document
