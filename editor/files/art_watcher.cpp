#include "editor/files/art_watcher.h"

#include "runtime/base/input_error.h"
#include "tracer/picture/image_file.h"
#include "tracer/picture/resize.h"

namespace trackwright {

void ArtWatcher::adopt(Workspace& workspace, std::shared_ptr<const Image> art) {
    loading_.cancel();
    wanted_ = workspace.document.committed().art;
    stamp_ = stamp_of(wanted_.path);
    failure.clear();
    other_size.reset();
    repainted = false;
    workspace.art = std::move(art);
}

void ArtWatcher::load() {
    stamp_ = stamp_of(wanted_.path);
    loading_.start([wanted = wanted_](Progress&) {
        Image image = load_image(wanted.path);
        const Vec2 file_size = Art{.width = image.width, .height = image.height}.size();
        if (file_size != wanted.size()) {
            naming(wanted.path, [&] { check_picture_size(wanted.width, wanted.height); });
            image = resized(image, wanted.width, wanted.height);
        }
        return Loaded{std::make_shared<const Image>(std::move(image)), file_size};
    });
}

void ArtWatcher::update(Workspace& workspace) {
    if (workspace.document.committed().art != wanted_) {
        adopt(workspace, nullptr);
        if (!wanted_.path.empty()) load();
    }
    try {
        const std::optional<Loaded> loaded = loading_.take();
        if (!loaded) return;
        failure.clear();
        other_size = loaded->file_size == wanted_.size() ? std::nullopt : std::optional(loaded->file_size);
        if (workspace.art && *workspace.art == *loaded->image) return;
        repainted = workspace.art != nullptr;
        workspace.art = loaded->image;
    } catch (const InputError& error) {
        // A file that is half written leaves the old picture up. Its next change is tried again.
        if (!workspace.art || !stamp_) failure = error.what();
    }
}

bool ArtWatcher::look_at_disk() {
    if (wanted_.path.empty() || stamp_of(wanted_.path) == stamp_) return false;
    load();
    return true;
}

}  // namespace trackwright
