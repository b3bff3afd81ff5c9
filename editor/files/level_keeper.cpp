#include "editor/files/level_keeper.h"

#include <algorithm>
#include <utility>

#include "editor/files/folder_listing.h"
#include "editor/files/known_files.h"
#include "runtime/base/input_error.h"
#include "runtime/level/level_file.h"
#include "runtime/level/new_level.h"
#include "tracer/picture/image_file.h"

namespace trackwright {
namespace fs = std::filesystem;

Opening read_opening(const fs::path& file) {
    if (!is_picture_file(file) && !has_extension(file, picture_extensions())) {
        return {load_level(file), fs::absolute(file).lexically_normal()};
    }
    const auto art = std::make_shared<const Image>(load_image(file));
    return {new_level({file.string(), art->width, art->height}, {}), {}, false, art};
}

Opening read_opening(const Rescue& rescue) { return {load_level(rescue.copy), rescue.origin, false}; }

fs::path suggested_path(const Workspace& workspace) {
    if (!workspace.path.empty()) return workspace.path;
    const Level& level = workspace.level();
    const fs::path art = level.art.path;
    if (!art.empty() && !is_sample(art)) return fs::path(art).replace_extension(".json");
    std::string name = level.name.empty() ? "Untitled" : level.name;
    std::ranges::replace(name, '/', '-');
    return name + ".json";
}

void LevelKeeper::watch(const Workspace& workspace) { seen_ = known_ = stamp_of(workspace.path); }

void LevelKeeper::save(Workspace& workspace, const fs::path& file) {
    if (is_picture_file(file)) throw InputError(file.string(), "this is a picture; choose another name for the level");
    workspace.document.commit();
    save_level(workspace.level(), file);
    workspace.document.mark_saved();
    workspace.path = fs::absolute(file).lexically_normal();
    watch(workspace);
    add_recent_file(workspace.path);
}

void LevelKeeper::reload(Workspace& workspace) {
    const std::optional<FileStamp> stamp = stamp_of(workspace.path);
    workspace.document.edit("Reload from disk", [&](Level& level) { level = load_level(workspace.path); });
    workspace.document.mark_saved();
    seen_ = known_ = stamp;
    show_message(workspace, "Reloaded " + workspace.path.filename().string() + ", which changed on disk.");
}

bool LevelKeeper::look_at_disk(Workspace& workspace) {
    const std::optional<FileStamp> stamp = stamp_of(workspace.path);
    if (std::exchange(seen_, stamp) == stamp) return false;
    if (stamp && !workspace.document.modified() && attempt(workspace, [&] { reload(workspace); })) return true;
    // The file no longer holds any state of this document.
    workspace.document.mark_unsaved();
    if (!stamp) show_message(workspace, workspace.path.string() + " has gone. Save to write it again.", Tone::warning);
    return true;
}

bool LevelKeeper::in_conflict(const Workspace& workspace) const {
    const std::optional<FileStamp> stamp = stamp_of(workspace.path);
    return stamp && stamp != known_;
}

}  // namespace trackwright
