#pragma once

#include "course/item.hpp"
#include "course/vocabulary.hpp"
#include "document/blocks.hpp"
#include "document/outline.hpp"

namespace course {

/// An option of a multiple-choice question, or a key point of a written one.
struct Option {
    std::string id;
    document::Text text;
    document::Blocks explanation;
    bool right = false;
};

/// One `##` item, cut at its `###` headings, for its kind to take the parts that it knows.
class ItemReader {
public:
    ItemReader(document::Section section, const Vocabulary& vocabulary,
               const base::Reporter& report);

    [[nodiscard]] const document::Block& heading() const { return heading_; }
    [[nodiscard]] const Vocabulary& vocabulary() const { return vocabulary_; }
    [[nodiscard]] const base::Reporter& reporter() const { return report_; }
    void complain(const std::string& message) const { report_(heading_.line, message); }

    /// What stands under a `###` heading or, without a name, before the first.
    document::Blocks take(const std::string& name = "");

    /// The same, with its numbers worked out.
    document::Blocks take_resolved(const std::string& name = "");

    /// Removes the last list from `blocks`, and returns its items.
    document::Blocks take_list(document::Blocks& blocks) const;
    std::vector<Option> take_options(document::Blocks& blocks) const;

    /// What all items have. It comes last, as the title may use the item's values.
    Item finish();

private:
    document::Block heading_;
    const Vocabulary& vocabulary_;
    const base::Reporter& report_;
    std::map<std::string, document::Blocks> parts_;
    expr::Scope scope_;
};

/// A section of ACTIVITY.md, as read by the kind that claims it.
Item read_item(std::string_view activity, document::Section section, const Vocabulary& vocabulary,
               const base::Reporter& report);

}  // namespace course
