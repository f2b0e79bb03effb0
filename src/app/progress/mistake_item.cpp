#include "app/progress/mistake_item.hpp"

#include "app/shell/page_parts.hpp"
#include "base/text.hpp"
#include "ui/widgets/labels.hpp"

namespace app {

void mistake_item(ui::Frame& frame, const practice::FrequentMistake& mistake,
                  std::span<const std::string> pupils) {
    frame.gap(16);
    const ui::Group item(frame, ui::Role::item);
    const auto who = pupils.empty() ? "" : count_of(pupils.size(), "pupil") + ", ";
    const auto times = mistake.times == 1 ? "once" : count_of(mistake.times, "time");
    ui::paragraph(frame,
                  {{.text = document::plain_text(mistake.item->title),
                    .strong = true,
                    .link = mistake.address},
                   {.text = " · " + who + times}},
                  {.colour = frame.colours().muted});
    ui::paragraph(frame, mistake.diagnosis);
    if (!pupils.empty()) ui::caption(frame, base::listed(pupils));
}

}  // namespace app
