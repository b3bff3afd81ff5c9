#include "editor/ui/shell/file_flow.h"

#include "editor/files/known_files.h"
#include "editor/model/playtest.h"
#include "editor/ui/formats/format_dialogs.h"
#include "editor/ui/forms/campaign_dialog.h"
#include "editor/ui/lab/runs.h"
#include "editor/ui/shell/shell.h"
#include "runtime/base/input_error.h"
#include "runtime/base/text.h"
#include "runtime/play/campaign.h"

namespace trackwright {
namespace fs = std::filesystem;
namespace {

void once_work_is_safe(Editor& editor, const EditorTask& proceed) {
    if (editor.has_level) editor.shell->toolbox->finish();
    editor.document.commit();
    if (!editor.has_level || !editor.document.modified()) {
        later(editor, proceed);
        return;
    }
    ask(editor, "Save your changes?", in_quotes(document_title(editor)) + " has changes that are not saved.",
        {{"Discard", proceed}, {"Cancel"}, {"Save", [proceed](Editor& in) { save_document(in, proceed); }}});
}

std::vector<std::string> drawing_extensions() { return {".tmx", ".tmj", ".tscn", ".tres", ".svg"}; }

void clear_level(Editor& editor) {
    Shell& shell = *editor.shell;
    shell.exporting.wait();
    shell.recovery.discard();
    shell.run_aside.reset();
    shell.panels.clear();
    shell.hovered_panel = nullptr;
    shell.canvas = {};
    shell.toolbox.reset();
    editor.playtest.reset();
    static_cast<Workspace&>(editor) = Workspace();
    editor.has_level = false;
    shell.keeper.watch(editor);
    shell.art_watcher.adopt(editor, nullptr);
}

void take_opening(Editor& editor, const Opening& opening) {
    clear_level(editor);
    Shell& shell = *editor.shell;
    editor.document = Document(opening.level, opening.saved);
    editor.path = opening.path;
    editor.has_level = true;
    shell.keeper.watch(editor);
    shell.toolbox.emplace(editor);
    shell.layout.sidebar_tab = {};
    for (const PanelEntry& entry : all_panels()) shell.panels.push_back(entry.make());
    if (!opening.path.empty()) add_recent_file(opening.path);
    if (!opening.untraced_art) return;
    shell.art_watcher.adopt(editor, opening.untraced_art);
    shell.toolbox->tracing.request_for_last_edit(editor);
}

void write_level(Editor& editor, const fs::path& file, const EditorTask& then) {
    if (!attempt(editor, [&] { editor.shell->keeper.save(editor, file); })) {
        editor.messages.back().text.insert(0, "Not saved. ");
        return;
    }
    std::erase_if(editor.messages, [](const Message& message) { return message.text.starts_with("Not saved. "); });
    show_message(editor, "Saved " + file.filename().string(), Tone::good);
    export_after_save(editor);
    if (then) then(editor);
}

std::optional<Replay> replay_in(const fs::path& file) {
    try {
        return load_replay(file);
    } catch (const InputError&) {
        return std::nullopt;
    }
}

void restore(Editor& editor, const Rescue& rescue) {
    replace_level(editor, read_opening(rescue), [rescue](Editor& in) {
        // The old copy goes only once this editor has one of its own.
        if (in.shell->recovery.flush(in)) discard_rescue(rescue);
        show_message(in, "Your unsaved work is back. Save it to keep it.", Tone::good);
    });
}

}  // namespace

void replace_level(Editor& editor, Opening opening, EditorTask then) {
    once_work_is_safe(editor, [opening = std::move(opening), then = std::move(then)](Editor& in) {
        // Answering "Save" may just have rewritten the very file that was read.
        const bool stale = opening.saved && !opening.path.empty() && opening.path == in.path;
        take_opening(in, stale ? read_opening(opening.path) : opening);
        if (then) then(in);
    });
}

void close_level(Editor& editor) { once_work_is_safe(editor, clear_level); }

void quit_editor(Editor& editor) {
    editor.shell->dialogs.clear();
    once_work_is_safe(editor, [](Editor& in) {
        in.shell->exporting.wait();
        in.shell->recovery.discard();
        in.shell->quitting = true;
    });
}

void open_any_file(Editor& editor, const fs::path& file) {
    if (has_extension(file, drawing_extensions())) return import_routes_from(editor, file);
    try {
        replace_level(editor, read_opening(file));
    } catch (const InputError&) {
        if (is_campaign_file(file)) return edit_campaign(editor, file);
        std::optional<Replay> replay = replay_in(file);
        if (!replay) throw;
        if (!editor.has_level) throw InputError(file.string(), "this is a replay; open its level first");
        watch_replay(editor, std::move(*replay));
    }
}

void choose_and_open(Editor& editor) {
    std::vector<std::string> extensions = picture_extensions();
    extensions.emplace_back(".json");
    std::ranges::copy(drawing_extensions(), std::back_inserter(extensions));
    choose_file(editor, {"Open a picture or a level", extensions}, open_file);
}

void save_document(Editor& editor, const EditorTask& then) {
    if (editor.path.empty()) {
        save_document_as(editor, then);
    } else if (editor.shell->keeper.in_conflict(editor)) {
        ask(editor, "The file has changed",
            "Another program has written " + in_quotes(document_title(editor)) + " since you opened it.",
            {{"Overwrite", [then](Editor& in) { write_level(in, in.path, then); }},
             {"Cancel"},
             {"Save as…", [then](Editor& in) { save_document_as(in, then); }}});
    } else {
        write_level(editor, editor.path, then);
    }
}

void save_document_as(Editor& editor, const EditorTask& then) {
    choose_file(editor, {"Save the level", {".json"}, true, suggested_path(editor)},
                [then](Editor& in, const fs::path& file) { write_level(in, file, then); });
}

void offer_rescue(Editor& editor) {
    const std::vector<Rescue> rescues = find_rescues();
    if (rescues.empty()) return;
    const auto own = std::ranges::find(rescues, editor.path, &Rescue::origin);
    const Rescue rescue = own != rescues.end() ? *own : rescues.front();
    const std::string name = rescue.origin.empty() ? rescue.name : short_path(rescue.origin);
    const std::optional<FileStamp> file = stamp_of(rescue.origin);
    const bool outdated = file && file->written > stamp_of(rescue.copy).value_or(*file).written;
    const auto discard = [rescue](Editor& in) {
        discard_rescue(rescue);
        offer_rescue(in);
    };
    ask(editor, "Restore unsaved work?",
        "Trackwright closed before your changes to " + name + " were saved. " +
            (outdated ? "That file has been saved since, so it may hold newer work. " : "") +
            "Restoring them changes no file until you save.",
        {{"Discard", discard}, {"Not now"}, {"Restore", [rescue](Editor& in) { restore(in, rescue); }}});
}

void take_dropped_file(Editor& editor, const fs::path& file) {
    Panel* panel = editor.shell->hovered_panel;
    if (panel == nullptr || !panel->take_file(editor, file)) open_file(editor, file);
}

}  // namespace trackwright
