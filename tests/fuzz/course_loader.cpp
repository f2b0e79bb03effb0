// Whatever a course's files hold, it loads, and its problems point to lines that exist.
// The input is a chapter, or any kind of file if its first byte is a digit that says which.
// Run with: python3 serve.py fuzz course_loader
#include <algorithm>
#include <array>
#include <cstdint>

#include "app/shell/contents.hpp"
#include "base/encoding.hpp"
#include "base/text.hpp"
#include "course/check.hpp"
#include "course/load.hpp"
#include "course/search.hpp"
#include "document/tex/tex.hpp"
#include "promise.hpp"
#include "subjects/chess/contents.hpp"
#include "subjects/decisions/contents.hpp"
#include "ui/math/mathml.hpp"

namespace {

constexpr auto fuzzed_paths = std::to_array<std::string_view>(
    {"1/chapter.md", "1/drill.md", "1/quiz.md", "1/written.md", "1/cards.md", "checklist.md",
     "1/a.png", "pages/notes.md", "1/a.svg"});

bool is_utf8(std::string_view text) { return base::encode(base::decode(text)) == text; }

/// It is set as well as read, since only then is much of its tree looked at.
void check_formula(const std::string& tex) {
    const auto math = document::parse_tex(tex);
    require(math || !math.error().empty(), "a formula is read, or refused with a reason");
    if (math) require(is_utf8(ui::mathml(math->parts, true)), "MathML is UTF-8");
}

void check_blocks(const course::Page& page, const course::Files& files) {
    document::for_each_block(page, [&](const document::Block& block) {
        for (const auto& span : block.text) {
            require(is_utf8(span.text), "text is UTF-8");
            require(span.is_break || !span.text.contains('\n'), "only a break ends a line");
            if (span.math) check_formula(span.text);
        }
        if (block.kind == document::BlockKind::formula) check_formula(block.source);
        require(!block.picture || files.contains(block.picture->file),
                "a picture comes from the course");
    });
}

}  // namespace

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer chose the name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    std::string_view bytes(reinterpret_cast<const char*>(data), size);
    std::size_t kind = 0;
    if (!bytes.empty() && base::is_digit(bytes.front())) {
        kind = (bytes.front() - '0') % fuzzed_paths.size();
        bytes.remove_prefix(1);
    }
    course::Files files{{"course.md", "# T {#t}"},
                        {"1/chapter.md", "# C {#c}\n## S {#s}\n![A](a.png) ![B](a.svg)"}};
    const std::string path(fuzzed_paths.at(kind));
    files[path] = bytes;

    const auto text = base::decode_file(bytes);
    require(text ? is_utf8(*text) && !text->contains('\r') : !text.error().empty(),
            "a file is read as UTF-8 with plain line ends, or refused with a reason");
    const auto last_line = 1 + std::ranges::count(text.value_or(""), '\n');
    static const auto vocabulary =
        app::catalogue_with({decisions::add_decisions, chess::add_chess}).vocabulary();
    const auto loaded = course::load_course(course::views_of(files), vocabulary);
    for (const auto& problem : course::check_course(loaded, 2)) {
        require(!problem.message.empty() && is_utf8(problem.message), "a problem has a message");
        require(problem.file != path || (problem.line >= 1 && problem.line <= last_line),
                "a problem is on a line of its file");
    }
    for (const auto* page : loaded.pages()) check_blocks(*page, files);
    const course::SearchIndex index(loaded);
    return 0;
}
