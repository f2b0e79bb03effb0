#include "app/shell/offline_section.hpp"

#include "app/progress/carry_over.hpp"
#include "app/shell/delivery_view.hpp"
#include "app/shell/page_parts.hpp"

namespace app {
namespace {

ui::Text offline_words(Offline offline) {
    const auto no = [](const char* reason) { return ui::led("Not available offline.", reason); };
    switch (offline) {
        case Offline::checking:
            return ui::led("Getting ready.", "The guide is being stored on this device.");
        case Offline::ready:
            return ui::led("Available offline.",
                           "The whole guide is stored on this device, simulations included.");
        case Offline::one_file:
            return ui::led("Available offline.",
                           "This one file holds the whole guide. Keep it in one place, since some "
                           "browsers tie your progress to where it is.");
        case Offline::insecure:
            return no(
                "Browsers keep a site for offline use only if its address starts with https.");
        case Offline::refused:
            return no("This browser does not let the page keep a copy of itself.");
        case Offline::incomplete:
            return no(
                "Part of the guide could not be downloaded or stored. It will try again the "
                "next time you open it.");
        case Offline::stalled:
            return no(
                "The download has stalled, so check your connection. It will try again the next "
                "time you open it.");
        case Offline::editing: return no("The course is read from its folder at every reload.");
    }
    return {};
}

std::string copy_words(Offline offline) {
    if (offline == Offline::one_file)
        return "You can pass this file on. It holds none of your progress, which stays in this "
               "browser.";
    const std::string install =
        "To open it like an app, choose Install or Add to Home Screen in your browser. ";
    return (offline == Offline::ready ? install : "") +
           "The guide also comes as one file, which opens on a computer from any folder or memory "
           "stick.";
}

}  // namespace

void offline_section(ui::Frame& frame, const Learners& learners, Delivery& delivery) {
    const auto offline = delivery.offline;
    const bool available = offline == Offline::ready || offline == Offline::one_file;
    section_title(frame, ui::plain("Without a network"));
    ui::banner(frame, offline_words(offline), available ? ui::Tone::good : ui::Tone::neutral,
               "Offline status");
    frame.gap(16);
    ui::paragraph(frame, ui::plain(copy_words(offline)));
    frame.gap(16);
    {
        const ui::Row row(frame, 20);
        errand_button(frame, learners.course, delivery, "Download as one file",
                      Errand::Kind::save_one_file);
        errand_button(frame, learners.course, delivery, "Download the licences",
                      Errand::Kind::save_licences, ui::Emphasis::quiet);
    }
    errand_failure(frame, delivery, Errand::Kind::save_one_file);
    errand_failure(frame, delivery, Errand::Kind::save_licences);
    offer_export(frame, learners, offline);
}

}  // namespace app
