#include <imgui_internal.h>
#include <imgui_stdlib.h>

#include "editor/files/level_keeper.h"
#include "editor/formats/plain_text.h"
#include "editor/ui/dialogs/dialog.h"
#include "editor/ui/platform/input_queue.h"
#include "editor/ui/platform/texture.h"
#include "editor/ui/widgets/widgets.h"
#include "runtime/base/input_error.h"
#include "runtime/base/text.h"
#include "tracer/picture/image_file.h"
#include "tracer/picture/resize.h"

namespace trackwright {
namespace fs = std::filesystem;
namespace {

using FileChosen = std::function<void(Editor&, const fs::path&)>;

bool is_folder(const fs::path& path) {
    std::error_code ignored;
    return fs::is_directory(path, ignored);
}

fs::path working_folder() {
    std::error_code error;
    const fs::path folder = fs::current_path(error);
    return error ? home_folder() : folder;
}

/// A picture's thumbnail, at the foot of the current window. It is read in the background.
class PicturePreview {
public:
    void draw(const fs::path& file) {
        if (std::exchange(file_, file) != file) {
            texture_ = {};
            reading_.start([file](Progress&) { return thumbnail_of(file); });
        }
        if (const std::optional<Image> image = reading_.take(); image && image->width > 0) texture_ = Texture(*image);
        const Vec2 room = vec(ImGui::GetContentRegionAvail());
        if (!texture_ || room.y <= 0) return;
        const Vec2 size = vec(texture_.size()) * std::min(room.x / texture_.size().x, room.y / texture_.size().y);
        const Vec2 corner = vec(ImGui::GetCursorScreenPos()) + Vec2{(room.x - size.x) / 2, room.y - size.y};
        ImGui::GetWindowDrawList()->AddImageRounded(texture_.id(), im(corner), im(corner + size), {0, 0}, {1, 1},
                                                    colour::white, dp(6));
    }

private:
    static Image thumbnail_of(const fs::path& file) {
        constexpr int thumbnail_px = 400;
        try {
            return file.empty() ? Image() : shrunk_to_fit(load_image(file), thumbnail_px);
        } catch (const InputError&) {
            return {};  // Choosing it gives the cause.
        }
    }

    fs::path file_;
    Texture texture_;
    Background<Image> reading_;
};

class FileDialog {
public:
    FileDialog(FileRequest request, FileChosen chosen, const fs::path& beside)
        : request_(std::move(request)), chosen_(std::move(chosen)), beside_(beside) {
        fs::path folder = typed_path(beside, request_.start.string());
        if (request_.saving && !is_folder(folder)) name_ = folder.filename().string();
        while (!is_folder(folder) && folder.has_relative_path()) folder = folder.parent_path();
        enter(folder);
    }

    bool draw(Editor& editor) {
        draw_path();
        const float height = -(dialog_footer_height() + ImGui::GetFrameHeightWithSpacing());
        begin_child("places", {dp(190), height});
        draw_places();
        preview_.draw(has_extension(name_, picture_extensions()) ? typed_path(folder_, name_) : fs::path());
        ImGui::EndChild();
        ImGui::SameLine();
        ImGui::PushStyleColor(ImGuiCol_ChildBg, colour::panel);
        ImGui::PushStyleVar(ImGuiStyleVar_ChildRounding, dp(6));
        ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, dp(6, 6));
        begin_child(("entries" + folder_.string()).c_str(), {0, height}, true);
        bool accepted = draw_entries();
        ImGui::EndChild();
        ImGui::PopStyleVar(2);
        ImGui::PopStyleColor();

        accepted |= draw_name();
        draw_text(*ImGui::GetWindowDrawList(), item_point(0, 1) + Vec2{0, dp(21)},
                  elided(complaint_, ImGui::GetItemRectSize().x - dp(190)), colour::error);
        const int pressed = dialog_buttons({"Cancel", request_.saving ? "Save" : "Open"}, !name_.empty());
        if (accepted || pressed == 1) accept(editor);
        return pressed != 0 && !*done_;
    }

private:
    void enter(const fs::path& folder) {
        try {
            entries_ = listing_ = list_folder(folder, request_.extensions);
            folder_ = folder;
            complaint_.clear();
        } catch (const InputError& error) {
            complaint_ = error.what();
        }
        if (!request_.saving) name_.clear();
        focus_name_ = true;
    }

    void draw_path() {
        if (icon_button(icon::arrow_up, "Enclosing folder")) enter(folder_.parent_path());
        ImGui::SameLine();
        ImGui::AlignTextToFramePadding();
        label(elided(short_path(folder_), ImGui::GetContentRegionAvail().x), colour::muted);
    }

    void draw_places() {
        const auto place = [&](const char* title, const char* glyph, const fs::path& folder) {
            if (is_folder(folder) && list_item(title, folder == folder_, glyph)) enter(folder);
        };
        place("Here", icon::marker, beside_);
        place("Home", icon::home, home_folder());
        for (const char* name : {"Desktop", "Documents", "Downloads", "Pictures"}) {
            place(name, icon::folder, home_folder() / name);
        }
        place("Computer", icon::table, "/");
    }

    void step_with_arrows() {
        const bool down = take_key_while_typing("Down");
        if ((!down && !take_key_while_typing("Up")) || entries_.empty()) return;
        const std::ptrdiff_t count = std::ssize(entries_);
        const std::ptrdiff_t now = std::ranges::find(entries_, name_, &FolderEntry::name) - entries_.begin();
        const std::ptrdiff_t next =
            down ? (now == count ? 0 : std::min(now + 1, count - 1)) : std::max<std::ptrdiff_t>(now - 1, 0);
        name_ = entries_[next].name;
        ImGui::SetScrollY(dp(28) * static_cast<float>(next) - ImGui::GetWindowHeight() / 2);
        ImGui::ClearActiveID();  // A field keeps its own copy of the text while it has the keyboard.
        focus_name_ = true;
        let_focus_settle();
    }

    void keep_matching_entries() {
        complaint_.clear();
        if (request_.saving) return;
        entries_ = listing_;
        if (name_.find('/') != std::string::npos) return;
        std::erase_if(entries_, [typed = folded(name_)](const FolderEntry& entry) {
            return folded(entry.name).find(typed) == std::string::npos;
        });
    }

    /// True when a file is double-clicked.
    bool draw_entries() {
        if (entries_.empty()) empty_state(icon::folder_open, "No folders or fitting files here");
        step_with_arrows();
        std::optional<FolderEntry> clicked;
        bool opened = false;
        ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, ImVec2{0, 0});
        ImGuiListClipper clipper;
        clipper.Begin(static_cast<int>(entries_.size()), dp(28));
        while (clipper.Step()) {
            for (int i = clipper.DisplayStart; i < clipper.DisplayEnd; ++i) {
                const FolderEntry& entry = entries_[i];
                const bool is_picture = has_extension(entry.name, picture_extensions());
                const char* glyph = entry.is_folder ? icon::folder : is_picture ? icon::picture : icon::file_text;
                list_item(entry.name, entry.name == name_, glyph, {}, entry.is_folder ? colour::accent : colour::muted);
                // A folder opens on the first click, so the second of a double click must not open what comes under it.
                const bool second = ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left);
                if (ImGui::IsItemClicked() && !second) clicked = entry;
                opened |= ImGui::IsItemClicked() && second && entry.name == name_;
            }
        }
        ImGui::PopStyleVar();
        if (clicked && clicked->is_folder) enter(folder_ / clicked->name);
        if (clicked && !clicked->is_folder) name_ = clicked->name;
        return opened;
    }

    bool draw_name() {
        if (focus_name_ && !ImGui::IsAnyMouseDown()) {
            ImGui::SetKeyboardFocusHere();
            focus_name_ = false;
        }
        ImGui::SetNextItemWidth(-FLT_MIN);
        const std::string before = name_;
        const bool entered =
            ImGui::InputTextWithHint("##name", "Type a name, or paste a path", &name_,
                                     ImGuiInputTextFlags_EnterReturnsTrue | ImGuiInputTextFlags_AutoSelectAll);
        if (name_ != before) keep_matching_entries();
        return entered;
    }

    void accept(Editor& editor) {
        let_focus_settle();
        fs::path file = typed_path(folder_, name_);
        if (is_folder(file)) {
            name_.clear();
            enter(file);
            return;
        }
        if (request_.saving && !has_extension(file, request_.extensions)) file += request_.extensions.front();
        const EditorTask finish = [chosen = chosen_, file, done = done_](Editor& in) {
            *done = true;
            chosen(in, file);
        };
        std::error_code ignored;
        const bool exists = fs::exists(file, ignored);
        if (exists && request_.saving && request_.asks_to_replace) {
            ask(editor, "Replace the file?", in_quotes(file.filename().string()) + " is already in that folder.",
                {{"Cancel"}, {"Replace", finish}});
        } else if (exists || request_.saving) {
            later(editor, finish);
        } else {
            complaint_ = file.filename().string() + ": no such file";
            focus_name_ = true;
        }
    }

    FileRequest request_;
    FileChosen chosen_;
    fs::path beside_;
    fs::path folder_;
    std::vector<FolderEntry> listing_;
    std::vector<FolderEntry> entries_;  ///< Those of the listing that hold what was typed.
    PicturePreview preview_;
    std::string name_;
    std::string complaint_;
    bool focus_name_ = true;
    std::shared_ptr<bool> done_ = std::make_shared<bool>(false);
};

}  // namespace

void choose_file(Editor& editor, FileRequest request, FileChosen chosen) {
    const fs::path known = suggested_path(editor).parent_path();
    const std::string title = request.title;
    const auto dialog =
        std::make_shared<FileDialog>(std::move(request), std::move(chosen), known.empty() ? working_folder() : known);
    open_dialog(editor, {title, {780, 560}, [dialog](Editor& in) { return dialog->draw(in); }});
}

}  // namespace trackwright
