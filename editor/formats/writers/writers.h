// The writers that export/format.cpp lists. docs/formats.md describes what each makes.
#pragma once

#include "editor/formats/export/format.h"

namespace trackwright {

inline constexpr std::string_view json_export_format = "trackwright-export";
inline constexpr int json_export_version = 1;

Exported write_json(const ExportJob& job);
Exported write_phaser(const ExportJob& job);
Exported write_csv(const ExportJob& job);
Exported write_waves(const ExportJob& job);
Exported write_scratch(const ExportJob& job);
Exported write_svg(const ExportJob& job);
Exported write_tmx(const ExportJob& job);
Exported write_tmj(const ExportJob& job);
Exported write_godot4(const ExportJob& job);
Exported write_godot3(const ExportJob& job);
Exported write_mask(const ExportJob& job);
Exported write_python(const ExportJob& job);
Exported write_javascript(const ExportJob& job);
Exported write_csharp(const ExportJob& job);
Exported write_java(const ExportJob& job);
Exported write_cpp(const ExportJob& job);
Exported write_lua(const ExportJob& job);

}  // namespace trackwright
