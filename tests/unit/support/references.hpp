#pragma once

#include <cstdlib>
#include <nlohmann/json.hpp>
#include <stdexcept>

#include "support/support.hpp"

namespace test {

/// What the script of this name in tests/unit/references/ wrote.
inline nlohmann::json reference(const std::string& name) {
    const char* folder = std::getenv("REFERENCES");
    if (folder == nullptr) throw std::runtime_error("REFERENCES is not set: use serve.py test.");
    return nlohmann::json::parse(project_file(std::string(folder) + "/" + name + ".json"));
}

}  // namespace test
