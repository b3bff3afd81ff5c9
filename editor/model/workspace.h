// All that the editor knows about the open level, without a window. Tools and tests work on this.
#pragma once

#include <cstddef>
#include <filesystem>
#include <functional>
#include <memory>
#include <set>
#include <string>
#include <vector>

#include "editor/model/document.h"
#include "editor/model/view.h"
#include "tracer/picture/image.h"

namespace trackwright {

struct RoadAnalysis;

struct NodeRef {
    std::size_t route = 0;
    std::size_t node = 0;
    auto operator<=>(const NodeRef&) const = default;
};

/// Undo can leave `route` or `wave` past the end of an empty list, so check before use.
struct Selection {
    std::size_t route = 0;
    std::set<NodeRef> nodes;
    std::size_t wave = 0;
};

enum class Tone { plain, good, warning, error };

struct Message {
    std::string text;
    Tone tone = Tone::plain;
    double shown_s = 0;
};

struct Workspace {
    Document document;
    std::filesystem::path path;                 ///< Of the level's file. Empty until it is first saved.
    std::shared_ptr<const Image> art;           ///< Null when the level has none, or it is missing.
    std::shared_ptr<const RoadAnalysis> roads;  ///< Of `art`. Null until the tracer has looked at it.
    View view;
    Selection selection;
    std::vector<Message> messages;

    const Level& level() const { return document.level(); }
};

/// Shows a line over the canvas for a while. Errors stay until they are dismissed.
void show_message(Workspace& workspace, std::string text, Tone tone = Tone::plain);

/// Runs `action`. When that throws InputError, shows its message and returns false.
bool attempt(Workspace& workspace, const std::function<void()>& action);

/// Drops from the selection what the level no longer has.
void trim_selection(Workspace& workspace);

/// Null when there is none.
[[nodiscard]] const Route* selected_route(const Workspace& workspace);

}  // namespace trackwright
