#include "practice/kinds/choice.hpp"

#include "base/text.hpp"
#include "course/checker.hpp"

namespace practice {
namespace {

std::any read_choice(course::ItemReader& reader) {
    QuizQuestion question;
    question.stem = reader.take_resolved();
    question.options = reader.take_options(question.stem);
    question.hint = reader.take_resolved("Hint");
    if (std::ranges::count(question.options, true, &course::Option::right) != 1) {
        reader.complain("Exactly one option should be ticked as right, with [x].");
    }
    for (const auto& option : question.options) {
        if (option.explanation.empty())
            reader.complain("The option " + base::quote(option.id) + " has no explanation.");
    }
    return question;
}

void check_choice(const course::Item& item, const course::Checker& checker) {
    const auto& question = item.as<QuizQuestion>();
    checker.blocks(question.stem);
    checker.blocks(question.hint);
    checker.options(question.options, item.line);
}

PlainItem write_choice(const course::Item& item) {
    using document::plain_text;
    const auto& question = item.as<QuizQuestion>();
    PlainItem plain{plain_text(question.stem), "Hint: " + plain_text(question.hint)};
    std::string letter = "A";
    for (const auto& option : question.options) {
        plain.question += letter + ". " + plain_text(option.text) + '\n';
        plain.answer +=
            letter + (option.right ? " (right): " : ": ") + plain_text(option.explanation);
        ++letter.front();
    }
    return plain;
}

class ChoiceQuestion : public Question {
public:
    using Question::Question;

    [[nodiscard]] Blocks text() const override { return written().stem; }
    [[nodiscard]] Blocks hint() const override { return written().hint; }

    [[nodiscard]] Judgement judge(std::string_view answer) const override {
        const auto* option = course::find_by_id(written().options, answer);
        if (option == nullptr) return {Verdict::unreadable, {{.text = "Choose an option first."}}};
        if (option->right) {
            return {Verdict::correct,
                    {{.text = "Correct.", .strong = true},
                     {.text = " Each option’s explanation is under it."}}};
        }
        return {Verdict::not_quite,
                {{.text = "Not quite.", .strong = true},
                 {.text = " The right answer is marked above, with the reasons."}},
                option->id};
    }

    [[nodiscard]] std::optional<std::string> in_words(std::string_view answer) const override {
        const auto* option = course::find_by_id(written().options, answer);
        if (option == nullptr) return std::nullopt;
        return document::plain_text(option->text);
    }

    [[nodiscard]] std::string right_answer() const override {
        const auto& options = written().options;
        const auto right = std::ranges::find(options, true, &course::Option::right);
        return right == options.end() ? "" : document::plain_text(right->text);
    }

private:
    [[nodiscard]] const QuizQuestion& written() const { return item->as<QuizQuestion>(); }
};

Asked ask_choice(const course::Item& item, std::uint32_t /*seed*/,
                 const course::Parameters& /*fixed*/) {
    return std::make_shared<ChoiceQuestion>(item);
}

std::vector<KnownMistake> choice_mistakes(const course::Item& item) {
    std::vector<KnownMistake> known;
    for (const auto& option : item.as<QuizQuestion>().options) {
        if (option.right || option.explanation.empty()) continue;
        // An explanation makes sense only beside the option that it explains.
        const auto& explanation = option.explanation.front().text;
        document::Text words{{.text = "You chose “"}};
        words.insert(words.end(), option.text.begin(), option.text.end());
        words.push_back({.text = "”. "});
        words.insert(words.end(), explanation.begin(), explanation.end());
        known.push_back({option.id, std::move(words)});
    }
    return known;
}

}  // namespace

constinit const Kind choice_kind{
    {.name = "choice", .activity = "quiz", .read = read_choice, .check = check_choice},
    write_choice,
    ask_choice,
    choice_mistakes};

}  // namespace practice
