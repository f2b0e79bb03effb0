#include "app/teaching/mark_tables.hpp"

#include "app/shell/page_parts.hpp"
#include "base/decimal.hpp"
#include "base/text.hpp"
#include "practice/calendar.hpp"
#include "practice/question.hpp"

namespace app {
namespace {

using practice::Counted;
using practice::MarkBook;

std::string number_of(std::size_t index) { return "Q" + std::to_string(index + 1); }

std::string total_of(const practice::MarkBookRow& row, Counted which) {
    const auto* paper = row.attempt(which);
    return paper == nullptr ? "–" : base::format(paper->marks().earned);
}

std::string cell_of(const practice::PaperEntry* entry) {
    if (entry == nullptr) return "–";
    if (entry->marks.possible > 0) return base::format(entry->marks.earned);
    return entry->answer.empty() ? "–" : "Written";
}

ui::Text mistake_words(const practice::CommonMistake& mistake, const course::Item* item,
                       std::size_t blanks) {
    if (blanks > mistake.pupils) return ui::led(count_of(blanks, "pupil") + ":", "No answer.");
    if (mistake.pupils == 0) return ui::plain("–");
    auto words = ui::led(count_of(mistake.pupils, "pupil") + ":", "");
    const auto known = item == nullptr || practice::kind_of(*item).mistakes == nullptr
                           ? std::vector<practice::KnownMistake>()
                           : practice::kind_of(*item).mistakes(*item);
    const auto* found = course::find_by_id(known, mistake.id);
    const auto diagnosis = found == nullptr ? ui::plain(mistake.id) : found->diagnosis;
    words.insert(words.end(), diagnosis.begin(), diagnosis.end());
    return words;
}

}  // namespace

std::string question_name(const MarkBook& book, std::size_t index, const course::Course& course) {
    const auto reference = book.sample->entries[index].reference();
    const auto* item = course.question(reference);
    return number_of(index) + ". " +
           (item == nullptr ? reference : document::plain_text(item->title));
}

ui::Table marks_table(const MarkBook& book, Counted counted, std::size_t first, std::size_t count) {
    const auto columns = std::span(book.sample->entries).subspan(first, count);
    const auto of = [](double possible) {
        return possible == 0 ? "" : " (of\u00A0" + base::format(possible) + ")";
    };
    const auto possible = of(book.sample->marks().possible);
    // The totals come first, since the questions may run off the side.
    std::vector<std::string> cells{"Pupil", "First" + possible, "Best" + possible, "Attempts"};
    for (std::size_t index = 0; index < count; ++index)
        cells.push_back(number_of(first + index) + of(columns[index].marks.possible));
    ui::Table table{.name = book.title + " marks", .shades = {{}}};
    table.add_row(cells);
    for (const auto& row : book.rows) {
        cells = {row.pupil->name, total_of(row, Counted::first), total_of(row, Counted::best),
                 std::to_string(row.attempts.size())};
        auto& shades = table.shades.emplace_back(cells.size(), 0.0);
        for (const auto& column : columns) {
            const auto* entry = row.entry(counted, column.slot);
            cells.push_back(cell_of(entry));
            shades.push_back(entry == nullptr ? 0 : std::min(entry->marks.share(), 1.0));
        }

        table.add_row(cells);
    }
    return table;
}

ui::Table marks_for_saving(const MarkBook& book, Counted counted) {
    const auto& columns = book.sample->entries;
    auto table = marks_table(book, counted, 0, columns.size());
    auto& rows = table.rows;
    const auto add_column = [&](const std::string& name, const auto& cell) {
        rows.front().push_back(ui::plain(name));
        for (std::size_t index = 0; index < book.rows.size(); ++index)
            rows[index + 1].push_back(ui::plain(cell(book.rows[index])));
    };
    add_column("Handed in", [&](const practice::MarkBookRow& row) {
        const auto* paper = row.attempt(counted);
        return paper == nullptr ? "" : practice::iso_date(practice::local_day(paper->handed_in));
    });
    for (std::size_t index = 0; index < columns.size(); ++index) {
        if (columns[index].marks.possible > 0) continue;
        add_column(number_of(index) + " answer", [&](const practice::MarkBookRow& row) {
            return row.written(columns[index].slot);
        });
    }
    return table;
}

ui::Table questions_table(const MarkBook& book, Counted counted, const course::Course& course) {
    ui::Table table{.name = book.title + " by question",
                    .alignments = {ui::Align::left, ui::Align::right, ui::Align::left}};
    table.add_row({"Question", "Average", "Commonest mistake"});
    const auto& columns = book.sample->entries;
    for (std::size_t index = 0; index < columns.size(); ++index) {
        const auto& column = columns[index];
        if (column.marks.possible == 0) continue;
        practice::Marks total;
        std::size_t blanks = 0;
        for (const auto& row : book.rows) {
            const auto* entry = row.entry(counted, column.slot);
            if (entry == nullptr) continue;
            if (base::trim(entry->answer).empty()) ++blanks;
            total.earned += entry->marks.earned;
            total.possible += entry->marks.possible;
        }
        table.add_row({question_name(book, index, course), base::percent(total.share(), 0)});
        table.rows.back().push_back(mistake_words(book.commonest_mistake(counted, column.slot),
                                                  course.question(column.reference()), blanks));
    }
    return table;
}

}  // namespace app
