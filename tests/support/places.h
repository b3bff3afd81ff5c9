#pragma once

#include <filesystem>

namespace trackwright {

/// A file or folder of the checkout, such as "maps/rules".
std::filesystem::path source_path(const std::filesystem::path& relative);

/// The built `trackwright` program.
std::filesystem::path program_path();

/// A new empty folder, removed with all that it holds when this goes out of scope.
class ScratchFolder {
public:
    ScratchFolder();
    ~ScratchFolder();
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;

    const std::filesystem::path& path() const { return path_; }
    std::filesystem::path operator/(const std::filesystem::path& name) const { return path_ / name; }

private:
    std::filesystem::path path_;
};

}  // namespace trackwright
