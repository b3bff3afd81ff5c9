#include "editor/ui/canvas/canvas.h"

#include "editor/ui/canvas/messages.h"
#include "editor/ui/shell/shell.h"
#include "editor/ui/widgets/widgets.h"

namespace trackwright {

void draw_canvas(Editor& editor) {
    Canvas& canvas = editor.shell->canvas;
    View& view = editor.view;
    view.corner = vec(ImGui::GetWindowPos());
    view.size = vec(ImGui::GetWindowSize());
    view.density = display_density();
    if (view.fitted) view.fit({}, editor.level().art.size());
    if (canvas.uploaded != editor.art) canvas.art = editor.art ? Texture(*editor.art) : Texture();
    canvas.uploaded = editor.art;
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddRectFilled(im(view.corner), im(view.corner + view.size), colour::backdrop);
    if (canvas.art) list.AddImage(canvas.art.id(), im(view.origin), im(view.to_screen(editor.level().art.size())));
    for (const std::unique_ptr<Panel>& panel : editor.shell->panels) panel->draw_on_map(editor, list);
    draw_messages(editor, view.corner + Vec2{view.size.x / 2, view.size.y - dp(14)}, view.size.x);
}

}  // namespace trackwright
