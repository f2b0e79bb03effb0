#include "app/labs/lab_maker.hpp"

#include "app/labs/declared_lab.hpp"

namespace lab {

namespace {

std::unique_ptr<Lab> lab_for(const document::Block& callout, const Maker& maker) {
    if (const auto* declared = course::find_lab_block(callout)) {
        const auto* declaration = declared->holding<course::LabDeclaration>();
        return declaration == nullptr ? nullptr
                                      : make_declared_lab(*declaration, maker.supplies.simulator);
    }
    const auto* entry = maker.entries.find(callout.id);
    return entry == nullptr ? nullptr : entry->make(maker.supplies);
}

}  // namespace

std::unique_ptr<Lab> Maker::make(const document::Block& callout) const {
    auto lab = lab_for(callout, *this);
    if (!lab) return nullptr;
    for (auto* input : lab->inputs()) input->quantity.counted_words = counted_words;
    return lab;
}

}  // namespace lab
