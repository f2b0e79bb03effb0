#include "ui/frame/frame.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "base/hash.hpp"

namespace ui {
namespace {

/// Backgrounds go to one draw channel for each depth of box, and all else to the last.
constexpr int content_channel = 4;
constexpr float phone_width = 600;

}  // namespace

Frame::Frame(Surface& surface, Appearance appearance, float page_left)
    : flow{.left = page_left, .right = surface.viewport.size.x},
      surface_(surface),
      appearance_(appearance),
      rehearsing_(surface.action.has_value() && surface.paper == nullptr),
      settled_(!rehearsing_) {
    surface_.begin_drawing();
    set_last_frame_aside();
    surface_.layers.clear();
    surface_.palette = appearance.dark ? dark_palette : light_palette;
    if (on_paper()) surface_.palette = paper_palette;
    flow.ground = colours().page;
    if (!on_paper()) surface_.place_canvas();
    begin_layer(0,
                {page_left, surface_.canvas_top, viewport().size.x,
                 surface_.canvas_top + surface_.canvas_height},
                colours().page);
}

Frame::~Frame() {
    end_layer(surface_.layers.front().rect);
    surface_.page_height = std::max(flow.y, viewport().size.y);
    surface_.action.reset();
    surface_.pointer.just_pressed = false;
    surface_.chosen_files.reset();
    surface_.converted.reset();
    surface_.last_nodes.clear();
    surface_.texts.end_frame(surface_.nodes.size());
    Surface::end_drawing();
}

void Frame::set_last_frame_aside() {
    const auto key = base::Hash()
                         .real(viewport().size.x)
                         .real(appearance_.text_scale)
                         .flag(viewport().coarse_pointer)
                         .flag(on_paper())
                         .value();
    if (std::exchange(surface_.layout_key, key) != key || on_paper()) surface_.reusable.clear();
    surface_.last_reusable.swap(surface_.reusable);
    surface_.reusable.clear();
    surface_.last_nodes.swap(surface_.nodes);
    surface_.nodes.clear();
}

bool Frame::is_phone() const { return viewport().size.x < phone_width; }

void Frame::gap(float height) {
    if (!flow.at_top) flow.gap = std::max(flow.gap, height);
}

void Frame::fixed_gap(float height) {
    if (on_paper()) paper()->keep_together(flow.y - 1, flow.y + height + 8);
    flow.y += height;
    flow.gap = 0;
    flow.at_top = true;
}

float Frame::top() {
    flow.y += std::exchange(flow.gap, 0);
    return flow.y;
}

Rect Frame::take(float height) {
    const Rect strip{flow.left, top(), flow.right, flow.y + std::ceil(height)};
    flow.y = strip.bottom;
    flow.at_top = false;
    return strip;
}

Rect Frame::place(Point size) {
    if (!flow.row) return Rect::at(take(size.y).corner(), size);
    auto& [spacing, next] = *flow.row;
    if (next.x > flow.left && next.x + size.x > flow.right) {
        next = {flow.left, flow.y + std::min(spacing, 8.0F)};
    }
    const auto rect = Rect::at(next, size);
    next.x = rect.right + spacing;
    flow.y = std::max(flow.y, rect.bottom);
    flow.at_top = false;
    return rect;
}

void Frame::end_line() {
    if (flow.row) flow.row->next = {flow.left, flow.y};
}

TypeStyle Frame::sized(TypeStyle style) const {
    // Large type gives up part of its size on a phone, and grows less than prose does.
    constexpr float reading_size = 18;
    const float excess = std::max(style.size - reading_size, 0.0F);
    const float size = scaled(style.size - excess) + excess * (is_phone() ? 0.6F : 1);
    style.size = std::round(size * 2) / 2;
    return style;
}

Font Frame::font(TypeStyle style) const {
    if (style.family == Family::serif) {
        return {style.strong ? Face::serif_strong : Face::serif, sized(style).size};
    }
    return {style.strong ? Face::sans_strong : Face::sans, sized(style).size};
}

TextPointer Frame::lay_out(const document::Text& text, TextOptions options) {
    options.style = sized(options.style);
    if (options.width <= 0) options.width = width();
    return surface_.texts.get(text, surface_.fonts, options);
}

Node& Frame::add(Role role, std::string_view key, Rect rect) {
    auto hash = base::Hash().number(parents_.back()).number(std::to_underlying(role)).text(key);
    hash.number(uses_of_key_[hash.value()]++);
    constexpr int spare_bits = 12;
    return surface_.nodes.emplace_back(Node{.id = (hash.value() >> spare_bits) | 1,
                                            .parent = parents_.back(),
                                            .role = role,
                                            .rect = rect});
}

Id Frame::id_for(std::string_view key) const {
    return memory_keys_.emplace_back(base::Hash().number(parents_.back()).text(key).value());
}

std::optional<std::string> Frame::received_value(const Node& node, ActionKind kind) {
    auto& action = surface_.action;
    if (!action || action->target != node.id || action->kind != kind) return std::nullopt;
    auto value = std::move(action->value);
    action.reset();
    invalidate();
    return value;
}

bool Frame::received(const Node& node, ActionKind kind) {
    return received_value(node, kind).has_value();
}

bool Frame::dismissed() { return received({}, ActionKind::dismiss); }

void Frame::begin_layer(Id owner, Rect rect, Colour background) {
    auto& layer = surface_.add_layer(owner, rect, background);
    layer.list->ChannelsSplit(content_channel + 1);
    layer.list->ChannelsSetCurrent(content_channel);
    constexpr float unbounded = 1e7;
    auto visible = on_paper() ? Rect::around({}, unbounded) : rect;
    if (rehearsing_) visible = Rect::around({}, -unbounded);
    Painter painter(*layer.list, surface_.fonts, visible, viewport().density,
                    on_paper() ? &paper()->drawing : nullptr);
    painter.set_muted(viewport().forced_colours);
    painter.set_lines_as_pixels(surface_.options.lines_as_pixels);
    open_layers_.push_back({.layer = &layer, .painter = painter});
}

void Frame::end_layer(Rect rect) {
    auto& layer = *open_layers_.back().layer;
    layer.rect = rect;
    layer.list->ChannelsMerge();
    open_layers_.pop_back();
}

void Frame::begin_box() {
    ++open_layers_.back().box_depth;
    if (on_paper()) first_marks_.push_back(paper()->drawing.marks().size());
}

void Frame::end_box(const Rect& rect, Colour fill, Colour border, float radius) {
    auto& open = open_layers_.back();
    open.layer->list->ChannelsSetCurrent(std::min(--open.box_depth, content_channel - 1));
    const auto contents_end = on_paper() ? paper()->drawing.marks().size() : 0;
    open.painter.fill(rect, fill, radius);
    open.painter.outline(rect, border, radius);
    open.layer->list->ChannelsSetCurrent(content_channel);
    if (!on_paper()) return;
    paper()->drawing.send_under(contents_end, first_marks_.back());
    first_marks_.pop_back();
    paper()->keep_block(rect);
}

}  // namespace ui
