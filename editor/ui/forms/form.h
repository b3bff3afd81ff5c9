// Forms made from the field descriptions. A form edits a copy, which `Draft` turns into undo steps.
#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "editor/ui/widgets/fields.h"

namespace trackwright {

/// Lasts one frame.
struct Form {
    Value root;          ///< Holds the names that fields refer to. Renaming and removing reach all of it.
    std::string reveal;  ///< A place to open and scroll to.
    std::function<void(const std::string& place)> on_path;                  ///< A file's name was clicked.
    std::function<void(const std::string& place, Vec2 at)> paint_portrait;  ///< On a record's card, if it has one.

    Change change;
    std::string edit_name;
    std::string refusal;
    std::function<void()> pending;  ///< Reshapes a list, so it waits until nothing points into that.

    void note(Change field, std::string name);
    void defer(std::string name, std::function<void()> edit);
    void run_pending();
};

/// The control alone, for a number, a text, a flag, a choice or a list of names.
void draw_control(Form& form, const Field& field, const std::string& place = "");
/// A labelled row, or a folding group of rows.
void draw_field(Form& form, const Field& field, const std::string& place);
void draw_record(Form& form, const Record& record, const std::string& place);
/// A folding card for each record of a list, with buttons to add, copy, move and remove them.
void draw_cards(Form& form, const Field& field, const std::string& place);

/// A copy of the document's level for a form to edit.
class Draft {
public:
    Level& of(const Document& document);
    Form form(const Document& document);
    void finish(Workspace& workspace, Form& form);

private:
    Level level_;
    Revision revision_ = 0;
};

}  // namespace trackwright
