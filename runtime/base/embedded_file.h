#pragma once

#include <span>
#include <string_view>

namespace trackwright {

/// A file compiled into the program by `embed_files` in cmake/embed.cmake.
struct EmbeddedFile {
    std::string_view name;  ///< Without its folder.
    std::string_view bytes;
};

}  // namespace trackwright
