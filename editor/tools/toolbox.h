#pragma once

#include "editor/tools/tool.h"
#include "editor/tracing/trace_session.h"

namespace trackwright {

/// The tool in hand for one level, and what the tools share.
class Toolbox {
public:
    /// Starts with the tool that suits the level.
    explicit Toolbox(Workspace& workspace);

    ToolKind kind() const { return kind_; }
    void choose(ToolKind kind);

    void point(Pointer pointer);
    /// During a drag, Escape cancels it. False when the key means nothing here.
    bool press(std::string_view key);
    /// Before anything else is done to the document.
    void finish() { tool_->finish(context()); }

    void draw(DrawList& list) { tool_->draw(list, context(), last_); }
    std::string_view hint() { return tool_->hint(context()); }

    ToolSettings settings;
    TraceSession tracing;

private:
    ToolContext context() { return {*workspace_, settings, tracing}; }

    Workspace* workspace_;
    ToolKind kind_ = ToolKind::nodes;
    std::unique_ptr<Tool> tool_;
    Pointer last_;
    bool cancelled_ = false;  ///< Until the button comes up.
};

}  // namespace trackwright
