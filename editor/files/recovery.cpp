#include "editor/files/recovery.h"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <algorithm>
#include <chrono>
#include <utility>

#include "runtime/base/files.h"
#include "runtime/base/input_error.h"
#include "runtime/fields/json_text.h"
#include "runtime/level/level_file.h"

namespace trackwright {
namespace fs = std::filesystem;
namespace {

constexpr std::string_view note_format = "trackwright-recovery";
constexpr int note_version = 1;

struct Note {
    std::string name;
    std::string origin;
};

Record record_of(Note& note) { return {{{"name", &note.name}, {"origin", &note.origin}}}; }

fs::path recovery_folder() { return user_data_folder() / "recovery"; }
fs::path note_beside(fs::path copy) { return copy.replace_extension(".note"); }

class FileLock {
public:
    explicit FileLock(const fs::path& file) : descriptor_(open(file.c_str(), O_RDONLY | O_CLOEXEC)) {
        held_ = descriptor_ >= 0 && flock(descriptor_, LOCK_EX | LOCK_NB) == 0;
    }
    FileLock(const FileLock&) = delete;
    FileLock& operator=(const FileLock&) = delete;
    ~FileLock() {
        if (descriptor_ >= 0) close(descriptor_);
    }
    bool held() const { return held_; }

private:
    int descriptor_;
    bool held_ = false;
};

}  // namespace

std::vector<Rescue> find_rescues() {
    std::vector<Rescue> rescues;
    std::error_code no_folder;
    for (const fs::directory_entry& entry : fs::directory_iterator(recovery_folder(), no_folder)) {
        const fs::path& copy = entry.path();
        if (copy.extension() != ".json" || !FileLock(note_beside(copy)).held()) continue;
        Note note;
        try {
            read_versioned_text(read_file(note_beside(copy)), note_format, note_version, &note);
        } catch (const InputError&) {
            note = {.name = copy.filename().string()};  // The copy is what matters.
        }
        rescues.push_back({copy, note.origin, note.name});
    }
    std::ranges::sort(rescues, std::greater{}, &Rescue::copy);
    return rescues;
}

void discard_rescue(const Rescue& rescue) {
    std::error_code ignored;
    fs::remove(rescue.copy, ignored);
    fs::remove(note_beside(rescue.copy), ignored);
}

/// Only the writing thread touches these.
struct RecoveryWriter::Files {
    fs::path copy;
    std::optional<FileLock> lock;

    void write(const Level& level, const fs::path& origin) {
        if (!lock) {
            Note note{level.name, origin.string()};
            write_file(note_beside(copy), versioned_text(note_format, note_version, &note));
            lock.emplace(note_beside(copy));
        }
        write_file(copy, level_text(level, folder_of(copy)));
    }

    void remove() {
        discard_rescue({copy});
        lock.reset();
    }
};

RecoveryWriter::RecoveryWriter() : files_(std::make_shared<Files>()) {
    const auto now = std::chrono::system_clock::now().time_since_epoch().count();
    files_->copy = recovery_folder() / (std::to_string(now) + "-" + std::to_string(getpid()) + ".json");
}

void RecoveryWriter::update(Workspace& workspace) {
    try {
        if (writing_.take()) failing_ = false;
    } catch (const InputError& error) {
        const std::string text = std::string("No recovery copy can be kept, so save often. ") + error.what();
        if (!std::exchange(failing_, true)) show_message(workspace, text, Tone::error);
    }
    const Document& document = workspace.document;
    const Revision wanted = document.modified() ? document.revision() : 0;
    if (document.previewing() || std::exchange(written_, wanted) == wanted) return;
    writing_.start([files = files_, wanted, level = document.snapshot(), origin = workspace.path](Progress&) {
        wanted == 0 ? files->remove() : files->write(*level, origin);
        return true;
    });
}

bool RecoveryWriter::flush(Workspace& workspace) {
    workspace.document.commit();
    update(workspace);
    writing_.wait();
    update(workspace);
    return !failing_;
}

void RecoveryWriter::discard() {
    if (written_ == 0 && !writing_.busy()) return;
    written_ = 0;
    writing_.start([files = files_](Progress&) {
        files->remove();
        return true;
    });
    writing_.wait();
}

}  // namespace trackwright
