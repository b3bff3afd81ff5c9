#include "editor/ui/editor.h"
#include "editor/ui/widgets/fields.h"

namespace trackwright {
namespace {

class LevelPanel : public Panel {
    void draw(Editor& editor) override {
        std::string name = editor.level().name;
        row("Name");
        apply(editor.document, text_field("name", name), "Rename the level", [&](Level& level) { level.name = name; });
    }
};

}  // namespace

std::unique_ptr<Panel> make_level_panel() { return std::make_unique<LevelPanel>(); }

}  // namespace trackwright
