// Flashcards: review what is due, or browse them in order or shuffled.
#include <algorithm>
#include <array>
#include <utility>

#include "app/practice/cards/own_cards_screen.hpp"
#include "app/practice/filter_bar.hpp"
#include "app/practice/practice_parts.hpp"
#include "app/reading/document_view.hpp"
#include "app/reading/front_matter.hpp"
#include "app/shell/contents.hpp"
#include "app/shell/page_parts.hpp"
#include "app/shell/timekeeper.hpp"
#include "base/plural.hpp"
#include "practice/cards/reviews.hpp"
#include "practice/kinds/card.hpp"
#include "progress/keys.hpp"
#include "sim/random.hpp"
#include "ui/widgets/button_sets.hpp"
#include "ui/widgets/choices.hpp"

namespace app {
namespace {

using Cards = std::vector<const course::Item*>;

constexpr const char* own_cards_address = "#/cards/own";
constexpr auto card_modes = std::to_array<std::string_view>({"review", "browse", "shuffle"});

struct GradeWords {
    const char* name;
    const char* meaning;
};

constexpr auto grade_words = std::to_array<GradeWords>(
    {{"Again", "I forgot"}, {"Hard", "Only just"}, {"Good", "I knew it"}, {"Easy", "At once"}});

class CardsScreen : public Screen {
public:
    CardsScreen(const Study& study, sim::Seeds fresh_seed, const course::Route& route,
                bool returning)
        : study_(study),
          fresh_seed_(std::move(fresh_seed)),
          bar_(study, "cards", route),
          mode_(stored("mode")),
          current_(stored("card")),
          flipped_(stored("side") == "back") {
        const auto linked = bar_.known(route, "mode", "way to study", [](auto mode) {
            return std::ranges::contains(card_modes, mode);
        });
        if (!linked.empty() && !returning && linked != mode_) choose_mode(linked);
        if (!std::ranges::contains(card_modes, mode_)) mode_ = card_modes.front();
    }

    [[nodiscard]] std::string title() const override { return "Flashcards"; }

    void draw(ui::Frame& frame) override {
        const auto column = reading_column(frame);
        page_title(frame, ui::plain(title()));
        const practice::Deck deck(study_.progress, study_.course);
        if (deck.cards().empty()) {
            explanation(frame, "This course has no flashcards, but you can write your own.");
            ui::link_button(frame, "Your own cards", own_cards_address,
                            {.emphasis = ui::Emphasis::primary});
            return;
        }
        const std::array<std::string, 3> labels{"Review", "Browse", "Shuffle"};
        const std::size_t mode = std::ranges::find(card_modes, mode_) - card_modes.begin();
        if (const auto picked = ui::segmented(frame, "How to study", labels, mode))
            choose_mode(card_modes.at(*picked));
        frame.gap(12);
        if (bar_.draw(frame)) show("", false);

        Cards cards;
        for (const auto* card : deck.cards()) {
            if (practice::is_own(*card) ? bar_.filter() == practice::Filter()
                                        : bar_.filter().passes(*card))
                cards.push_back(card);
        }
        const float top = frame.top();
        const bool turned = std::exchange(turned_, false);
        if (cards.empty()) {
            nothing_here(frame);
        } else if (mode_ == "review") {
            draw_review(frame, deck, cards);
        } else {
            draw_browsing(frame, cards);
        }
        if (turned) bring_into_view(frame, top);
        frame.gap(16);
        ui::link_button(frame, "Your own cards", own_cards_address);
    }

private:
    [[nodiscard]] std::string stored(std::string_view what) const {
        return std::string(study_.progress.get(progress::keys::view("cards", what)));
    }
    void store(std::string_view what, std::string value) const {
        study_.progress.set(progress::keys::view("cards", what), std::move(value));
    }

    void choose_mode(std::string_view mode) {
        store("mode", mode_ = mode);
        store("order", std::to_string(fresh_seed_()));
        show("", false);
    }

    void show(std::string id, bool flipped) {
        store("card", current_ = std::move(id));
        store("side", (flipped_ = flipped) ? "back" : "front");
    }

    [[nodiscard]] std::size_t place_in(const Cards& cards) const {
        const auto found = std::ranges::find(cards, current_, &course::Item::id);
        return found == cards.end() ? 0 : found - cards.begin();
    }

    void draw_browsing(ui::Frame& frame, Cards cards) {
        if (mode_ == "shuffle") {
            const double seed =
                std::clamp<double>(base::from_plain(stored("order")).value_or(0), 0, UINT32_MAX);
            sim::Random(static_cast<std::uint32_t>(seed)).shuffle(std::span(cards));
        }
        const auto place = place_in(cards);
        draw_card(frame, *cards[place], "Card " + out_of(place + 1, cards.size()));
        if (const auto next = pager(frame, place, cards.size())) {
            show(cards[*next]->id, false);
            focus_card_ = turned_ = true;
        }
        draw_topic(frame, *cards[place]);
    }

    void draw_review(ui::Frame& frame, const practice::Deck& deck, const Cards& cards) {
        const auto now = study_.now();
        const auto queue = practice::review_queue(study_.progress, deck, cards, now);
        if (queue.cards.empty()) {
            draw_finished(frame, queue.next_day.value_or(now.day + 1) - now.day);
            frame.gap(16);
            study_next_card(frame, study_);
            return;
        }
        // The card on screen stays until it is graded, whatever else falls due meanwhile.
        const auto& card = *queue.cards[place_in(queue.cards)];
        if (current_ != card.id) flipped_ = false;
        current_ = card.id;
        const auto learning = queue.cards.size() - queue.due - queue.unseen;
        draw_card(frame, card,
                  std::to_string(queue.due) + " due · " + std::to_string(queue.unseen) + " new" +
                      (learning > 0 ? " · " + std::to_string(learning) + " to repeat" : ""));
        if (flipped_) draw_grades(frame, card, now);
        draw_topic(frame, card);
    }

    void draw_finished(ui::Frame& frame, practice::Day days) {
        const ui::Box card(frame, ui::card_style(frame));
        const auto& heading =
            ui::heading(frame, 2, ui::plain("That is all for today"), ui::type::subheading);
        if (std::exchange(focus_card_, false)) frame.requests().focus = heading.id;
        frame.gap(8);
        const auto when =
            days <= 1 ? "tomorrow" : "in " + base::counted(static_cast<double>(days), "day");
        ui::paragraph(frame,
                      ui::plain("The next of these cards comes up " + when +
                                ". Browsing them now changes nothing in the schedule."),
                      {.style = ui::type::aside});
    }

    void draw_card(ui::Frame& frame, const course::Item& card, std::string detail) {
        item_header(frame, practice::is_own(card) ? "Your own" : course::level_name(card.level),
                    std::move(detail), "Cards");
        frame.fixed_gap(10);
        const auto& colours = frame.colours();
        const ui::Group button(frame, ui::Role::button, "card");
        button.node().set("aria-expanded", flipped_ ? "true" : "false");
        if (std::exchange(focus_card_, false)) frame.requests().focus = button.node().id;
        {
            auto style = ui::card_style(frame);
            style.padding.y = flipped_ ? 28 : 64;
            if (frame.hovered(button.node())) style.border = colours.accent;
            const ui::Box box(frame, style);
            ui::paragraph(frame, card.title,
                          {.style = ui::type::subheading,
                           .align = flipped_ ? ui::Align::left : ui::Align::centre,
                           .role = ui::Role::text});
            frame.gap(18);
            if (flipped_) {
                ui::divider(frame);
                draw_blocks(frame, card.as<practice::Card>().back);
            } else {
                const auto* how = frame.viewport().coarse_pointer
                                      ? "Say the answer, then tap to flip."
                                      : "Say the answer, then click or press Space to flip.";
                ui::paragraph(frame, ui::plain(how),
                              {.style = ui::type::caption,
                               .colour = colours.muted,
                               .align = ui::Align::centre,
                               .role = ui::Role::text});
            }
        }
        if (!frame.received(button.node(), ui::ActionKind::activate)) return;
        show(card.id, !flipped_);
        turned_ = true;
        if (flipped_)
            frame.requests().announce = document::plain_text(card.as<practice::Card>().back);
    }

    void draw_grades(ui::Frame& frame, const course::Item& card, practice::Moment now) {
        frame.gap(16);
        const ui::Group group(frame, ui::Role::group, "grades", "How well did you remember it?");
        part_label(frame, "How well did you remember it?");
        const auto memory = practice::memory_of(study_.progress, card, now.day);
        std::vector<ui::Tile> tiles;
        for (std::size_t index = 0; index < practice::grades.size(); ++index) {
            const auto wait = practice::describe_interval(
                practice::after_review(memory, practice::grades.at(index), now));
            tiles.push_back(
                {grade_words.at(index).name, {grade_words.at(index).meaning, "Next in " + wait}});
        }
        if (const auto picked = ui::tile_buttons(frame, tiles)) {
            practice::record_review(study_.progress, card, practice::grades.at(*picked), now.day);
            show("", false);
            focus_card_ = turned_ = true;
        }
    }

    void draw_topic(ui::Frame& frame, const course::Item& card) const {
        frame.gap(8);
        if (flipped_ && !practice::is_own(card)) topic_link(frame, card);
    }

    Study study_;
    sim::Seeds fresh_seed_;
    FilterBar bar_;
    std::string mode_;
    std::string current_;
    bool flipped_;
    bool turned_ = false;     ///< to another side or card, which has yet to be scrolled to
    bool focus_card_ = true;  ///< so that Space flips it at once
};

ScreenPointer open_cards(const Services& from, const Visit& visit) {
    if (visit.route.part(1) == "own") return make_own_cards(from.study.progress);
    return std::make_unique<CardsScreen>(from.study, from.fresh_seed, visit.route, visit.returning);
}

void update_cards_row(const Services& from, ui::NavigationRow& row) {
    if (const auto due = from.timekeeper.cards_due(); due > 0)
        row.detail = std::to_string(due) + " due";
}

}  // namespace

const ScreenEntry cards_screen{{.name = "cards"},
                               open_cards,
                               {"Practise", "Flashcards", update_cards_row},
                               "Review what is due, or write your own cards."};

}  // namespace app
