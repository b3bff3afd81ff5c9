// The table of export formats. A writer only makes bytes: where they may go is decided in delivery.h.
#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "runtime/level/level.h"

namespace trackwright {

struct ExportJob {
    const Level& level;
    const ExportSettings& settings;
    /// The output's name without folder and extension. Empty for printing or copying: then there is no art.
    std::string stem;
};

/// Goes beside the main file. Its name never holds anything from the level.
struct SideFile {
    std::string suffix;  ///< After the job's stem, such as "_art.png".
    std::string bytes;
};

struct Exported {
    std::string bytes;
    std::vector<SideFile> side_files;
    std::vector<std::string> notes;  ///< For the user, such as that the art is missing.
};

/// Which of the settings matter.
enum class ExportShape {
    points,  ///< All.
    curves,  ///< Not the tolerance and the spacing, unless a spacing is set.
    mask,    ///< Only the units and the size.
    none,
};

struct ExportFormat {
    std::string_view name;
    std::string_view summary;
    std::string_view extension;  ///< With its dot.
    ExportShape shape = ExportShape::points;
    /// Throws InputError when the level cannot be written so.
    Exported (*write)(const ExportJob& job) = nullptr;
    bool is_text = true;  ///< Fit to print, preview and copy.
    /// For a format that also takes a campaign file.
    Exported (*write_campaign)(const std::filesystem::path& campaign) = nullptr;
};

[[nodiscard]] std::span<const ExportFormat> export_formats();

/// Throws InputError, with the likely name, when there is none.
[[nodiscard]] const ExportFormat& export_format(std::string_view name);

/// Checks the settings and runs their format's writer. Throws InputError.
[[nodiscard]] Exported make_export(const ExportJob& job);

}  // namespace trackwright
