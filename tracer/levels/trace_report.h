#pragma once

#include <string>

#include "tracer/trace.h"

namespace trackwright {

/// One JSON object: `routes`, `drift`, `warnings` and `alternatives`.
[[nodiscard]] std::string trace_json(const Trace& trace);

/// A line for each route, and one for the drift.
[[nodiscard]] std::string trace_summary(const Trace& trace);

}  // namespace trackwright
