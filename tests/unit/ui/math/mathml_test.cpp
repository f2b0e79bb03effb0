#include <algorithm>
#include <catch2/catch_test_macros.hpp>
#include <set>

#include "base/text.hpp"
#include "document/tex/macros.hpp"
#include "document/tex/tex.hpp"
#include "support/headless.hpp"
#include "support/layout_faults.hpp"
#include "support/notes.hpp"
#include "support/references.hpp"
#include "ui/math/mathml.hpp"

namespace test {
namespace {

using nlohmann::json;

std::string token_shape(const json& node) {
    const std::string variant = node[1].value("mathvariant", "");
    const auto text = base::decode(node[2].get<std::string>());
    const bool is_italic =
        node[0] == "mi" && text.size() == 1 && (variant.empty() || variant == "bold-italic");
    std::string shown;
    for (const char32_t c : text) {
        if (c != U' ' && c != U'\u00A0')
            shown += std::string(variant.starts_with("bold") ? "*" : "") +
                     (is_italic || variant.ends_with("italic") ? "/" : "") + base::encode({&c, 1});
    }
    for (const auto& [sign, same] : {std::pair{"‾", "¯"}, {"∣", "|"}, {"∗", "*"}}) {
        if (shown == sign) return same;
    }
    return node[0] == "mn" ? "[" + shown + "]" : shown;
}

/// In the form of references/temml_formulas.js.
std::string mathml_shape(const json& node) {
    if (node.size() == 3 && node[2].is_string()) return token_shape(node);
    const std::string tag = node[1].contains("linethickness") ? "stack" : node[0];
    const bool is_plain =
        std::ranges::contains(base::split("math mrow mstyle mspace mtd mtr", ' '), tag);
    const bool is_one_row = is_plain || tag == "msqrt" || tag == "menclose" || tag == "mphantom";
    const auto* between = tag == "mtr" ? "&" : "";
    std::string inside;
    for (std::size_t place = 2; place < node.size(); ++place) {
        if (place > 2) inside += is_one_row ? between : ";";
        inside += mathml_shape(node[place]);
    }
    return is_plain ? inside : tag + "(" + inside + ")";
}

}  // namespace

TEST_CASE("our MathML has the tokens and structure of Temml's") {
    // Temml gives the power to one bracket here, and has another of Unicode's signs for \ncong.
    const std::set<std::string> different{
        R"(\operatorname{Var}(X) = \mathbb{E}\bigl[(X - \mu)^2\bigr])", R"(a \ncong b)"};
    std::set<std::string> formulas;
    for (const auto& each : reference("temml_formulas")) {
        const std::string tex = each["tex"];
        const bool displayed = each["displayed"];
        CAPTURE(tex, displayed);
        std::size_t allowance = 10'000;
        const auto math = document::parse_tex(document::Macros().expand(tex, allowance).value());
        REQUIRE(math.has_value());
        const auto shape = mathml_shape(json::parse(ui::mathml(math->parts, displayed)));
        const std::string expected = each["shape"];
        CAPTURE(shape, expected);
        CHECK((shape == expected) != different.contains(tex));
        formulas.insert(tex);
    }
    CHECK(formulas.size() > 400);
}

TEST_CASE("each of those formulas has its glyphs, and fits a phone or scrolls") {
    std::string body;
    for (const auto& each : reference("temml_formulas")) {
        const std::string tex = each["tex"];
        body += each["displayed"].get<bool>() ? "$$" + tex + "$$\n\n" : "";
    }
    const auto loaded = test::load(notes_with(body));
    CHECK_THAT(problems_in(loaded), Equals(""));
    CHECK_THAT(layout_faults(Headless(loaded, "#/read/week", 320)), Equals(""));
}

}  // namespace test
