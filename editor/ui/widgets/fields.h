// Fields edit a copy, and `apply` turns a whole drag or typed entry into one undo step:
//
//     double clearance_px = editor.level().ground.clearance_px;
//     row("Clearance", info);
//     apply(editor.document, number_field("clearance", clearance_px, info), "Set clearance",
//           [&](Level& level) { level.ground.clearance_px = clearance_px; });
//
// An `id` is never shown. A field takes the width from `row` or ImGui::SetNextItemWidth.
#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>

#include "editor/model/document.h"
#include "editor/ui/widgets/widgets.h"
#include "runtime/fields/field.h"

namespace trackwright {

struct Change {
    bool changed = false;   ///< The value is new this frame.
    bool finished = false;  ///< The gesture is over.

    Change& operator|=(Change other) { return *this = {changed || other.changed, finished || other.finished}; }
};

/// Previews `change` while the field changes, and commits it as `name` when that is over.
void apply(Document& document, Change field, std::string name, const LevelChange& change);

/// A label at the left, with the help, unit and range in its tooltip. The next field fills the rest of the line.
void row(std::string_view title, const FieldInfo& info = {});

/// Drag it, or click and type. It shows `info.unit` and keeps within `info.min` and `info.max`.
/// `step` is the change for each pixel dragged; 0 suits it to the value.
Change number_field(const char* id, double& value, const FieldInfo& info, int decimals = 2, double step = 0);
Change number_field(const char* id, int& value, const FieldInfo& info);
Change point_field(const char* id, Vec2& value, const FieldInfo& info);

/// Changes `value` only when the typing is over, so a rename happens once.
Change text_field(const char* id, std::string& value, const char* placeholder = "");
Change toggle_field(const char* id, bool& value);
/// A drop-down list. An `index` past the end shows as blank.
Change choice_field(const char* id, std::size_t& index, std::span<const std::string_view> names);
/// The same as buttons side by side, for two to four short names.
Change segmented_field(const char* id, std::size_t& index, std::span<const std::string_view> names);

/// The description of one of a record's fields, as in `field_info(record_of(grid), "cell_px")`.
[[nodiscard]] FieldInfo field_info(const Record& record, std::string_view key);

}  // namespace trackwright
