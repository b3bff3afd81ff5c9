#include "editor/routes/route_commands.h"
#include "editor/tracing/guides.h"
#include "editor/ui/canvas/messages.h"
#include "editor/ui/shell/actions.h"
#include "editor/ui/shell/shell.h"
#include "editor/ui/widgets/widgets.h"
#include "runtime/base/text.h"

namespace trackwright {
namespace {

struct Offer {
    Message message;
    std::vector<Answer> answers;
    EditorTask dismiss;
};

void trace_afresh(Editor& editor, bool as_copy) {
    editor.shell->toolbox->settings.edits_in_way = false;
    if (!editor.roads || selected_route(editor) == nullptr) return;
    Route route = *selected_route(editor);
    route.guides.clear();
    route.edited = false;
    follow_guides(*editor.roads, route, working_guides(*editor.roads, route));
    editor.document.edit(as_copy ? "Trace a copy" : "Trace over hand edits", [&](Level& level) {
        as_copy ? add_route(level, route) : void(level.routes[editor.selection.route] = route);
    });
    if (as_copy) select_route(editor, editor.level().routes.size() - 1);
}

void resize_to_art(Editor& editor, Vec2 size, bool scaled) {
    editor.document.edit(scaled ? "Scale to the picture" : "Resize the map", [&](Level& level) {
        if (scaled) scale_level(level, size);
        level.art.width = static_cast<int>(size.x);
        level.art.height = static_cast<int>(size.y);
    });
}

void add_art_offers(std::vector<Offer>& offers, const ArtWatcher& art) {
    if (!art.failure.empty()) {
        offers.push_back({{"The picture cannot be shown. " + art.failure, Tone::warning},
                          {{"Find it…", action_named("Choose the picture…").run}},
                          [](Editor& in) { in.shell->art_watcher.failure.clear(); }});
    } else if (const std::optional<Vec2> size = art.other_size) {
        offers.push_back({{"The picture is " + number_text(size->x) + " × " + number_text(size->y) +
                               ", which is not the level's size.",
                           Tone::warning},
                          {{"Scale the level", [size](Editor& in) { resize_to_art(in, *size, true); }},
                           {"Only resize the map", [size](Editor& in) { resize_to_art(in, *size, false); }}},
                          [](Editor& in) { in.shell->art_watcher.other_size.reset(); }});
    } else if (art.repainted) {
        offers.push_back({{"The picture was repainted. Tracing again keeps your hand edits."},
                          {{"Trace again", action_named("Trace again").run}},
                          [](Editor& in) { in.shell->art_watcher.repainted = false; }});
    }
}

std::vector<Offer> open_offers(const Editor& editor) {
    const Shell& shell = *editor.shell;
    std::vector<Offer> offers;
    if (shell.keeper.conflict_seen()) {
        offers.push_back({{"Another program has changed this level's file.", Tone::warning},
                          {{"Load its version", [](Editor& in) { in.shell->keeper.reload(in); }},
                           {"Keep mine", [](Editor& in) { in.shell->keeper.watch(in); }}}});
    }
    add_art_offers(offers, shell.art_watcher);
    const Route* route = selected_route(editor);
    if (shell.toolbox->settings.edits_in_way && route != nullptr && route->edited) {
        offers.push_back({{"Guides would replace your hand edits to " + in_quotes(route->name) + "."},
                          {{"Trace it afresh", [](Editor& in) { trace_afresh(in, false); }},
                           {"Trace a copy", [](Editor& in) { trace_afresh(in, true); }}},
                          [](Editor& in) { in.shell->toolbox->settings.edits_in_way = false; }});
    }
    return offers;
}

void draw_tracing(TraceSession& tracing, Vec2 top) {
    const Vec2 size = vec(dp(340, 40));
    floating_card("tracing", top - Vec2{size.x / 2, 0}, size, vec(dp(12, 7)), true, [&] {
        ImGui::AlignTextToFramePadding();
        label("Finding the road");
        ImGui::SameLine(0, dp(12));
        progress_bar(tracing.share_done(), ImGui::GetContentRegionAvail().x - button_width("Cancel") - dp(8));
        ImGui::SameLine();
        if (button("Cancel")) tracing.cancel();
    });
}

}  // namespace

void draw_offers(Editor& editor, Vec2 top, double room) {
    int number = 0;
    for (const Offer& offer : open_offers(editor)) {
        std::vector<std::string> labels;
        labels.reserve(offer.answers.size());
        for (const Answer& answer : offer.answers) labels.push_back(answer.label);
        const std::string id = "offer " + std::to_string(++number);
        const CardResult card = message_card(id.c_str(), offer.message, labels, offer.dismiss != nullptr, top, 0, room);
        if (card.pressed >= 0) later(editor, offer.answers[card.pressed].run);
        if (card.dismissed) later(editor, offer.dismiss);
        top.y += card.height + dp(8);
    }
    TraceSession& tracing = editor.shell->toolbox->tracing;
    if (tracing.busy() && tracing.requested()) draw_tracing(tracing, top);
}

}  // namespace trackwright
