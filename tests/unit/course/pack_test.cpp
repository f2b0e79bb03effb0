#include "course/folder/pack.hpp"

#include <catch2/catch_test_macros.hpp>

#include "app/shell/catalogue.hpp"
#include "cli/files.hpp"
#include "support/support.hpp"

using namespace std::literals;

TEST_CASE("a pack is each file's path, length and bytes", "[pack]") {
    const course::FileViews files{{"a.md", "\xFF\xFE#\0"sv}, {"café/b.png", ""}};
    const auto bytes = "a.md\0"s + "4\0\xFF\xFE#\0"s + "café/b.png\0"s + "0\0"s;
    CHECK(course::pack(files) == bytes);
    CHECK(course::unpack(bytes) == files);
}

TEST_CASE("a pack that is cut short or garbled is refused", "[pack]") {
    const auto whole = "a.md\0"s + "5\0hello"s;
    for (std::size_t length = 1; length < whole.size(); ++length) {
        CHECK_FALSE(course::unpack(whole.substr(0, length)));
    }
    for (const auto* length : {"", "-1", "5x", "99999999999999999999999"}) {
        CHECK_FALSE(course::unpack("a.md\0"s + length + "\0hello"s));
    }
    CHECK_FALSE(course::unpack("<!doctype html><p>Sign in to the school network"));
}

TEST_CASE("a course is handed out without the files that it does not use", "[pack]") {
    const auto handed_out = [](const course::Files& files) {
        const auto bytes = course::without_unused_files(course::pack(course::views_of(files)),
                                                        test::catalogue().vocabulary());
        return course::unpack(bytes).transform([](const course::FileViews& views) {
            return course::Files(views.begin(), views.end());
        });
    };
    auto files = test::starter_files();
    for (const auto* name : {"answers.md", "README.md", "01-break-even/answers.md", "notes.md.txt",
                             "marks.tsv", "data/marks.tsv", "data/olympiad-2022.tsv"})
        files[name] = "# Secret {#secret}";
    files["pages/old.md"] = "# Not in UTF-8 \xE9";
    files["pages/01-glossary.md"] += "\n\n`![Only shown as code](key.png)`\n";
    files["pages/key.png"] = files.at("01-break-even/jars.png");
    auto expected = test::starter_files();
    expected["pages/01-glossary.md"] = files["pages/01-glossary.md"];
    CHECK(handed_out(files) == expected);

    const auto book = test::project_file("content/data/gambit-book.tsv");
    const auto keeps_book = [&](const std::string& body) {
        return handed_out({{"1/chapter.md", "# C {#c}\n## S {#s}\n" + body},
                           {"Data/Gambit-Book.tsv", book}})
            .value_or(course::Files{})
            .contains("Data/Gambit-Book.tsv");
    };
    CHECK_FALSE(keeps_book("A handbook(s) of words."));
    CHECK(keeps_book("{book(games, stafford, online)}"));
    CHECK(keeps_book("> [!LAB] L {#ranking}"));
}

TEST_CASE("our own course uses every one of its files", "[pack]") {
    CHECK(test::real_course().used_files.size() ==
          cli::read_course_folder("content", test::catalogue().vocabulary()).value().size());
}
