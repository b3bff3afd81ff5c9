// The level being edited and its history. An edit is a new value, so nothing has to know how to undo itself.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "runtime/level/level.h"

namespace trackwright {

/// Names one state of one document, and is never 0. Compare it to tell whether a cache is stale.
using Revision = std::uint64_t;
using LevelChange = std::function<void(Level&)>;

inline constexpr std::size_t max_undo_steps = 1000;

/// A reference to a level lasts until `release_replaced`, which the editor calls between frames.
class Document {
public:
    /// `saved`: closing it as it is loses nothing.
    explicit Document(Level level = {}, bool saved = true);

    /// What to show: the preview while there is one.
    const Level& level() const { return *shown().level; }
    Revision revision() const { return shown().revision; }
    /// The same, for another thread to keep.
    std::shared_ptr<const Level> snapshot() const { return shown().level; }

    /// Without the preview.
    const Level& committed() const { return *steps_[cursor_].level; }
    Revision committed_revision() const { return steps_[cursor_].revision; }

    /// One whole undo step, named like "Move node". A preview under way is committed first.
    void edit(std::string name, const LevelChange& change);

    /// Adds to the last step a consequence that took time to work out, such as the routes after a brush stroke.
    void amend(const LevelChange& change);

    /// Shows `change` applied to the committed level, in place of the last preview. One of another name is committed.
    void preview(std::string name, const LevelChange& change);
    /// The same, applied to the last preview, for a gesture that adds up.
    void extend_preview(std::string name, const LevelChange& change);
    /// Makes the preview an undo step, unless it changes nothing.
    void commit();
    void drop_preview();
    bool previewing() const { return preview_.has_value(); }

    /// Empty when there is nothing to undo, or to redo.
    std::string undo_name() const;
    std::string redo_name() const;
    void undo();
    void redo();

    bool modified() const { return revision() != saved_revision_; }
    void mark_saved();
    void mark_unsaved() { saved_revision_ = 0; }

    void release_replaced() { replaced_.clear(); }

private:
    struct Step {
        std::string name;
        std::shared_ptr<const Level> level;
        Revision revision = 0;
    };
    static Step new_step(std::string name, Level level);
    const Step& shown() const { return preview_ ? *preview_ : steps_[cursor_]; }
    void show(std::string name, Level level, const LevelChange& change);

    std::vector<Step> steps_;
    std::size_t cursor_ = 0;
    std::optional<Step> preview_;
    Revision saved_revision_ = 0;
    std::vector<std::shared_ptr<const Level>> replaced_;
};

/// A value worked out from a document, again only when that has changed.
template <class Value>
class Cached {
public:
    template <class Make>
    const Value& get(Revision revision, const Make& make) {
        if (revision != revision_) value_ = make();
        revision_ = revision;
        return value_;
    }

private:
    Revision revision_ = 0;
    Value value_{};
};

}  // namespace trackwright
