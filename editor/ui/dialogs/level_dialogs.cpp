#include "editor/ui/dialogs/level_dialogs.h"

#include "editor/files/level_keeper.h"
#include "editor/ui/dialogs/dialog.h"
#include "editor/ui/platform/texture.h"
#include "editor/ui/shell/file_flow.h"
#include "editor/ui/widgets/fields.h"
#include "runtime/level/new_level.h"
#include "tracer/paint/paint.h"
#include "tracer/picture/image_file.h"

namespace trackwright {
namespace fs = std::filesystem;
namespace {

void keep_painting(Editor& editor, const std::shared_ptr<const Painting>& painting) {
    fs::path suggested = suggested_path(editor);
    suggested.replace_filename(suggested.stem().string() + (editor.level().art.path.empty() ? ".png" : "-painted.png"));
    choose_file(editor, {"Save the painted art", {".png", ".jpg", ".jpeg", ".webp"}, true, suggested},
                [painting](Editor& in, const fs::path& file) {
                    save_image(painting->image, file);
                    in.document.edit("Paint art",
                                     [&](Level& level) { level = with_painting(level, *painting, file.string()); });
                });
}

class PaintDialog {
public:
    bool draw(Editor& editor) {
        if (std::exchange(stale_, false)) {
            job_.start(
                [level = editor.document.snapshot(), options = options_](Progress&) { return paint(*level, options); });
        }
        if (!attempt(editor, [&] { take_painting(); })) return false;
        draw_options();
        draw_preview(editor.level().art.size());
        const int pressed = dialog_buttons({"Cancel", "Use this art…"}, painting_ && !job_.busy());
        if (pressed == 1) keep_painting(editor, painting_);
        return pressed < 0;
    }

private:
    void take_painting() {
        std::optional<Painting> done = job_.take();
        if (!done) return;
        painting_ = std::make_shared<const Painting>(std::move(*done));
        preview_ = Texture(painting_->image);
    }

    void draw_options() {
        const std::vector<std::string_view> themes = paint_themes();
        auto theme = static_cast<std::size_t>(std::ranges::find(themes, options_.theme) - themes.begin());
        ImGui::SetNextItemWidth(dp(150));
        stale_ |= choice_field("theme", theme, themes).changed;
        options_.theme = themes[theme];
        ImGui::SameLine();
        constexpr std::array<std::string_view, 3> amounts{"Bare", "Some scenery", "Plenty"};
        auto amount = static_cast<std::size_t>(options_.scenery);
        ImGui::SetNextItemWidth(dp(250));
        stale_ |= segmented_field("scenery", amount, amounts).changed;
        options_.scenery = static_cast<double>(amount);
        ImGui::SameLine();
        if (!button(with_icon(icon::refresh, "Shuffle"))) return;
        ++options_.seed;
        stale_ = true;
    }

    void draw_preview(Vec2 size) const {
        const Vec2 room = vec(ImGui::GetContentRegionAvail()) - Vec2{0, dialog_footer_height()};
        ImGui::Dummy(im(room));
        fill_item(colour::backdrop, 6);
        ImDrawList& list = *ImGui::GetWindowDrawList();
        const Vec2 half = size * std::min(room.x / size.x, room.y / size.y) / 2;
        const Vec2 middle = item_point(0.5, 0.5);
        const ImU32 tint = colour::with_opacity(colour::white, job_.busy() ? 0.3 : 1);
        if (preview_)
            list.AddImageRounded(preview_.id(), im(middle - half), im(middle + half), {0, 0}, {1, 1}, tint, dp(6));
        if (job_.busy()) draw_text(list, middle, "Painting…", colour::text, Font::heading, {0.5, 0.5});
    }

    PaintOptions options_;
    bool stale_ = true;
    std::shared_ptr<const Painting> painting_;
    Texture preview_;
    Background<Painting> job_;
};

}  // namespace

void open_blank_level_dialog(Editor& editor) {
    const auto draw = [art = Art{.width = 1280, .height = 832}](Editor& in) mutable {
        const FieldInfo info{.help = "Of the map.", .unit = "px", .min = 100, .max = 8192};
        paragraph("Draw the route with the pen. Trackwright can then paint art for it.");
        row("Width", info);
        number_field("width", art.width, info);
        row("Height", info);
        number_field("height", art.height, info);
        const int pressed = dialog_buttons({"Cancel", "Create"});
        if (pressed == 1) replace_level(in, {new_level(art, {})});
        return pressed < 0;
    };
    open_dialog(editor, {"New blank level", {400, 0}, draw});
}

void open_paint_dialog(Editor& editor) {
    open_dialog(editor, {"Paint art", {760, 600}, [dialog = std::make_shared<PaintDialog>()](Editor& in) {
                             return dialog->draw(in);
                         }});
}

void choose_art(Editor& editor) { choose_file(editor, {"Choose the level's picture", picture_extensions()}, link_art); }

void link_art(Editor& editor, const fs::path& file) {
    static_cast<void>(load_image(file));
    editor.document.edit("Change the picture",
                         [&](Level& level) { level.art.path = fs::absolute(file).lexically_normal().string(); });
}

}  // namespace trackwright
