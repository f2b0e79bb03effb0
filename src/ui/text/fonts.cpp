#include "ui/text/fonts.hpp"

#include <cmath>
#include <utility>

#include "base/text.hpp"

namespace ui {
namespace {

/// ImGui rounds font sizes, which would put a line of prose a pixel out. So every font has this
/// one size, and the density that it is rasterised at carries the real one. At this size ImGui
/// also measures glyphs without rasterising them.
constexpr float nominal_size = 128;

std::size_t read_u16(std::string_view file, std::size_t at) {
    return static_cast<unsigned char>(file.at(at)) * 256U +
           static_cast<unsigned char>(file.at(at + 1));
}

/// A signed 16-bit field of a TrueType table.
float table_field(std::string_view file, std::string_view tag, std::size_t offset) {
    constexpr std::size_t directory_start = 12;
    constexpr std::size_t record_size = 16;
    auto record = directory_start;
    while (file.substr(record, tag.size()) != tag) record += record_size;
    const auto table = (read_u16(file, record + 8) << 16) + read_u16(file, record + 10);
    return static_cast<std::int16_t>(read_u16(file, table + offset));
}

}  // namespace

Fonts::Fonts(FontFiles files, bool oversample, SystemFonts* system)
    : files_(std::move(files)), system_(system) {
    // Room for a page's glyphs. An atlas that grows is packed and uploaded anew.
    auto* atlas = ImGui::GetIO().Fonts;
    atlas->TexMinWidth = 1024;
    atlas->TexMinHeight = 512;
    for (std::size_t index = 0; index < files_.size(); ++index) {
        auto& file = files_.at(index);
        ImFontConfig config;
        config.FontDataOwnedByAtlas = false;
        config.PixelSnapH = false;
        config.OversampleV = 1;
        const float units_per_em = table_field(file, "head", 18);
        typefaces_.at(index) = {.font = atlas->AddFontFromMemoryTTF(
                                    file.data(), static_cast<int>(file.size()), 0, &config),
                                .ascent = table_field(file, "hhea", 4) / units_per_em,
                                .descent = -table_field(file, "hhea", 6) / units_per_em};
    }
    set_oversampled(oversample);
}

void Fonts::set_oversampled(bool oversample) {
    oversample_ = oversample;
    for (auto& source : ImGui::GetIO().Fonts->Sources) source.OversampleH = oversample ? 3 : 1;
    for (const auto& face : typefaces_) face.font->ClearOutputData();
}

const Fonts::Typeface& Fonts::typeface(Face face) const {
    return typefaces_.at(std::to_underlying(face == Face::mono ? Face::sans : face));
}

float Fonts::width(Font font, std::string_view text) const {
    float total = 0;
    for_each_run(font, text, [&](Font run_font, std::string_view run) {
        total += run_font.is_system() ? system_.measure(run_font, run).width : own_width(font, run);
    });
    return total;
}

float Fonts::own_width(Font font, std::string_view text) const {
    const auto& face = typeface(font.face);
    auto* const glyphs = face.font->GetFontBaked(nominal_size, 1);
    float total = 0;
    while (!text.empty()) total += glyphs->GetCharAdvance(base::take_character(text));
    return total * font.size * (face.ascent + face.descent) / nominal_size;
}

bool Fonts::has_glyph(Face face, char32_t character) const {
    return typeface(face).font->IsGlyphInFont(character);
}

float Fonts::baseline(Font font, float line_height) const {
    const auto& face = typeface(font.face);
    const float ascent = std::round(face.ascent * font.size);
    const float descent = std::round(face.descent * font.size);
    return std::floor((line_height - ascent - descent) / 2) + ascent;
}

Fonts::Baked Fonts::bake(Font font, float density) const {
    const auto& face = typeface(font.face);
    // ImGui's font size is the height from descender to ascender, not the em.
    const float scale = font.size * (face.ascent + face.descent) / nominal_size;
    return {face.font->GetFontBaked(nominal_size, density * scale), scale};
}

}  // namespace ui
