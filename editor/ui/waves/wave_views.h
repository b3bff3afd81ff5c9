// The parts of the Waves panel, and what they share.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "editor/ui/editor.h"
#include "editor/ui/forms/form.h"
#include "editor/waves/group_bar.h"
#include "editor/waves/wave_edits.h"
#include "runtime/rules/wave_plan.h"

namespace trackwright {

struct BarDrag {
    WaveRow row;
    BarGrip grip = BarGrip::body;
    double span_s = 0;  ///< Of the timeline, which holds still during a drag.
};

struct WavesState {
    WaveRows selected;
    WaveRow anchor;                        ///< Where a Shift+click selects from.
    std::optional<std::size_t> scroll_to;  ///< A wave to bring into view.
    std::optional<BarDrag> drag;
    std::string reveal;          ///< A place among the growth formulas.
    double longest_shown_s = 0;  ///< Of the groups that the table showed last frame.
    int wave_in_play = 0;        ///< From 1. 0: none.
    bool logarithmic = false;
    Draft draft;
    Cached<std::vector<WaveRow>> rows;
    Cached<std::vector<WaveTotals>> totals;

    /// Of the written waves, and of some that the formulas make after them.
    const std::vector<WaveTotals>& totals_of(const Document& document);
};

/// The exact table, with each group's bar beside it.
void draw_wave_table(Editor& editor, WavesState& state);
/// One cell of that table, which shows `span_s` seconds.
void draw_group_bar(Editor& editor, WavesState& state, WaveRow row, double span_s);
void draw_time_ruler(double span_s);
/// The formulas, beside the waves that they make.
void draw_growth(Editor& editor, WavesState& state);
/// Health and income of the first `count` of those waves. Returns the one that was clicked.
std::optional<std::size_t> draw_wave_graph(const Editor& editor, WavesState& state, std::size_t count);

/// The rows that an edit to `row` applies to: the selection, when it is part of that.
[[nodiscard]] WaveRows rows_edited_with(const WavesState& state, WaveRow row);
/// "12.5k", for an axis or a narrow column.
[[nodiscard]] std::string short_number(double value);

}  // namespace trackwright
