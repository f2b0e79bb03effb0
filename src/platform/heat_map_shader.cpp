#include "platform/heat_map_shader.hpp"

namespace platform {
namespace {

constexpr const char* vertex_source =
#include "shaders/heat_map.vert.inc"
    ;
constexpr const char* fragment_source =
#include "shaders/heat_map.frag.inc"
    ;

void attach_shader(GLuint program, GLenum kind, const char* source) {
    const GLuint shader = glCreateShader(kind);
    glShaderSource(shader, 1, &source, nullptr);
    glCompileShader(shader);
    glAttachShader(program, shader);
}

}  // namespace

HeatMapShader::HeatMapShader() : program_(glCreateProgram()) {
    attach_shader(program_, GL_VERTEX_SHADER, vertex_source);
    attach_shader(program_, GL_FRAGMENT_SHADER, fragment_source);
    glLinkProgram(program_);

    glGenTextures(1, &texture_);
    glBindTexture(GL_TEXTURE_2D, texture_);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
}

void HeatMapShader::draw(const ui::HeatMapCommand& map, const ImDrawData& data) const {
    const auto uniform = [&](const char* name) { return glGetUniformLocation(program_, name); };
    const auto set_colour = [&](const char* name, ui::Colour colour) {
        const auto channels = ImGui::ColorConvertU32ToFloat4(colour);
        glUniform3f(uniform(name), channels.x, channels.y, channels.z);
    };
    const auto to_clip_space = [&](ui::Point point) {
        return (point - data.DisplayPos) / data.DisplaySize * ui::Point(2, -2) + ui::Point(-1, 1);
    };

    glUseProgram(program_);
    glDisable(GL_SCISSOR_TEST);
    glBindTexture(GL_TEXTURE_2D, texture_);
    // WebGL2 filters 16-bit floats everywhere, and 32-bit ones only with an extension.
    constexpr int side = ui::HeatMapCommand::side;
    glTexImage2D(GL_TEXTURE_2D, 0, GL_R16F, side, side, 0, GL_RED, GL_FLOAT, map.values.data());

    const auto from = to_clip_space({map.rect.left, map.rect.bottom});
    const auto to = to_clip_space({map.rect.right, map.rect.top});
    glUniform4f(uniform("corners"), from.x, from.y, to.x, to.y);
    glUniform1f(uniform("contour_step"), map.contour_step);
    glUniform1f(uniform("density"), map.density * data.FramebufferScale.x);
    set_colour("negative", map.negative);
    set_colour("neutral", map.neutral);
    set_colour("positive", map.positive);
    set_colour("contour", map.contour);
    glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
}

}  // namespace platform
