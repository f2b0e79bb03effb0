#include <catch2/catch_test_macros.hpp>
#include <cmath>

#include "base/decimal.hpp"
#include "base/text.hpp"
#include "support/headless.hpp"
#include "support/layout_faults.hpp"

namespace test {
namespace {

/// The first line of a declaration is line 7 of its chapter.
course::Files files_with_lab(std::string_view declaration) {
    std::string chapter = "# C {#c}\n\n## S {#s}\n\n> [!LAB] Boxes {#boxes}\n> ```lab\n";
    for (const auto line : base::split(declaration, '\n'))
        chapter += "> " + std::string(line) + "\n";
    return {{"course.md", "# T {#t}"}, {"1/chapter.md", chapter + "> ```\n"}};
}

constexpr std::string_view box_lab = R"(slider side: Side
range: 1 to 10
step: 1
start: 3
area = side ^ 2
output: Area
show: {area} square metres
plot: Growth
x-axis x: Length
range: 0 to 2 * side
y-axis: Size
line: Square
y: x ^ 2
point: Now
at: side, max(area, 0)
verdict: Large. It holds {area}.
when: area > 50
tone: warning
verdict: Small.)";

std::string box_lab_with(std::string_view sound, std::string_view faulty) {
    std::string text(box_lab);
    return text.replace(text.find(sound), sound.size(), faulty);
}

double thinking_gain(double most, double half, double minutes) {
    return most * (1 - std::pow(0.5, minutes / half));
}

}  // namespace

TEST_CASE("two declared labs with the same settings print their own results", "[authoring]") {
    auto files = files_with_lab(box_lab);
    auto second = files_with_lab(box_lab_with("side ^ 2", "side * 111")).at("1/chapter.md");
    second.replace(0, second.find('\n', second.find("[!LAB]")), "\n> [!LAB] Strips {#strips}");
    files.at("1/chapter.md") += second;
    const auto loaded = test::load(files);
    const Headless guide(loaded, "#/read/c");
    CHECK_THAT(guide.app->print(),
               ContainsSubstring("It holds 333") && ContainsSubstring("Small."));
}

TEST_CASE("a declared lab has outputs, a plot and a verdict that follow its sliders",
          "[authoring]") {
    CHECK_THAT(check_report(files_with_lab(box_lab)), Equals(""));
    const auto loaded = test::load(files_with_lab(box_lab));
    Headless guide(loaded, "#/lab/boxes");
    CHECK(guide.output("Area") == "9 square metres");
    CHECK(base::trim(guide.output("Verdict")) == "Small.");
    CHECK(guide.find(ui::Role::figure).name == "Growth. Square goes from 0.0 to 36.0. Small.");
    guide.type(guide.find(ui::Role::slider, "Side"), "8");
    CHECK(guide.output("Verdict") == "Large. It holds 64.");
    CHECK(guide.address == "#/lab/boxes?side=8");

    SECTION("and is saved, and reset") {
        guide.address = "#/read/c";
        guide.reload();
        CHECK(guide.output("Area") == "64 square metres");
        guide.press("Reset");
        CHECK(guide.output("Area") == "9 square metres");
    }
    SECTION("and takes its values from a link") {
        guide.go("#/lab/boxes?side=2.5");
        CHECK(guide.output("Area") == "6.25 square metres");
        guide.go("#/lab/boxes?side=11");
        CHECK(guide.output("Area") == "9 square metres");
        CHECK_THAT(guide.page_text(), ContainsSubstring("must be a number from 1 to 10"));
    }
}

TEST_CASE("each slip in a lab's declaration is reported once, on its line", "[authoring]") {
    const std::vector<std::tuple<std::string, std::string, int, std::string>> slips{
        {"slider side:", "slider:", 7, "should read “slider name: Words to show”"},
        {"step: 1", "# step: 1", 7, "needs a line “step: …”"},
        {"tone:", "mood:", 24, "“mood” is not a part of a lab"},
        {"tone: warning", "warning", 24, "A line of a lab should read"},
        {"tone: warning", "tone: sad", 24, "one of: good, warning, neutral"},
        {"start: 3", "start: 3\nstart: 4", 11, "given twice"},
        {"1 to 10", "1, 10", 8, "A range should read"},
        {"1 to 10", "10 to 1", 8, "from low to high"},
        {"1 to 10", "1 to ten", 8, "“ten” is not a known name"},
        {"step: 1", "step: 0", 9, "The step should be"},
        {"start: 3", "start: 30", 10, "outside the range"},
        {"area =", "side = 2\narea =", 11, "already the name of a slider"},
        {"side ^ 2", "sid ^ 2", 11, "“sid” is not a known name"},
        {"y: x ^ 2", "y: x ^", 19, "A number is missing"},
        {"holds {area}", "holds {aria}", 22, "“aria” is not a known name"},
        {"{area} square", "{1 / (side - 10)}", 13, "It divides by zero. That is with side = 10."},
        {"0 to 2 * side", "1 to side", 16, "does not run from low to high. That is with side = 1."},
        {"at: side, ", "at: ", 21, "A place should read"},
        {"y-axis: Size", "", 14, "A plot needs an x-axis, a y-axis"},
        {"output: Area", "line: Early\ny: 1\noutput: Area", 12, "needs a “plot: …” above it"},
        {"output: Area\nshow:", "# ", 7, "at least one slider, choice or switch, and one output"},
        {"Small.", "Small.\nwhen: area < 3", 25, "except the last"},
        {"Small.", "Small." + std::string(300, '\n'), 7, "up to 300 lines"}};
    for (const auto& [sound, faulty, line, cause] : slips) {
        CAPTURE(faulty);
        const auto report = check_report(files_with_lab(box_lab_with(sound, faulty)));
        CHECK_THAT(report, StartsWith("1/chapter.md:" + std::to_string(line) + ": ") &&
                               ContainsSubstring(cause));
        CHECK(std::ranges::count(report, '\n') == 1);
    }
}

TEST_CASE("the lab in the reference works as it is printed", "[authoring]") {
    const auto page = project_file("docs/lab-format.md");
    const auto start = page.find("> [!LAB]");
    const course::Files files{
        {"course.md", "# T {#t}"},
        {"1/chapter.md",
         "# C {#c}\n## S {#s}\n" + page.substr(start, page.find("\n````", start) - start)}};
    CHECK_THAT(check_report(files), Equals(""));
    const auto loaded = test::load(files);
    CHECK(Headless(loaded, "#/lab/square?side=8").output("Verdict") ==
          "It is large. It would hold 5 cars.");
}

TEST_CASE("a lab that is unknown or placed twice is reported", "[authoring]") {
    auto files = files_with_lab(box_lab);
    files["2/chapter.md"] = "# D {#d}\n## S {#s}\n> [!LAB] A {#boxes}\n\n> [!LAB] B {#nothing}";
    CHECK_THAT(check_report(files), StartsWith("2/chapter.md:3: The id “boxes” is used twice.\n"
                                               "2/chapter.md:5: There is no lab “nothing”."));
}

TEST_CASE("a faulty lab says so, and a number without a value shows as a dash", "[authoring]") {
    {
        const auto loaded = test::load(files_with_lab(box_lab_with("step: 1", "")));
        CHECK_THAT(Headless(loaded, "#/lab/boxes").page_text(),
                   ContainsSubstring("cannot be shown"));
    }
    const auto loaded = test::load(files_with_lab(box_lab_with("side ^ 2", "1 / (side - 3)")));
    Headless guide(loaded, "#/lab/boxes");
    CHECK(guide.output("Area") == "– square metres");
    guide.go("#/lab/boxes?side=5");
    CHECK(guide.output("Area") == "0.5 square metres");
}

TEST_CASE("a declared plot draws whatever its formula gives", "[authoring]") {
    for (const auto* formula :
         {"0", "1 / (x - 3)", "10 ^ (100 * x)", "sqrt(-1)", "1e-11 * x", "1e11 + x"}) {
        CAPTURE(formula);
        const auto loaded = test::load(files_with_lab(box_lab_with("x ^ 2", formula)));
        Headless guide(loaded, "#/lab/boxes");
        guide.press(guide.find(ui::Role::button, "Show data: Growth"));
        CHECK(guide.has(ui::Role::table, "Growth"));
        CHECK_THAT(layout_faults(guide), Equals(""));
    }
}

TEST_CASE("the thinking lab stops where trying every second finds the best net gain",
          "[authoring]") {
    Headless guide;
    for (const double price : {0.001, 0.012, 0.03, 0.06}) {
        const auto net = [&](double time) { return thinking_gain(0.09, 2, time) - price * time; };
        double best = 0;
        for (int second = 1; second < 1800; ++second) {
            if (net(second / 60.0) > net(best)) best = second / 60.0;
        }
        guide.go("#/lab/think?most=0.09&half=2&price=" + base::to_plain(price));
        CHECK_THAT(std::stod(guide.output("Stopping point")), near(best, 0.06));
        CHECK_THAT(std::stod(guide.output("Net gain")), near(net(best), 0.0005));
    }
    CHECK_THAT(guide.output("Verdict"), StartsWith("Move at once."));
}

TEST_CASE("the thinking lab opens on a curve that passes close to the example's table",
          "[authoring]") {
    const Headless guide("#/lab/think");
    const auto slider = [&](const char* name) {
        return std::stod(guide.find(ui::Role::slider, name).value.value_or(""));
    };
    for (const auto& [minutes, gain] : {std::pair{2, 0.050}, {4, 0.075}, {5, 0.080}, {8, 0.090}}) {
        CHECK_THAT(thinking_gain(slider("Most that thinking can gain"),
                                 slider("Minutes to find half of it"), minutes),
                   near(gain, 0.002));
    }
}

}  // namespace test
