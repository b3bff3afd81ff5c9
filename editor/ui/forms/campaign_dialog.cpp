#include "editor/ui/forms/campaign_dialog.h"

#include <memory>

#include "editor/forms/list_edits.h"
#include "editor/ui/dialogs/dialog.h"
#include "editor/ui/forms/form.h"
#include "runtime/fields/walk.h"
#include "runtime/level/level_file.h"
#include "runtime/play/campaign.h"

namespace trackwright {
namespace fs = std::filesystem;
namespace {

using SharedCampaign = std::shared_ptr<Campaign>;

void choose_level(Editor& editor, const SharedCampaign& campaign, std::size_t index) {
    choose_file(editor, {.title = "Choose a level", .extensions = {".json"}},
                [=](Editor& /*editor*/, const fs::path& file) {
                    const Level level = load_level(file);
                    if (index == campaign->levels.size()) campaign->levels.push_back({.name = level.name});
                    campaign->levels[index].path = fs::absolute(file).string();
                });
}

void draw_campaign(Editor& editor, const SharedCampaign& campaign) {
    const std::size_t count = campaign->levels.size();
    Form form{.root = campaign.get()};
    form.on_path = [&](const std::string& place) {
        choose_level(editor, campaign, index_in(place, "levels").value_or(0));
    };
    for (const Field& field : record_of(*campaign).fields) {
        if (field.key != "levels") {
            draw_field(form, field, std::string(field.key));
            continue;
        }
        section("Levels, in the order of play");
        draw_cards(form, field, "levels");
    }
    form.run_pending();
    if (campaign->levels.size() > count && campaign->levels.back().path.empty()) {
        campaign->levels.pop_back();  // It joins once its file is chosen.
        choose_level(editor, campaign, count);
    }
}

/// Each change is saved at once, since Escape closes a dialog without asking.
struct CampaignDialog {
    fs::path file;
    Campaign opened;
    Campaign saved;
    SharedCampaign campaign = std::make_shared<Campaign>(opened);

    bool operator()(Editor& editor) {
        begin_child("campaign", {0, -dialog_footer_height()});
        draw_campaign(editor, campaign);
        ImGui::EndChild();
        const int pressed = dialog_buttons({"Undo all changes", "Done"});
        if (pressed == 0) *campaign = opened;
        if (*campaign != saved && !campaign->levels.empty()) {
            attempt(editor, [&] { save_campaign(*campaign, file); });
            saved = *campaign;
        }
        return pressed != 1;
    }
};

void open_campaign(Editor& editor, const CampaignDialog& dialog) {
    open_dialog(editor, {"Campaign: " + dialog.file.filename().string(), {480, 520}, dialog});
}

}  // namespace

void edit_campaign(Editor& editor, const fs::path& file) {
    const Campaign campaign = load_campaign(file);
    open_campaign(editor, {file, campaign, campaign});
}

void campaign_buttons(Editor& editor) {
    const float width = shared_width(2);
    if (button("New…", ButtonLook::normal, width)) {
        choose_file(
            editor, {.title = "New campaign", .extensions = {".json"}, .saving = true},
            [](Editor& now, const fs::path& file) {
                Campaign campaign{.name = file.stem().string()};
                if (!now.path.empty())
                    campaign.levels.push_back({.name = now.level().name, .path = fs::absolute(now.path).string()});
                open_campaign(now, {file, campaign});
            });
    }
    ImGui::SameLine();
    if (button("Edit…", ButtonLook::normal, width))
        choose_file(editor, {.title = "Edit a campaign", .extensions = {".json"}}, edit_campaign);
}

}  // namespace trackwright
