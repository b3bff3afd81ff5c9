#include "editor/model/document.h"

#include <atomic>

namespace trackwright {

Document::Step Document::new_step(std::string name, Level level) {
    static std::atomic<Revision> last_revision;
    return {std::move(name), std::make_shared<const Level>(std::move(level)), ++last_revision};
}

Document::Document(Level level, bool saved) : steps_{new_step("", std::move(level))} {
    if (saved) mark_saved();
}

void Document::edit(std::string name, const LevelChange& change) {
    commit();
    show(std::move(name), committed(), change);
    commit();
}

void Document::amend(const LevelChange& change) {
    commit();
    Level level = committed();
    change(level);
    if (level == committed()) return;
    replaced_.push_back(snapshot());
    steps_[cursor_] = new_step(steps_[cursor_].name, std::move(level));
}

void Document::preview(std::string name, const LevelChange& change) {
    if (preview_ && preview_->name != name) commit();
    show(std::move(name), committed(), change);
}

void Document::extend_preview(std::string name, const LevelChange& change) {
    if (preview_ && preview_->name != name) commit();
    show(std::move(name), level(), change);
}

void Document::show(std::string name, Level level, const LevelChange& change) {
    change(level);
    drop_preview();
    preview_ = new_step(std::move(name), std::move(level));
}

void Document::commit() {
    if (preview_ && *preview_->level != committed()) {
        steps_.resize(cursor_ + 1);
        steps_.push_back(*preview_);
        if (steps_.size() > max_undo_steps + 1) steps_.erase(steps_.begin());
        cursor_ = steps_.size() - 1;
    }
    drop_preview();
}

void Document::drop_preview() {
    if (preview_) replaced_.push_back(preview_->level);
    preview_.reset();
}

std::string Document::undo_name() const {
    if (preview_) return preview_->name;
    return cursor_ > 0 ? steps_[cursor_].name : "";
}

std::string Document::redo_name() const { return cursor_ + 1 < steps_.size() ? steps_[cursor_ + 1].name : ""; }

void Document::undo() {
    commit();
    replaced_.push_back(snapshot());
    if (cursor_ > 0) --cursor_;
}

void Document::redo() {
    commit();
    if (cursor_ + 1 < steps_.size()) ++cursor_;
}

void Document::mark_saved() {
    commit();
    saved_revision_ = revision();
}

}  // namespace trackwright
