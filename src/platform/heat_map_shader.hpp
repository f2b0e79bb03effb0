#pragma once

#include <GLES3/gl3.h>
#include <imgui.h>

#include "ui/paint/mesh.hpp"

namespace platform {

/// The GL objects behind shaders/heat_map.*. They live as long as the context does.
class HeatMapShader {
public:
    HeatMapShader();
    void draw(const ui::HeatMapCommand& map, const ImDrawData& data) const;

private:
    GLuint program_;
    GLuint texture_ = 0;
};

}  // namespace platform
