// app/shell/delivery.hpp in the forms that web/protocol.d.ts gives.
#pragma once

#include <nlohmann/json_fwd.hpp>
#include <string_view>

#include "app/shell/delivery.hpp"

namespace platform {

void read_delivery(const nlohmann::json& message, app::Delivery& delivery);

/// It points into the errand's bytes.
nlohmann::json errand_json(const app::Errand& errand);

/// A course's id, title and summary, with its problems if `checked`, or why it cannot be shown.
nlohmann::json describe_course(std::string_view pack, const course::Vocabulary& vocabulary,
                               bool checked);

}  // namespace platform
