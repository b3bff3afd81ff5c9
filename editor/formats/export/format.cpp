#include "editor/formats/export/format.h"

#include "editor/formats/coordinates.h"
#include "editor/formats/web/web_page.h"
#include "editor/formats/writers/writers.h"
#include "runtime/base/input_error.h"
#include "runtime/base/text.h"

namespace trackwright {

std::span<const ExportFormat> export_formats() {
    using enum ExportShape;
    static constexpr ExportFormat formats[] = {
        {"json", "JSON (Unity and others)", ".json", points, write_json},
        {"csv", "CSV of points", ".csv", points, write_csv},
        {"svg", "SVG paths", ".svg", curves, write_svg},
        {"tmx", "Tiled map (TMX)", ".tmx", points, write_tmx},
        {"tmj", "Tiled map (JSON)", ".tmj", points, write_tmj},
        {"godot4", "Godot 4 scene", ".tscn", curves, write_godot4},
        {"godot3", "Godot 3 scene", ".tscn", curves, write_godot3},
        {"phaser", "Phaser 3 path", ".json", curves, write_phaser},
        {"scratch", "Scratch lists", ".txt", points, write_scratch},
        {"png", "Buildable mask (PNG)", ".png", mask, write_mask, false},
        {"python", "Python list", ".py", points, write_python},
        {"javascript", "JavaScript array", ".js", points, write_javascript},
        {"csharp", "C# array", ".cs", points, write_csharp},
        {"java", "Java array", ".java", points, write_java},
        {"cpp", "C++ array", ".h", points, write_cpp},
        {"lua", "Lua table", ".lua", points, write_lua},
        {"waves", "CSV of waves", ".csv", none, write_waves},
        {"web", "Web page that plays it", ".html", none, write_web, false, write_web_campaign},
    };
    return formats;
}

const ExportFormat& export_format(std::string_view name) {
    std::vector<std::string_view> names;
    for (const ExportFormat& format : export_formats()) {
        if (format.name == name) return format;
        names.push_back(format.name);
    }
    throw InputError("unknown format " + in_quotes(name) + suggestion(name, names));
}

Exported make_export(const ExportJob& job) {
    check_settings(job.settings);
    return export_format(job.settings.format).write(job);
}

}  // namespace trackwright
