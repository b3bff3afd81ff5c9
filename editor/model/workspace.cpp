#include "editor/model/workspace.h"

#include "runtime/base/input_error.h"

namespace trackwright {

void show_message(Workspace& workspace, std::string text, Tone tone) {
    constexpr std::size_t most_shown = 3;
    std::vector<Message>& messages = workspace.messages;
    std::erase_if(messages, [&](const Message& old) { return old.text == text || old.tone == Tone::plain; });
    if (messages.size() >= most_shown) messages.erase(messages.begin());
    messages.push_back({std::move(text), tone});
}

bool attempt(Workspace& workspace, const std::function<void()>& action) {
    try {
        action();
        return true;
    } catch (const InputError& error) {
        show_message(workspace, error.what(), Tone::error);
    } catch (const std::filesystem::filesystem_error& error) {
        show_message(workspace, error.path1().string() + ": " + error.code().message(), Tone::error);
    }
    return false;
}

void trim_selection(Workspace& workspace) {
    const Level& level = workspace.level();
    Selection& selection = workspace.selection;
    const auto last_of = [](const auto& list) { return std::max<std::size_t>(list.size(), 1) - 1; };
    selection.route = std::min(selection.route, last_of(level.routes));
    selection.wave = std::min(selection.wave, last_of(level.waves));
    std::erase_if(selection.nodes, [&](NodeRef ref) {
        return ref.route >= level.routes.size() || ref.node >= level.routes[ref.route].nodes.size();
    });
}

const Route* selected_route(const Workspace& workspace) {
    const std::vector<Route>& routes = workspace.level().routes;
    return workspace.selection.route < routes.size() ? &routes[workspace.selection.route] : nullptr;
}

}  // namespace trackwright
