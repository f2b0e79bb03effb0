// What every course has, whatever its subject.
#pragma once

#include "app/shell/catalogue.hpp"
#include "course/labs/lab_block.hpp"
#include "expr/course_functions.hpp"
#include "practice/kinds/card.hpp"
#include "practice/kinds/written.hpp"

namespace app {

inline const BlockEntry declared_lab_view{course::lab_block};
extern const KindEntry typed_view;
extern const KindEntry choice_view;
inline const KindEntry written_view{practice::written_kind};
inline const KindEntry card_view{practice::card_kind};
extern const ScreenEntry read_screen;
extern const ScreenEntry lab_screen;
extern const ScreenEntry search_screen;
extern const ScreenEntry drill_screen;
extern const ScreenEntry quiz_screen;
extern const ScreenEntry written_screen;
extern const ScreenEntry cards_screen;
extern const ScreenEntry exam_screen;
extern const ScreenEntry worksheet_screen;
extern const ScreenEntry checklist_screen;
extern const ScreenEntry progress_screen;
extern const ScreenEntry profiles_screen;
extern const ScreenEntry class_screen;
extern const ScreenEntry settings_screen;
extern const ScreenEntry teach_screen;

/// The engine's entries, and then those of the subjects.
inline Catalogue catalogue_with(std::initializer_list<void (*)(Catalogue&)> subjects) {
    Catalogue to;
    to.functions.add(expr::course_functions);
    to.blocks.add(declared_lab_view);
    to.kinds.add(typed_view, choice_view, written_view, card_view);
    to.screens.add(read_screen, lab_screen, search_screen);
    to.screens.add(drill_screen, quiz_screen, written_screen, cards_screen, exam_screen,
                   worksheet_screen, checklist_screen);
    to.screens.add(progress_screen, profiles_screen, class_screen, settings_screen, teach_screen);
    for (const auto add_subject : subjects) add_subject(to);
    return to;
}

}  // namespace app
