#include "editor/ui/platform/imgui_versions.h"

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>
#include <imgui_impl_opengl3.h>

#include <array>
#include <utility>

namespace trackwright {
namespace {

/// Those that text fields use.
constexpr std::array<std::pair<int, ImGuiKey>, 18> editing_keys{{{GLFW_KEY_TAB, ImGuiKey_Tab},
                                                                 {GLFW_KEY_LEFT, ImGuiKey_LeftArrow},
                                                                 {GLFW_KEY_RIGHT, ImGuiKey_RightArrow},
                                                                 {GLFW_KEY_UP, ImGuiKey_UpArrow},
                                                                 {GLFW_KEY_DOWN, ImGuiKey_DownArrow},
                                                                 {GLFW_KEY_HOME, ImGuiKey_Home},
                                                                 {GLFW_KEY_END, ImGuiKey_End},
                                                                 {GLFW_KEY_INSERT, ImGuiKey_Insert},
                                                                 {GLFW_KEY_DELETE, ImGuiKey_Delete},
                                                                 {GLFW_KEY_BACKSPACE, ImGuiKey_Backspace},
                                                                 {GLFW_KEY_ENTER, ImGuiKey_Enter},
                                                                 {GLFW_KEY_ESCAPE, ImGuiKey_Escape},
                                                                 {GLFW_KEY_A, ImGuiKey_A},
                                                                 {GLFW_KEY_C, ImGuiKey_C},
                                                                 {GLFW_KEY_V, ImGuiKey_V},
                                                                 {GLFW_KEY_X, ImGuiKey_X},
                                                                 {GLFW_KEY_Y, ImGuiKey_Y},
                                                                 {GLFW_KEY_Z, ImGuiKey_Z}}};

}  // namespace

bool begin_child(const char* id, ImVec2 size, bool padded, ImGuiWindowFlags flags) {
#if IMGUI_VERSION_NUM >= 19000
    return ImGui::BeginChild(id, size, padded ? ImGuiChildFlags_AlwaysUseWindowPadding : 0, flags);
#else
    return ImGui::BeginChild(id, size, false, flags | (padded ? ImGuiWindowFlags_AlwaysUseWindowPadding : 0));
#endif
}

void allow_overlap_next() {
#if IMGUI_VERSION_NUM >= 18970
    ImGui::SetNextItemAllowOverlap();
#endif
}

void allow_overlap_last() {
#if IMGUI_VERSION_NUM < 18970
    ImGui::SetItemAllowOverlap();
#endif
}

ImTextureID texture_id(unsigned gl_name) {
    // A pointer in older versions and a number in newer ones, which only a C cast suits both of.
    return (ImTextureID)(static_cast<intptr_t>(gl_name));  // NOLINT(performance-no-int-to-ptr)
}

ImFont* add_font(std::string_view bytes, float size, const ImWchar* ranges, bool merged, float drop) {
    ImFontConfig config;
    config.FontDataOwnedByAtlas = false;
    config.MergeMode = merged;
    config.GlyphOffset.y = drop;
    config.OversampleH = merged || size > 24 ? 1 : 2;
    config.RasterizerMultiply = 1.15F;  // Light text on a dark ground looks thin without it.
    return ImGui::GetIO().Fonts->AddFontFromMemoryTTF(const_cast<char*>(bytes.data()), static_cast<int>(bytes.size()),
                                                      size, &config, ranges);
}

#if IMGUI_VERSION_NUM >= 19200

void push_font(ImFont* font, float size) { ImGui::PushFont(font, size); }
const ImFontGlyph& find_glyph(ImFont* font, float size, ImWchar letter) {
    return *font->GetFontBaked(size)->FindGlyph(letter);
}
void clear_fonts() { ImGui::GetIO().Fonts->ClearFonts(); }
void bake_fonts() {}
void upload_fonts() {}

#else

void push_font(ImFont* font, float /*size*/) { ImGui::PushFont(font); }
const ImFontGlyph& find_glyph(ImFont* font, float /*size*/, ImWchar letter) { return *font->FindGlyph(letter); }
void clear_fonts() { ImGui::GetIO().Fonts->Clear(); }
void bake_fonts() { ImGui::GetIO().Fonts->Build(); }
// The backend makes its shaders and the fonts' texture again at the next frame.
void upload_fonts() { ImGui_ImplOpenGL3_DestroyDeviceObjects(); }

#endif

void set_up_input(const char* (*get_clipboard)(), void (*set_clipboard)(const char*)) {
    static const auto get = get_clipboard;
    static const auto set = set_clipboard;
#if IMGUI_VERSION_NUM >= 19110
    ImGui::GetPlatformIO().Platform_GetClipboardTextFn = [](ImGuiContext*) { return get(); };
    ImGui::GetPlatformIO().Platform_SetClipboardTextFn = [](ImGuiContext*, const char* text) { set(text); };
#else
    ImGui::GetIO().GetClipboardTextFn = [](void*) { return get(); };
    ImGui::GetIO().SetClipboardTextFn = [](void*, const char* text) { set(text); };
#endif
#if IMGUI_VERSION_NUM >= 18700
    ImGui::GetIO().ConfigInputTrickleEventQueue = false;  // Our own queue does that.
#else
    for (const auto& [ours, theirs] : editing_keys) ImGui::GetIO().KeyMap[theirs] = ours;
#endif
}

#if IMGUI_VERSION_NUM >= 18900

void feed_key(int key, bool down) {
    for (const auto& [ours, theirs] : editing_keys) {
        if (ours == key) ImGui::GetIO().AddKeyEvent(theirs, down);
    }
}

void feed_modifiers(int modifiers) {
    ImGui::GetIO().AddKeyEvent(ImGuiMod_Ctrl, (modifiers & GLFW_MOD_CONTROL) != 0);
    ImGui::GetIO().AddKeyEvent(ImGuiMod_Shift, (modifiers & GLFW_MOD_SHIFT) != 0);
    ImGui::GetIO().AddKeyEvent(ImGuiMod_Alt, (modifiers & GLFW_MOD_ALT) != 0);
}

void feed_pointer(ImVec2 at) { ImGui::GetIO().AddMousePosEvent(at.x, at.y); }
void feed_button(int button, bool down) { ImGui::GetIO().AddMouseButtonEvent(button, down); }
void feed_wheel(ImVec2 turn) { ImGui::GetIO().AddMouseWheelEvent(turn.x, turn.y); }

#else

void feed_key(int key, bool down) {
    if (key >= 0) ImGui::GetIO().KeysDown[key] = down;
}

void feed_modifiers(int modifiers) {
    ImGui::GetIO().KeyCtrl = (modifiers & GLFW_MOD_CONTROL) != 0;
    ImGui::GetIO().KeyShift = (modifiers & GLFW_MOD_SHIFT) != 0;
    ImGui::GetIO().KeyAlt = (modifiers & GLFW_MOD_ALT) != 0;
}

void feed_pointer(ImVec2 at) { ImGui::GetIO().MousePos = at; }
void feed_button(int button, bool down) { ImGui::GetIO().MouseDown[button] = down; }

void feed_wheel(ImVec2 turn) {
    ImGui::GetIO().MouseWheelH += turn.x;
    ImGui::GetIO().MouseWheel += turn.y;
}

#endif

}  // namespace trackwright
