#include "editor/tracing/trace_session.h"

#include <algorithm>
#include <utility>

#include "editor/routes/route_edits.h"
#include "runtime/base/text.h"
#include "tracer/ground/blocked_ground.h"

namespace trackwright {
namespace {

TracedLevel traced_routes(const Level& level, const Image& art, const RoadAnalysis& roads) {
    TracedLevel traced = retrace(level, art, roads);
    if (level.routes.empty()) {
        traced.notes.clear();
        if (level.ground.blocked.empty()) traced.level.ground.blocked = find_blocked_ground(art, traced.level.routes);
    }
    return traced;
}

void report(Workspace& workspace, const Level& before, const TracedLevel& traced) {
    if (traced.level.routes.empty()) {
        show_message(workspace, "No road was found. Click where enemies enter, and then where they leave.",
                     Tone::warning);
    } else if (before.routes.empty()) {
        const std::string found = "Found " + counted(std::ssize(traced.level.routes), "route");
        const bool sure = traced.trace.warnings.empty();
        show_message(workspace,
                     found + (sure ? ". Press F5 to play." : ". Look at the places marked ?, then press F5 to play."),
                     sure ? Tone::good : Tone::warning);
    }
    std::string notes;
    for (const std::string& note : traced.notes) notes += (notes.empty() ? "" : " ") + note;
    if (!notes.empty()) show_message(workspace, notes);
}

}  // namespace

void TraceSession::request() {
    request_ = 0;
    due_ = true;
}

void TraceSession::request_for_last_edit(const Workspace& workspace) {
    request();
    request_ = workspace.document.committed_revision();
}

void TraceSession::cancel() {
    tracing_.cancel();
    request_.reset();
    due_ = false;
}

void TraceSession::start(Workspace& workspace) {
    due_ = false;
    tracing_.start([art = art_, roads = workspace.roads, level = workspace.document.snapshot(),
                    wants_routes = requested()](Progress& progress) {
        Traced traced{roads, level};
        if (!roads)
            traced.roads =
                analyse_roads(*art, level->tracing.strokes, [&](double share) { return progress.report(share * 0.9); });
        if (traced.roads && wants_routes && progress.report(0.9))
            traced.result = traced_routes(*level, *art, *traced.roads);
        return traced;
    });
}

void TraceSession::apply(Workspace& workspace, const Traced& traced) {
    workspace.roads = traced.roads;
    if (!traced.result) return;
    Document& document = workspace.document;
    const Level& now = document.committed();
    const Level& from = *traced.from;
    if (now.routes != from.routes || now.tracing != from.tracing || now.ground.blocked != from.ground.blocked) {
        due_ = true;  // The user got there first, and their edit must be kept.
        return;
    }
    const LevelChange change = [&](Level& level) {
        level.routes = traced.result->level.routes;
        level.ground.blocked = traced.result->level.ground.blocked;
    };
    std::exchange(request_, std::nullopt) == document.revision() ? document.amend(change)
                                                                 : document.edit("Trace again", change);
    workspace.selection.nodes.clear();
    report(workspace, from, *traced.result);
}

void TraceSession::update(Workspace& workspace) {
    const Document& document = workspace.document;
    if (!document.previewing()) {
        // A later step has a later revision, so this one has been undone.
        if (request_ && *request_ > document.revision()) cancel();
        if (art_ != workspace.art || strokes_ != document.level().tracing.strokes) {
            art_ = workspace.art;
            strokes_ = document.level().tracing.strokes;
            workspace.roads.reset();
            tracing_.cancel();
            due_ = true;
        }
        std::optional<Traced> traced;
        if (!due_ && !attempt(workspace, [&] { traced = tracing_.take(); })) cancel();
        if (traced) apply(workspace, *traced);
        if (due_ && art_) start(workspace);
    }
    update_review(workspace);
}

void TraceSession::finish(Workspace& workspace) {
    for (update(workspace); tracing_.busy() || reviewing_.busy(); update(workspace)) {
        tracing_.wait();
        reviewing_.wait();
    }
}

void TraceSession::update_review(const Workspace& workspace) {
    if (!workspace.roads) {
        reviewing_.cancel();
        review_ = {};
        reviewed_roads_.reset();
        return;
    }
    if (std::optional<Review> review = reviewing_.take()) review_ = std::move(*review);
    const std::pair now(workspace.document.revision(), workspace.selection.route);
    if (reviewing_.busy() || (reviewed_ == now && reviewed_roads_ == workspace.roads)) return;
    reviewed_ = now;
    reviewed_roads_ = workspace.roads;
    Review next{workspace.roads};
    const Route* route = selected_route(workspace);
    if (route != nullptr && !route->edited && workspace.level().tracing.lanes == 0) next.guides = route->guides;
    const bool known = next.roads == review_.roads && next.guides == review_.guides;
    if (known) next.findings = review_.findings;
    reviewing_.start([next, known, level = workspace.document.snapshot()](Progress&) mutable {
        if (next.guides && !known) next.findings = find_routes(*next.roads, *next.guides);
        for (const Route& each : level->routes) {
            if (each.nodes.size() < 2) continue;
            std::ranges::move(off_road_stretches(*next.roads, each), std::back_inserter(next.off_road));
        }
        return next;
    });
}

void choose_reading(Level& level, const std::vector<Route>& reading) {
    auto next = reading.begin();
    for (std::size_t i = 0; i < level.routes.size();) {
        Route& route = level.routes[i];
        if (route.edited || !route.guides.empty()) {
            ++i;
        } else if (next == reading.end()) {
            delete_route(level, i);
        } else {
            route.nodes = (next++)->nodes;
            ++i;
        }
    }
    for (; next != reading.end(); ++next) add_route(level, *next);
}

}  // namespace trackwright
