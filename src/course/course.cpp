#include "course/course.hpp"

#include <algorithm>
#include <utility>

namespace course {

std::string Page::short_title() const {
    const auto name = heading.attribute("short");
    return name.empty() ? title() : std::string(name);
}

std::string Page::address_of(const document::Section& section) const {
    return address.ends_with('/') ? address + "?section=" + section.id()
                                  : address + "/" + section.id();
}

std::vector<const Page*> Course::pages() const {
    std::vector all{&home};
    for (const auto& chapter : chapters) all.push_back(&chapter);
    for (const auto& reference : references) all.push_back(&reference);
    if (!checklist.file.empty()) all.push_back(&checklist);
    return all;
}

std::vector<LabPlace> Course::labs() const {
    std::vector<LabPlace> places;
    for (const auto& chapter : chapters) {
        for (const auto& section : chapter.sections) {
            for (const auto& block : section.blocks) {
                if (block.is_callout("lab")) places.push_back({&chapter, &section, &block});
            }
        }
    }
    return places;
}

const Items& Course::items(std::string_view activity) const {
    static const Items none;
    const auto found = practice.find(activity);
    return found == practice.end() ? none : found->second;
}

bool Course::lacks(std::string_view name) const {
    const auto* route = vocabulary->routes.find(name);
    return route != nullptr && route->is_offered != nullptr && !route->is_offered(*this);
}

}  // namespace course
