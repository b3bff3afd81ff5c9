#include "editor/model/history.h"

namespace trackwright {

History history_of(Document document) {
    History history;
    document.commit();
    for (; !document.undo_name().empty(); document.undo()) ++history.done;
    for (; !document.redo_name().empty(); document.redo()) history.names.push_back(document.redo_name());
    return history;
}

void go_to_step(Document& document, std::size_t done) {
    const std::size_t now = history_of(document).done;
    for (std::size_t step = now; step > done; --step) document.undo();
    for (std::size_t step = now; step < done; ++step) document.redo();
}

}  // namespace trackwright
