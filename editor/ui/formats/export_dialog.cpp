#include "editor/formats/export/delivery.h"
#include "editor/ui/dialogs/dialog.h"
#include "editor/ui/formats/format_dialogs.h"
#include "editor/ui/formats/format_fields.h"
#include "editor/ui/shell/shell.h"
#include "editor/ui/widgets/fields.h"
#include "runtime/base/text.h"
#include "runtime/level/level_fields.h"
#include "tracer/picture/image_file.h"

namespace trackwright {
namespace fs = std::filesystem;
namespace {

constexpr std::size_t preview_bytes = 20'000;

struct Preview {
    std::optional<ExportSettings> of;
    std::string text;
    Texture mask;
    std::string fault;
    bool copied = false;
};

struct ExportDialog {
    ExportSettings settings;
    bool approved = false;  ///< Until then, the path is only the level's wish, and the user chooses one.
    Preview preview;
    bool done = false;
};

std::vector<Message> messages_of(const ExportReport& report) {
    std::vector<Message> messages;
    messages.reserve(report.notes.size() + 1);
    for (const std::string& note : report.notes) messages.push_back({note, Tone::warning});
    if (report.files.empty()) return messages;
    const std::string others =
        report.files.size() > 1 ? " and " + counted(std::ssize(report.files) - 1, "other file") : "";
    messages.push_back({"Exported " + report.files.front().filename().string() + others, Tone::good});
    return messages;
}

void show_all(Editor& editor, const std::vector<Message>& messages) {
    for (const Message& message : messages) show_message(editor, message.text, message.tone);
}

void store(Editor& editor, const ExportSettings& settings) {
    editor.document.edit("Set export", [&](Level& level) { level = with_export(std::move(level), settings); });
}

void write_export(Editor& editor, const std::shared_ptr<ExportDialog>& dialog, const fs::path& file,
                  Replacing replacing) {
    ExportSettings settings = dialog->settings;
    settings.path = file;
    editor.shell->exporting.wait();  // Both may write one file.
    try {
        show_all(editor, messages_of(export_level(editor.level(), editor.path, settings, replacing)));
        store(editor, settings);
        dialog->done = true;
        redraw_in();
    } catch (const FileInTheWay& error) {
        ask(editor, "Replace what is there?", std::string(error.what()) + ".",
            {{"Replace", [=](Editor& in) { write_export(in, dialog, file, Replacing::any_file); }}, {"Cancel"}});
    } catch (const InputError& error) {
        ask(editor, "Not exported", error.what(), {{"Close"}});
    }
}

void choose_and_write(Editor& editor, const std::shared_ptr<ExportDialog>& dialog) {
    const std::string extension(export_format(dialog->settings.format).extension);
    const std::string stem = editor.path.empty() ? "level" : editor.path.stem().string();
    const fs::path fresh = editor.path.parent_path() / (stem + "_export" + extension);
    const fs::path start = dialog->approved ? fs::path(dialog->settings.path) : fresh;
    // The export asks for itself, as only it knows all the files that it writes and which of them are its own.
    choose_file(
        editor,
        {.title = "Export to", .extensions = {extension}, .saving = true, .start = start, .asks_to_replace = false},
        [dialog](Editor& in, const fs::path& file) { write_export(in, dialog, file, Replacing::only_our_own); });
}

void take_settings(const Editor& editor, ExportDialog& dialog, const ExportSettings& settings) {
    dialog.settings = settings;
    dialog.approved = !editor.path.empty() && is_approved(editor.path, settings);
}

void format_field(const Editor& editor, ExportDialog& dialog) {
    std::vector<std::string_view> summaries;
    std::size_t index = export_formats().size();
    for (const ExportFormat& format : export_formats()) {
        if (format.name == dialog.settings.format) index = summaries.size();
        summaries.push_back(format.summary);
    }
    row("Format");
    if (!choice_field("format", index, summaries).changed) return;
    ExportSettings settings = dialog.settings;
    settings.format = export_formats()[index].name;
    settings.path.clear();
    settings.on_save = false;
    const auto stored = std::ranges::find(editor.level().exports, settings.format, &ExportSettings::format);
    take_settings(editor, dialog, stored == editor.level().exports.end() ? settings : *stored);
}

void point_fields(ExportSettings& settings, ExportShape shape) {
    const Record record = record_of(settings);
    const auto number = [&](const char* title, const char* key, double& value) {
        row(title, field_info(record, key));
        number_field(key, value, field_info(record, key));
    };
    if (shape == ExportShape::points && settings.spacing_px == 0)
        number("Tolerance", "tolerance_px", settings.tolerance_px);
    number("Even spacing", "spacing_px", settings.spacing_px);
    bool whole = settings.decimals == 0;
    row("Whole numbers");
    if (toggle_field("whole", whole).changed) settings.decimals = whole ? std::optional(0) : std::nullopt;
}

void stored_list(Editor& editor, ExportDialog& dialog) {
    const std::vector<ExportSettings>& exports = editor.level().exports;
    if (!exports.empty()) section("Saved with the level");
    for (std::size_t i = 0; i < exports.size(); ++i) {
        ImGui::PushID(static_cast<int>(i));
        if (icon_button(icon::trash, "Forget this export")) {
            later(editor, [i](Editor& in) {
                in.document.edit("Forget export", [i](Level& level) {
                    level.exports.erase(level.exports.begin() + static_cast<std::ptrdiff_t>(i));
                });
            });
        }
        ImGui::SameLine();
        const std::string name = exports[i].path.empty() ? "Copied" : fs::path(exports[i].path).filename().string();
        const bool shown = exports[i].path == dialog.settings.path && exports[i].format == dialog.settings.format;
        if (list_item(name, shown, exports[i].on_save ? icon::refresh : icon::file, exports[i].format)) {
            take_settings(editor, dialog, exports[i]);
        }
        ImGui::PopID();
    }
}

void draw_settings(Editor& editor, ExportDialog& dialog, ExportShape shape) {
    ExportSettings& settings = dialog.settings;
    format_field(editor, dialog);
    if (shape != ExportShape::none) size_fields(settings.coordinates);
    if (shape == ExportShape::points || shape == ExportShape::curves) {
        direction_fields(settings.coordinates);
        point_fields(settings, shape);
        route_field(settings.route, editor.level().routes);
    }
    ImGui::BeginDisabled(editor.path.empty());
    row("Export on save", {.help = "Write the file again each time that the level is saved."});
    if (toggle_field("on_save", settings.on_save).changed && dialog.approved) store(editor, settings);
    ImGui::EndDisabled();
    if (editor.path.empty()) paragraph("Save the level first, to export on each save.");
    if (dialog.approved) paragraph("Writes " + short_path(settings.path));
    if (!dialog.approved && !settings.path.empty()) {
        paragraph("The level names " + short_path(settings.path) + ". Choose that file yourself if it is right.",
                  colour::warning);
    }
    stored_list(editor, dialog);
}

Preview preview_of(const Level& level, const ExportSettings& settings) {
    Preview preview{settings};
    try {
        const ExportFormat& format = export_format(settings.format);
        if (format.is_text) preview.text = make_export({level, settings}).bytes;
        if (format.shape == ExportShape::mask) {
            const Coordinates small =
                level.art.width > level.art.height ? Coordinates{.width = 500} : Coordinates{.height = 500};
            preview.mask =
                Texture(decode_image(make_export({level, {.format = settings.format, .coordinates = small}}).bytes));
        }
    } catch (const InputError& error) {
        preview.fault = error.what();
    }
    return preview;
}

void draw_preview(const Preview& preview) {
    if (!preview.fault.empty()) {
        paragraph(preview.fault, colour::error);
    } else if (preview.mask) {
        map_preview(preview.mask, vec(preview.mask.size()));
    } else if (preview.text.empty()) {
        empty_state(icon::globe, "This format has no preview.");
    } else {
        const UseFont font(Font::small);
        paragraph(std::string_view(preview.text).substr(0, preview_bytes), colour::text);
        if (preview.text.size() > preview_bytes) paragraph("The preview stops here. Copy and Export give all of it.");
    }
}

bool draw(Editor& editor, const std::shared_ptr<ExportDialog>& dialog) {
    Preview& preview = dialog->preview;
    if (preview.of != dialog->settings) preview = preview_of(editor.level(), dialog->settings);
    const auto format = std::ranges::find(export_formats(), dialog->settings.format, &ExportFormat::name);
    const ExportShape shape = format == export_formats().end() ? ExportShape::none : format->shape;
    settings_and_preview([&] { draw_settings(editor, *dialog, shape); }, [&] { draw_preview(preview); });
    if (preview.of != dialog->settings) redraw_in();

    std::vector<std::string> labels{"Close"};
    if (!preview.text.empty()) labels.emplace_back(preview.copied ? "Copied" : "Copy");
    if (dialog->approved) labels.emplace_back("Export as…");
    labels.emplace_back(dialog->approved ? "Export" : "Export…");
    const int index = dialog_buttons(labels, preview.fault.empty());
    const std::string pressed = index < 0 ? "" : labels[static_cast<std::size_t>(index)];
    if (pressed.starts_with("Cop")) {
        ImGui::SetClipboardText(preview.text.c_str());
        preview.copied = true;
        if (dialog->settings.path.empty()) store(editor, dialog->settings);
    } else if (pressed == "Export") {
        later(editor,
              [dialog](Editor& in) { write_export(in, dialog, dialog->settings.path, Replacing::only_our_own); });
    } else if (pressed.starts_with("Export")) {
        later(editor, [dialog](Editor& in) { choose_and_write(in, dialog); });
    }
    return pressed != "Close" && !dialog->done;
}

}  // namespace

void open_export_dialog(Editor& editor) {
    const auto dialog = std::make_shared<ExportDialog>();
    if (!editor.level().exports.empty()) take_settings(editor, *dialog, editor.level().exports.back());
    open_dialog(editor, {"Export", {1000, 660}, [dialog](Editor& in) { return draw(in, dialog); }});
}

void export_after_save(Editor& editor) {
    if (std::ranges::none_of(editor.level().exports, &ExportSettings::on_save)) return;
    editor.shell->exporting.start([level = editor.document.snapshot(), file = editor.path](Progress&) {
        const Repeats repeats = repeat_exports(*level, file);
        std::vector<Message> messages = messages_of(repeats.report);
        for (const std::string& failure : repeats.failures) messages.push_back({failure, Tone::warning});
        return messages;
    });
}

void report_exports(Editor& editor) {
    if (const auto messages = editor.shell->exporting.take()) show_all(editor, *messages);
}

}  // namespace trackwright
