// A course's questions and cards, as written. docs/practice-format.md describes their files.
#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

#include "course/level.hpp"
#include "course/sources.hpp"
#include "document/blocks.hpp"
#include "document/resolve.hpp"
#include "expr/units.hpp"

namespace course {

class PictureShelf;

struct Item {
    std::string id;
    document::Text title;
    Level level = Level::beginner;
    std::string chapter;
    std::string section;
    std::string file;
    int line = 1;

    /// The address of the section that teaches it.
    [[nodiscard]] std::string topic() const { return "#/read/" + chapter + "/" + section; }
};

struct Mistake {
    std::string id;
    std::string expression;
    document::Text diagnosis;
    int line = 1;
};

/// A generator of questions. Its blocks still have their computed numbers in braces.
struct DrillType : Item {
    std::vector<document::Assignment> values;
    int decimals = 0;
    expr::Unit unit = expr::Unit::none;
    std::string counts;  ///< words that may follow an answer, such as "loaves, loaf"
    double lowest = 0;
    double highest = 0;
    std::string example;
    document::Blocks question;
    document::Blocks hint;
    document::Blocks solution;
    std::vector<Mistake> mistakes;
};

/// An option of a multiple-choice question, or a key point of a written one.
struct Option {
    std::string id;
    document::Text text;
    document::Blocks explanation;
    bool right = false;
};

struct QuizQuestion : Item {
    document::Blocks stem;
    document::Blocks hint;
    std::vector<Option> options;
};

struct WrittenQuestion : Item {
    bool in_business = false;
    document::Blocks prompt;
    document::Blocks hint;
    document::Blocks model_answer;
    std::vector<Option> key_points;
};

struct Card : Item {
    document::Blocks back;
};

/// Each list runs from easy to hard.
struct Practice {
    std::vector<DrillType> drill;
    std::vector<QuizQuestion> quiz;
    std::vector<WrittenQuestion> written;
    std::vector<Card> cards;
};

/// Adds the items of a file to `practice`.
void load_practice(const Source& source, PictureShelf& pictures, const base::Reporter& report,
                   Practice& practice);

/// Of pages or of practice items. Null if there is none.
template <typename Entry>
const Entry* find_by_id(const std::vector<Entry>& entries, std::string_view id) {
    const auto found = std::ranges::find(entries, id, &Entry::id);
    return found == entries.end() ? nullptr : &*found;
}

}  // namespace course
