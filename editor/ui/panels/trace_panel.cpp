#include "editor/ui/shell/actions.h"
#include "editor/ui/shell/shell.h"
#include "editor/ui/widgets/fields.h"
#include "runtime/base/text.h"
#include "runtime/level/level_fields.h"

namespace trackwright {
namespace {

/// A wrapped line that leads to a place on the map.
void finding(Editor& editor, const std::string& text, Tone tone, Vec2 at) {
    const float width = ImGui::GetContentRegionAvail().x;
    const float wrap = width - dp(40);
    const float height = ImGui::CalcTextSize(text.c_str(), nullptr, false, wrap).y + dp(10);
    if (hit_area(text, {width, height})) go_to(editor, at);
    highlight_item(false);
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const char* glyph = tone == Tone::warning ? icon::question : icon::error;
    draw_text(list, item_point(0, 0) + vec(dp(16, 5)), glyph, tone_colour(tone), Font::body, {0.5, 0});
    list.AddText(nullptr, 0, im(item_point(0, 0) + vec(dp(32, 5))), colour::text, text.c_str(), nullptr, wrap);
}

void draw_findings(Editor& editor, const TraceSession& tracing) {
    section("What the tracer found");
    const Trace& findings = tracing.findings();
    if (tracing.busy()) {
        progress_bar(tracing.share_done());
    } else if (!editor.roads) {
        paragraph("Tracing was cancelled.");
    } else if (editor.level().routes.empty()) {
        paragraph("No road yet. Click its two ends with the Guides tool (G).");
    } else if (findings.warnings.empty() && tracing.off_road().empty()) {
        paragraph(with_icon(icon::ok, "The routes keep to the road."), colour::good);
    }
    for (const TraceWarning& doubt : findings.warnings) finding(editor, doubt.message, Tone::warning, doubt.at);
    constexpr std::size_t most_listed = 5;
    for (const OffRoadStretch& stretch :
         std::span(tracing.off_road()).first(std::min(most_listed, tracing.off_road().size()))) {
        const std::string place = number_text(stretch.worst_at.x, 0) + ", " + number_text(stretch.worst_at.y, 0);
        finding(editor, "Off the road by " + number_text(stretch.worst_px, 0) + " px at " + place + ".", Tone::error,
                stretch.worst_at);
    }
    if (!findings.routes.empty())
        paragraph("On average " + number_text(findings.drift.mean_px, 1) + " px from the road's middle.");
}

void draw_readings(Editor& editor, const Trace& findings) {
    if (findings.alternatives.empty()) return;
    section("Readings of the picture");
    for (std::size_t i = 0; i <= findings.alternatives.size(); ++i) {
        const std::vector<Route>& reading = i == 0 ? findings.routes : findings.alternatives[i - 1];
        const Route* shown = selected_route(editor);
        const bool chosen =
            shown != nullptr && std::ranges::find(reading, shown->nodes, &Route::nodes) != reading.end();
        const std::string title = i == 0 ? "Most likely" : "Alternative " + std::to_string(i);
        if (!list_item(title, chosen, icon::road, counted(std::ssize(reading), "route"))) continue;
        later(editor, [reading](Editor& in) {
            in.selection.nodes.clear();
            in.document.edit("Choose another reading", [&](Level& level) { choose_reading(level, reading); });
        });
    }
}

void draw_lanes(Editor& editor, TraceSession& tracing) {
    constexpr int usual_lanes = 4;
    Tracing settings{.lanes = editor.level().tracing.lanes};
    FieldInfo info = field_info(record_of(settings), "lanes");
    bool laps = settings.lanes > 0;
    row("Lap each lane", {.help = "The road is a stadium, and the route laps it once in each lane."});
    Change change = toggle_field("laps", laps);
    if (change.changed) settings.lanes = laps ? usual_lanes : 0;
    if (settings.lanes > 0) {
        info.min = 1;
        row("Lanes", info);
        change |= number_field("lanes", settings.lanes, info);
    }
    apply(editor.document, change, "Set lanes", [&](Level& level) { level.tracing.lanes = settings.lanes; });
    if (change.finished && editor.document.undo_name() == "Set lanes") tracing.request_for_last_edit(editor);
}

class TracePanel : public Panel {
    void draw(Editor& editor) override {
        if (!editor.art) {
            empty_state(icon::picture, "There is no picture to trace.");
            return;
        }
        TraceSession& tracing = editor.shell->toolbox->tracing;
        section("Tracing");
        action_pair(editor, "Trace again", "Trace again", "Clear the road brush's strokes", "Clear strokes");
        constexpr std::array<std::string_view, trace_stages.size() + 1> names{
            "The picture", "Colour groups", "Road mask", "Distance to the edge", "Road graph", "Cost of walking"};
        row("Show", {.help = "A stage of the tracing, in place of the picture."});
        choice_field("stage", stage_, names);
        draw_lanes(editor, tracing);
        draw_readings(editor, tracing.findings());
        draw_findings(editor, tracing);  // Last, as its length changes with every edit.
    }

    void update(Editor& editor) override {
        const TraceSession& tracing = editor.shell->toolbox->tracing;
        doubts_ = tracing.findings().warnings.size() + tracing.off_road().size();
        if (editor.document.previewing()) return;
        const Route* route = selected_route(editor);
        const bool in_view = editor.shell->layout.sidebar_tab == "Trace" && editor.roads && stage_ > 0;
        const Shown wanted =
            in_view ? Shown{editor.roads, stage_, route != nullptr ? route->guides : std::vector<Vec2>()} : Shown{};
        if (std::exchange(shown_, wanted) == wanted) return;
        editor.shell->canvas.stage =
            in_view ? Texture(stage_view(*wanted.roads, trace_stages[stage_ - 1], wanted.guides)) : Texture();
    }

    Message badge() const override { return {doubts_ > 0 ? std::to_string(doubts_) : "", Tone::warning}; }
    bool reveal(Editor& /*editor*/, std::string_view place) override { return place.starts_with("tracing"); }

    struct Shown {
        std::shared_ptr<const RoadAnalysis> roads;
        std::size_t stage = 0;
        std::vector<Vec2> guides;
        bool operator==(const Shown&) const = default;
    };
    std::size_t stage_ = 0;
    Shown shown_;
    std::size_t doubts_ = 0;
};

}  // namespace

std::unique_ptr<Panel> make_trace_panel() { return std::make_unique<TracePanel>(); }

}  // namespace trackwright
