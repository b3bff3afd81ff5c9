#include "editor/files/known_files.h"
#include "editor/ui/canvas/messages.h"
#include "editor/ui/shell/actions.h"
#include "editor/ui/shell/file_flow.h"
#include "editor/ui/shell/shell.h"
#include "editor/ui/widgets/widgets.h"
#include "runtime/base/input_error.h"
#include "runtime/level/level_file.h"
#include "tracer/picture/image_file.h"
#include "tracer/picture/resize.h"

namespace trackwright {
namespace fs = std::filesystem;
namespace {

constexpr int samples_across = 5;
constexpr int thumbnail_px = 480;

struct Sample {
    fs::path file;
    std::string name;  ///< Empty when the file is not a level.
    Image thumbnail;
    Texture texture;
};

Sample read_sample(const fs::path& file) {
    Sample sample{file};
    try {
        const Level level = load_level(file);
        sample.name = level.name;
        sample.thumbnail = shrunk_to_fit(load_image(level.art.path), thumbnail_px);
    } catch (const InputError&) {
        return sample;  // A campaign, or a level without art.
    }
    return sample;
}

/// As a copy, so that saving never changes the sample.
void open_sample(Editor& editor, const fs::path& file) { replace_level(editor, {load_level(file)}); }

bool start_card(const char* glyph, std::string_view title, std::string_view text, float width, bool main) {
    const bool clicked = hit_area(title, {width, dp(104)});
    const ImU32 ink = main ? colour::accent : colour::muted;
    fill_item(main ? colour::with_opacity(colour::accent, 0.1) : colour::panel, 12);
    highlight_item(false, 12);
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddRect(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(),
                 main ? colour::with_opacity(ink, 0.55) : colour::line, dp(12));
    draw_text(list, item_point(0.5, 0.38), with_icon(glyph, title), main ? ink : colour::text, Font::heading,
              {0.5, 0.5});
    draw_text(list, item_point(0.5, 0.66), elided(text, width - dp(16)), colour::muted, Font::body, {0.5, 0.5});
    return clicked;
}

bool sample_card(const Sample& sample, float width) {
    const Vec2 picture{width, std::round(width * 0.62)};
    const bool clicked = hit_area(sample.file.string(), im(picture + Vec2{0, dp(30)}));
    fill_item(ImGui::IsItemHovered() ? colour::field : colour::panel, 9);
    ImDrawList& list = *ImGui::GetWindowDrawList();
    if (sample.texture) {
        const Vec2 size = vec(sample.texture.size());
        const double scale = std::max(picture.x / size.x, picture.y / size.y);
        const Vec2 half = Vec2{picture.x / size.x, picture.y / size.y} / (2 * scale);
        list.AddImageRounded(sample.texture.id(), ImGui::GetItemRectMin(), im(item_point(0, 0) + picture),
                             im(Vec2{0.5, 0.5} - half), im(Vec2{0.5, 0.5} + half), colour::white, dp(9),
                             ImDrawFlags_RoundCornersTop);
    }
    draw_text(list, item_point(0, 1) + vec(dp(10, -15)), elided(sample.name, width - dp(20)), colour::text, Font::body,
              {0, 0.5});
    return clicked;
}

class Welcome : public Panel {
    void draw(Editor& editor) override {
        load_samples();
        const Box whole{vec(ImGui::GetWindowPos()), vec(ImGui::GetWindowSize())};
        ImGui::GetWindowDrawList()->AddRectFilled(im(whole.at), im(whole.end()), colour::backdrop);
        const double width = std::min<double>(dp(recent_.empty() ? 920 : 1200), whole.size.x - dp(48));
        const double side = recent_.empty() ? 0 : dp(280);
        const double top = std::max<double>(dp(20), std::round((whole.size.y - dp(540)) / 2.4));
        const Vec2 corner = whole.at + Vec2{std::round((whole.size.x - width) / 2), top};
        ImGui::SetCursorScreenPos(im(corner));
        begin_child("start", im({width - side, 0}));
        draw_start(editor);
        draw_samples(editor);
        draw_messages(editor, {corner.x + (width - side) / 2, whole.end().y - dp(20)}, width - side);
        ImGui::EndChild();
        if (recent_.empty()) return;
        region("recent", {corner + Vec2{width - side + dp(28), dp(84)}, {side - dp(28), whole.size.y - top - dp(84)}},
               [&] { draw_recent(editor); });
    }

    /// One at a time, so that each shows as soon as it can.
    void load_samples() {
        if (std::optional<Sample> sample = loading_.take(); sample && !sample->name.empty()) {
            if (sample->thumbnail.width > 0) sample->texture = Texture(sample->thumbnail);
            samples_.push_back(std::move(*sample));
        }
        if (loading_.busy() || next_file_ == files_.size()) return;
        loading_.start([file = files_[next_file_++]](Progress&) { return read_sample(file); });
    }

    static void draw_start(Editor& editor) {
        label("Trackwright", colour::text, Font::title);
        label("From a map picture to a playable tower-defence level.", colour::muted);
        ImGui::Dummy(dp(0, 8));
        const float first = std::round(ImGui::GetContentRegionAvail().x * 0.62F);
        if (start_card(icon::picture, "Drop a map picture here", "or click to open a picture or a level", first,
                       true)) {
            run_action(editor, action_named("Open…"));
        }
        ImGui::SameLine(0, dp(12));
        if (start_card(icon::pen, "Start blank", "Draw a route, and have it painted", ImGui::GetContentRegionAvail().x,
                       false)) {
            run_action(editor, action_named("New blank level…"));
        }
    }

    void draw_samples(Editor& editor) const {
        if (samples_.empty()) return;
        ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, dp(12, 10));
        section("Samples");
        const float width = shared_width(samples_across);
        for (std::size_t i = 0; i < samples_.size(); ++i) {
            if (i % samples_across != 0) ImGui::SameLine();
            if (sample_card(samples_[i], width))
                later(editor, [file = samples_[i].file](Editor& in) { open_sample(in, file); });
        }
        ImGui::PopStyleVar();
    }

    void draw_recent(Editor& editor) const {
        section("Recent");
        ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, dp(6, 2));
        for (const fs::path& file : recent_) {
            ImGui::PushID(file.c_str());
            if (list_item(file.stem().string(), false, icon::map, file.parent_path().filename().string()))
                open_file(editor, file);
            tooltip(short_path(file));
            ImGui::PopID();
        }
        ImGui::PopStyleVar();
    }

    std::vector<fs::path> recent_ = recent_files();
    std::vector<fs::path> files_ = sample_files();
    std::size_t next_file_ = 0;
    std::vector<Sample> samples_;
    Background<Sample> loading_;
};

}  // namespace

std::unique_ptr<Panel> make_welcome() { return std::make_unique<Welcome>(); }

}  // namespace trackwright
