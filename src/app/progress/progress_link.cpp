#include "app/progress/progress_link.hpp"

#include <algorithm>
#include <utility>

#include "app/progress/progress_files.hpp"
#include "progress/keys.hpp"
#include "progress/transfer.hpp"

namespace app {
namespace {

using Conversion = ui::Converted::Outcome;

/// Every browser takes an address of 32,000 characters.
constexpr std::size_t longest_packed_progress = 30'000;

/// No real progress of this size packs small enough.
constexpr std::size_t most_unpacked_bytes = 2'000'000;

lab::Verdict no_link(std::string reason) {
    return {"No link was made.", std::move(reason) + " Export a file instead.", ui::Tone::warning};
}

lab::Verdict too_long_for_link() { return no_link("Your progress is too large to fit in one."); }

/// The end of a link is the checksum of its contents.
std::string fingerprint_of(const std::string& packed) {
    constexpr std::size_t length = 8;
    return std::to_string(packed.size()) +
           packed.substr(packed.size() - std::min(packed.size(), length));
}

bool holds_all_work(const progress::Log& ours, const progress::Log& theirs) {
    return std::ranges::all_of(theirs.by_key(), [&](const auto& entry) {
        return progress::keys::is_view(entry.first) ||
               std::ranges::all_of(entry.second,
                                   [&](const auto& event) { return ours.holds(event); });
    });
}

}  // namespace

std::optional<lab::Verdict> LinkMaker::draw_button(ui::Frame& frame) {
    if (ui::button(frame, "Copy as a link", {.emphasis = ui::Emphasis::quiet})) {
        auto text = exported_text(learners_);
        if (text.size() > most_unpacked_bytes) return too_long_for_link();
        frame.requests().convert = {.text = std::move(text)};
        waiting_ = true;
    }
    const auto& packed = frame.surface().converted;
    if (!packed || !std::exchange(waiting_, false)) return std::nullopt;
    if (packed->outcome != Conversion::done) return no_link("This browser is too old to make one.");
    if (packed->text.size() > longest_packed_progress) return too_long_for_link();
    frame.requests().copy_link = "#/progress?import=" + packed->text;
    const std::string how = frame.surface().links_have_address
                                ? "Open it on your other device."
                                : "Paste it into the guide’s Search box on your other device.";
    return lab::Verdict{"Link copied.",
                        how +
                            " It holds your progress as it is now, written answers included, so "
                            "anyone who has it can read them."};
}

LinkOpener::LinkOpener(const Learners& learners, const course::Route& route)
    : learners_(learners),
      importer_(learners),
      packed_(route.parameter("import").value_or("")),
      stage_(route.parameter("import") ? Stage::arrived : Stage::no_link) {}

void LinkOpener::draw(ui::Frame& frame) {
    if (stage_ == Stage::no_link || frame.on_paper()) return;
    if (stage_ == Stage::arrived) {
        frame.requests().convert = {.direction = ui::Packing::Direction::unpack,
                                    .text = packed_,
                                    .most_bytes = most_unpacked_bytes};
        stage_ = Stage::unpacking;
    } else if (const auto& unpacked = frame.surface().converted;
               unpacked && stage_ == Stage::unpacking) {
        take(*unpacked);
        stage_ = Stage::opened;
    }
    importer_.draw(frame);
    frame.gap(22);
}

void LinkOpener::take(const ui::Converted& unpacked) {
    if (unpacked.outcome == Conversion::unsupported) {
        importer_.refuse("This browser is too old to open such a link. Export a file instead.");
    } else if (unpacked.outcome == Conversion::damaged) {
        importer_.refuse(
            "The link has been cut short or changed. Copy it again, or export a file.");
    } else if (auto file = progress::read_export(unpacked.text, learners_.course.id()); !file) {
        importer_.refuse("The progress in this link cannot be used. " + file.error());
    } else if (learners_.profiles.may_open(fingerprint_of(packed_)) ||
               holds_all_work(learners_.profiles.progress().log(), file->log)) {
        importer_.ask_about(std::move(*file));
    } else {
        importer_.refuse(
            "A progress link opens only once in each browser, so that nobody can take it from the "
            "history. Copy a new one, or export a file.");
    }
}

}  // namespace app
