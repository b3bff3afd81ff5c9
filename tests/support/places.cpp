#include "tests/support/places.h"

#include <cstdlib>
#include <stdexcept>
#include <string>

namespace trackwright {

std::filesystem::path source_path(const std::filesystem::path& relative) { return SOURCE_FOLDER / relative; }

std::filesystem::path program_path() { return PROGRAM_FOLDER "/trackwright"; }

ScratchFolder::ScratchFolder() {
    std::string name = (std::filesystem::temp_directory_path() / "trackwright-XXXXXX").string();
    if (mkdtemp(name.data()) == nullptr) throw std::runtime_error("cannot make " + name);
    path_ = name;
}

ScratchFolder::~ScratchFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
}

}  // namespace trackwright
