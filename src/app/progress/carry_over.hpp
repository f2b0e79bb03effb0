// Taking progress along to a copy of the guide that the browser gives a store of its own.
#pragma once

#include <optional>

#include "app/progress/importer.hpp"
#include "app/shell/delivery.hpp"
#include "app/shell/study.hpp"

namespace app {

/// The step before: says that another copy may start empty, and offers the export.
void offer_export(ui::Frame& frame, const Learners& learners, Offline offline);

/// The step after: offers the import, if this copy may have a store of its own and that is empty.
class EmptyStart {
public:
    EmptyStart(const Learners& learners, const Delivery& delivery);

    void draw(ui::Frame& frame);

private:
    std::optional<Importer> importer_;  ///< if there is an offer
};

}  // namespace app
