// Text entry. These are the one part of the twin that is visible, since only a real field has the
// keyboard, input methods, selection and undo that people expect.
#pragma once

#include <string>
#include <string_view>

#include "base/callback.hpp"
#include "ui/frame/frame.hpp"

namespace ui {

struct FieldOptions {
    Role role = Role::field;
    std::string_view key;  ///< unset: the name
    std::string name;
    std::string placeholder;
    TypeStyle style = type::control;
    bool centred = false;
    bool invalid = false;  ///< needs `describe_field`; `field_fault` does both
    bool take_focus = false;
};

struct FieldEvents {
    Node* node = nullptr;
    bool edited = false;
    bool committed = false;  ///< by Enter, or by leaving the field after a change
    bool submitted = false;  ///< by Enter
};

/// A field in `rect` that edits `value`.
FieldEvents text_field(Frame& frame, const Rect& rect, std::string& value,
                       const FieldOptions& options);

/// A text area as wide as the flow, which grows with its text.
FieldEvents text_area(Frame& frame, std::string& value, FieldOptions options,
                      float fewest_lines = 5);

struct TypedBox {
    Node* node = nullptr;
    std::string complaint;  ///< about what was last entered, for `field_fault`
};

/// Takes in an entry, and returns what is wrong with it or nothing.
using Accept = base::Callback<std::string(std::string_view entry)>;

/// A field that shows `shown`, and whose text counts only once it is committed. With `overruled`,
/// whatever is half typed in it goes.
TypedBox typed_box(Frame& frame, const Rect& rect, const std::string& shown, Accept accept,
                   const FieldOptions& options, bool overruled = false);

/// A label, and room for a box at the right of it.
Rect labelled_box(Frame& frame, const std::string& label, float box_width);

/// The name of a field, above it. Screen readers have the field's own.
void field_label(Frame& frame, std::string label);

/// Has screen readers say `words` with the field, in place of any others.
void describe_field(Node& field, Node& words);

/// Marks a field whose text cannot be used, and says why in the flow. Returns the message's node.
Node& field_fault(Frame& frame, Node& field, std::string message);

}  // namespace ui
