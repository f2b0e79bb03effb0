// One import, from a file or a link: any question before it, and what came of it.
#pragma once

#include <optional>
#include <string>

#include "app/shell/study.hpp"
#include "progress/difference.hpp"
#include "progress/file_format.hpp"
#include "ui/widgets/confirmation.hpp"
#include "ui/widgets/labels.hpp"

namespace app {

class Importer {
public:
    explicit Importer(const Learners& learners);

    /// "Import progress", which imports at once unless the file may be someone else's. Returns
    /// whether a file was chosen.
    bool draw_button(ui::Frame& frame);

    void ask_about(progress::File file);
    void refuse(const std::string& reason);
    void dismiss();

    [[nodiscard]] bool has_imported() const { return has_imported_; }
    void draw(ui::Frame& frame);

private:
    void carry_out(progress::File file);
    void import_separately(progress::File file);
    void report(std::string opening, std::string rest, ui::Tone tone);
    void draw_question(ui::Frame& frame, progress::File& file, bool is_new);
    void draw_outcome(ui::Frame& frame, bool is_new);
    void draw_second_thoughts(ui::Frame& frame);

    Learners learners_;
    std::vector<progress::WorkNoun> nouns_;
    std::optional<progress::File> offered_;
    std::string offered_contents_;
    bool may_be_anothers_ = false;
    std::optional<progress::File> accepted_;  ///< and waiting for its profile to load
    std::string preface_;                     ///< of the outcome
    progress::Log left_out_;                  ///< because it was reset here
    progress::Log kept_;                      ///< although it was reset there
    std::string kept_contents_;
    ui::Confirmation removal_;
    ui::Text outcome_;
    ui::Tone tone_ = ui::Tone::good;
    bool has_imported_ = false;
    bool is_new_ = false;
    bool lost_focus_ = false;  ///< the button that had it is gone
};

}  // namespace app
