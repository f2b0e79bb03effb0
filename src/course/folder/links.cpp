#include "course/folder/links.hpp"

#include "base/text.hpp"
#include "document/ids.hpp"

namespace course {
namespace {

struct Target {
    std::string link;
    bool is_file = false;
    std::string fault;  ///< completes "The link …"
};

/// `title` is the anchor that a code host gives the page's title.
Target place_in(const Draft& draft, const std::string& title, std::string_view fragment) {
    const auto& page = draft.page;
    if (draft.source->kind == FileKind::practice)
        return {.link = "#/" + std::string(draft.source->activity),
                .fault = fragment.empty() ? "" : "cannot lead to one question"};
    const auto written = percent_decode(fragment);
    const auto id = document::id_from(written);
    for (const auto& name : {written, id}) {
        if (page.anchors.contains(name)) return {page.address_of(name)};
    }
    const bool is_top = written.empty() || id == "top" || id == page.id() || id == title;
    return {
        .link = page.address,
        .fault = is_top ? "" : "names a heading that " + base::quote(page.file) + " does not have"};
}

struct LinkFollower {
    FileShelf& files;
    std::map<const Source*, std::pair<const Draft*, std::string>> drafts;  ///< with their titles

    [[nodiscard]] Target follow(std::string_view link, const Draft& from) const {
        const auto hash = link.find('#');
        const auto fragment = hash == std::string_view::npos ? "" : link.substr(hash + 1);
        if (hash == 0) return place_in(from, drafts.at(from.source).second, fragment);
        if (link.substr(0, link.find_first_of("/#")).contains(':'))
            return {.fault =
                        "leads nowhere. A link goes to a file, a #heading, https:// or mailto:"};
        const auto source = files.find(link, from.page.file);
        if (!source) return {.fault = source.error()};
        if (const auto draft = drafts.find(*source); draft != drafts.end())
            return place_in(*draft->second.first, draft->second.second, fragment);
        if (auto excess = excess_of(**source); !excess.empty())
            return {.fault = "leads to a file that " + excess};
        files.used.insert(*source);
        return {(*source)->path, true};
    }

    void follow_in(document::Block& block, const Draft& from, const base::Reporter& report) const {
        std::string last;
        for (auto& span : block.text) {
            const bool is_new = std::exchange(last, span.link) != span.link;
            // Browsers no longer follow these, and a bare one shows all that it says.
            if (span.link.starts_with("ftp://") && span.link.starts_with(span.text))
                span.link.clear();
            if (span.link.empty() || document::is_safe_link(span.link)) continue;
            const auto target = follow(span.link, from);
            if (is_new && !target.fault.empty())
                report(span.line, "The link " + base::quote(base::shorten(span.link)) + " " +
                                      target.fault + ".");
            span.link = target.link;
            span.is_file = target.is_file;
        }
        if (block.kind == document::BlockKind::item && !block.source.empty())
            block.source = follow(block.source, from).link;
    }
};

}  // namespace

void follow_links(std::span<Draft> drafts, FileShelf& files, std::vector<base::Problem>& problems) {
    LinkFollower follower{files};
    for (const auto& draft : drafts)
        follower.drafts[draft.source] = {
            &draft, document::id_from(document::written_title(draft.page.heading.text))};
    for (auto& draft : drafts) {
        const base::Reporter report{draft.page.file, &problems};
        document::edit_blocks(
            draft.page, [&](document::Block& block) { follower.follow_in(block, draft, report); });
    }
}

}  // namespace course
