// The tracer as the editor runs it, off the UI thread.
#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "editor/model/background.h"
#include "editor/model/workspace.h"
#include "tracer/levels/retrace.h"

namespace trackwright {

class TraceSession {
public:
    /// Each frame. Keeps `Workspace::roads` in step with the art and the strokes, and applies finished traces.
    void update(Workspace& workspace);
    /// Until there is nothing left to do.
    void finish(Workspace& workspace);

    /// Traces the routes again, as an undo step of its own. Those edited by hand stay as they are.
    void request();
    /// The same as part of the last undo step, such as a brush stroke.
    void request_for_last_edit(const Workspace& workspace);
    /// Takes up a cancelled look at the picture, and changes no route.
    void look_again() { due_ = true; }
    /// Nothing more is done until the next request or the next change of picture or strokes.
    void cancel();

    bool busy() const { return tracing_.busy(); }
    /// Routes are on their way, and not only a look at the picture.
    bool requested() const { return request_.has_value(); }
    double share_done() const { return tracing_.share_done(); }

    /// The doubts and the other readings, for the selected route's guides.
    const Trace& findings() const { return review_.findings; }
    /// Of all routes. They trail a drag by a moment.
    const std::vector<OffRoadStretch>& off_road() const { return review_.off_road; }

private:
    struct Traced {
        std::shared_ptr<const RoadAnalysis> roads;
        std::shared_ptr<const Level> from;
        std::optional<TracedLevel> result;
    };
    struct Review {
        std::shared_ptr<const RoadAnalysis> roads;
        std::optional<std::vector<Vec2>> guides;  ///< Empty for a route that the tracer has no say in.
        Trace findings;
        std::vector<OffRoadStretch> off_road;
    };
    void start(Workspace& workspace);
    void apply(Workspace& workspace, const Traced& traced);
    void update_review(const Workspace& workspace);

    std::shared_ptr<const Image> art_;
    std::vector<RoadStroke> strokes_;
    std::optional<Revision> request_;  ///< Of the step to add to, or 0.
    bool due_ = false;
    Background<Traced> tracing_;

    Review review_;
    std::shared_ptr<const RoadAnalysis> reviewed_roads_;
    std::pair<Revision, std::size_t> reviewed_;  ///< With the selected route.
    Background<Review> reviewing_;
};

/// Puts one of the tracer's readings in place of the routes that have neither guides nor hand edits, under the same
/// names.
void choose_reading(Level& level, const std::vector<Route>& reading);

}  // namespace trackwright
