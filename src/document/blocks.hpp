// Markdown as typed blocks. markdown.hpp makes them, and resolve.hpp works out their numbers.
#pragma once

#include <any>
#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <tuple>
#include <vector>

#include "base/problem.hpp"
#include "base/table.hpp"
#include "expr/expression.hpp"

namespace document {

struct Picture;

/// A run of text in one style. If `math` is set, `text` is TeX.
struct Span {
    std::string text;
    bool strong = false;
    bool emphasis = false;
    bool code = false;
    bool math = false;
    std::string link;
    int line = 0;  ///< where it starts, if it comes from a file

    bool operator==(const Span& other) const {
        return std::tie(text, strong, emphasis, code, math, link) ==
               std::tie(other.text, other.strong, other.emphasis, other.code, other.math,
                        other.link);
    }
};

using Text = std::vector<Span>;

enum class BlockKind : std::uint8_t {
    heading,
    paragraph,
    formula,  ///< displayed; `source` is its TeX
    bullets,
    numbers,
    item,
    table,
    row,  ///< the first row of a table is its header
    cell,
    quote,
    callout,  ///< `marker` says which, and `text` is its title
    code,
    values,
    typed,  ///< a fenced block that a BlockType has read into `content`

    picture,  ///< `source` is its address, `text` its description, and a child its caption
    rule,
};

struct Block;

/// A fenced block that is more than code: one whose language is `name`.
struct BlockType {
    std::string_view name;

    /// Makes the block's `content` from its `source`. `scope` has the values named above it.
    std::any (*read)(const Block& block, const expr::Scope& scope,
                     const base::Reporter& report) = nullptr;

    /// What search finds and `guide text` prints, if anything.
    std::string (*words)(const Block& block) = nullptr;
};

using BlockTypes = base::Table<BlockType>;

struct Block {
    BlockKind kind = BlockKind::paragraph;
    int line = 1;
    int depth = 0;             ///< of a heading: 1 for #
    bool align_right = false;  ///< of a cell
    std::optional<bool> task;  ///< set on a task-list item: whether its box is ticked
    std::string marker;        ///< of a call-out, in lower case
    std::string id;
    std::map<std::string, std::string, std::less<>> attributes;
    Text text;
    std::string source;  ///< of a formula or a fenced block
    const BlockType* type = nullptr;
    std::any content;
    std::shared_ptr<const Picture> picture;  ///< null if it is faulty
    std::vector<Block> children;

    /// An attribute's value, or nothing if it is absent.
    [[nodiscard]] std::string_view attribute(std::string_view name) const;
    [[nodiscard]] bool is_callout(std::string_view name) const;

    /// Null if it holds anything else, as a faulty block may.
    template <typename Content>
    [[nodiscard]] const Content* holding() const {
        return std::any_cast<Content>(&content);
    }
};

using Blocks = std::vector<Block>;

/// Visits blocks and all that they hold, in reading order.
void for_each_block(std::span<const Block> blocks, const std::function<void(const Block&)>& visit);

/// The words alone, with formulas written on one line.
std::string plain_text(const Text& text);
std::string plain_text(std::span<const Block> blocks);

/// Whether a link may be followed: a route or a web address, and so never a script.
bool is_safe_link(std::string_view link);

/// Checks that a block has a well-formed id.
void check_id(const Block& block, const base::Reporter& report);

}  // namespace document
