// A document's undo steps as a list.
#pragma once

#include <string>
#include <vector>

#include "editor/model/document.h"

namespace trackwright {

struct History {
    std::vector<std::string> names;  ///< The oldest first.
    std::size_t done = 0;            ///< The rest have been undone.
};

[[nodiscard]] History history_of(Document document);

/// Undoes or redoes until the first `done` steps stand.
void go_to_step(Document& document, std::size_t done);

}  // namespace trackwright
