#include "subjects/decisions/figure/tree_block.hpp"

#include <optional>
#include <span>

#include "base/text.hpp"
#include "document/resolve.hpp"
#include "subjects/decisions/models/decision_tree.hpp"

namespace decisions {
namespace {

constexpr std::size_t most_tree_lines = 500;
constexpr int deepest_tree = 32;
constexpr std::size_t tab_width = 4;

struct TreeLine {
    int line = 1;
    std::size_t indent = 0;
    std::string label;
    std::optional<double> chance;
    std::optional<double> value;
};

std::vector<TreeLine> read_tree_lines(const document::Block& block, const expr::Scope& scope,
                                      const base::Reporter& report) {
    std::vector<TreeLine> lines;
    std::string_view source = block.source;
    for (int line = block.line; !source.empty(); ++line) {
        auto text = base::take_while(source, [](char c) { return c != '\n'; });
        base::take(source, "\n");
        std::size_t indent = 0;
        for (const char c : base::take_while(text, base::is_space))
            indent += c == '\t' ? tab_width - indent % tab_width : 1;
        if (text.empty()) continue;
        if (lines.size() == most_tree_lines) {
            report(line, "A tree may have up to " + std::to_string(most_tree_lines) + " lines.");
            break;
        }

        const auto take_number_after = [&](char sign) -> std::optional<double> {
            const auto at = text.find(sign);
            if (at == std::string_view::npos) return std::nullopt;
            const auto number = expr::evaluate(text.substr(at + 1), scope);
            if (!number) report(line, number.error());
            text = text.substr(0, at);
            return number.value_or(0);
        };
        const auto value = take_number_after('=');
        const auto chance = take_number_after('@');
        lines.push_back({line, indent, document::curl_quotes(base::trim(text)), chance, value});
    }
    return lines;
}

/// Takes the first line and all that are indented under it.
TreeNode take_node(std::span<const TreeLine>& lines, int depth, const base::Reporter& report) {
    const auto& own = lines.front();
    lines = lines.subspan(1);
    TreeNode node{
        .label = own.label, .chance = own.chance.value_or(1), .value = own.value.value_or(0)};
    while (!lines.empty() && lines.front().indent > own.indent && depth < deepest_tree) {
        if (node.kind != NodeKind::chance) {
            node.kind = lines.front().chance ? NodeKind::chance : NodeKind::decision;
        }
        node.branches.push_back(take_node(lines, depth + 1, report));
    }
    if (!lines.empty() && lines.front().indent > own.indent) {
        report(lines.front().line,
               "A tree may be up to " + std::to_string(deepest_tree) + " levels deep.");
        while (!lines.empty() && lines.front().indent > own.indent) lines = lines.subspan(1);
    } else if (node.branches.empty() != own.value.has_value()) {
        report(own.line, base::quote(own.label) + " needs either a value or branches.");
    }
    if (node.kind == NodeKind::chance && !has_valid_chances(node)) {
        report(own.line, "The chances under " + base::quote(own.label) + " do not sum to 1.");
    }
    return node;
}

std::any read_tree(const document::Block& block, const expr::Scope& scope,
                   const base::Reporter& report) {
    const auto all_lines = read_tree_lines(block, scope, report);
    std::span lines = all_lines;
    if (lines.empty()) {
        report(block.line, "The tree is empty.");
        return TreeNode();
    }
    auto root = take_node(lines, 0, report);
    if (!lines.empty()) report(lines.front().line, "A tree has one root: indent this line.");
    roll_back(root);
    return root;
}

}  // namespace

constinit const document::BlockType tree_block{.name = "tree", .read = read_tree};

}  // namespace decisions
