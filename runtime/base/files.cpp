#include "runtime/base/files.h"

#include <unistd.h>

#include <algorithm>
#include <atomic>
#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <memory>

#include "runtime/base/input_error.h"

namespace trackwright {
namespace fs = std::filesystem;
namespace {

struct CloseFile {
    void operator()(std::FILE* file) const { std::fclose(file); }
};
using File = std::unique_ptr<std::FILE, CloseFile>;

std::error_code last_error() { return {errno, std::generic_category()}; }

std::error_code write_new_file(const fs::path& path, std::string_view bytes) {
    const File file(std::fopen(path.c_str(), "wbx"));
    const bool written = file && std::fwrite(bytes.data(), 1, bytes.size(), file.get()) == bytes.size() &&
                         std::fflush(file.get()) == 0 && fsync(fileno(file.get())) == 0;
    return written ? std::error_code{} : last_error();
}

fs::path unused_name_beside(const fs::path& target) {
    static std::atomic<int> count;
    return target.parent_path() / (".trackwright-" + std::to_string(getpid()) + "-" + std::to_string(++count));
}

std::error_code replace_file(const fs::path& target, const fs::file_status& old, std::string_view bytes) {
    // A rename would succeed over a read-only file, which its owner meant to protect.
    if (fs::exists(old) && access(target.c_str(), W_OK) != 0) return last_error();
    std::error_code ignored;
    fs::create_directories(target.parent_path(), ignored);
    const fs::path draft = unused_name_beside(target);
    std::error_code error = write_new_file(draft, bytes);
    if (!error && fs::exists(old)) fs::permissions(draft, old.permissions(), ignored);
    if (!error) fs::rename(draft, target, error);
    if (error) fs::remove(draft, ignored);
    return error;
}

}  // namespace

fs::path resolved(const fs::path& path) {
    const fs::path full = fs::absolute(path.empty() ? "." : path);
    std::error_code error;
    const fs::path real = fs::weakly_canonical(full, error);
    return error ? full.lexically_normal() : real;
}

std::string read_file(const fs::path& path, std::size_t max_bytes) {
    std::error_code error;
    const fs::file_status status = fs::status(path, error);
    if (status.type() == fs::file_type::not_found) throw InputError(path.string(), "no such file");
    if (fs::is_directory(status)) throw InputError(path.string(), "this is a folder, not a file");
    if (!error && !fs::is_regular_file(status)) throw InputError(path.string(), "this is not a regular file");
    const std::uintmax_t size = fs::file_size(path, error);
    if (error) throw InputError(path.string(), "cannot read it: " + error.message());
    if (size > max_bytes) {
        throw InputError(path.string(), "larger than the limit of " + std::to_string(max_bytes / megabyte) + " MB");
    }
    const File file(std::fopen(path.c_str(), "rb"));
    if (!file) throw InputError(path.string(), "cannot read it: " + last_error().message());
    std::string bytes(size, '\0');
    bytes.resize(std::fread(bytes.data(), 1, bytes.size(), file.get()));
    if (std::ferror(file.get()) != 0) throw InputError(path.string(), "cannot read it: " + last_error().message());
    return bytes;
}

void write_file(const fs::path& path, std::string_view bytes) {
    const fs::path target = resolved(path);
    std::error_code ignored;
    const fs::file_status old = fs::status(target, ignored);
    if (fs::is_directory(old)) throw InputError(path.string(), "this is a folder, not a file");
    if (fs::exists(old) && !fs::is_regular_file(old)) throw InputError(path.string(), "this is not a regular file");
    if (const std::error_code error = replace_file(target, old, bytes)) {
        throw InputError(path.string(), "cannot write it: " + error.message());
    }
}

std::string relative_name(const fs::path& target, const fs::path& folder) {
    return (resolved(target.parent_path()) / target.filename()).lexically_relative(resolved(folder)).generic_string();
}

std::string absolute_name(std::string name, const fs::path& folder) {
    std::replace(name.begin(), name.end(), '\\', '/');
    return (resolved(folder) / name).lexically_normal().string();
}

fs::path folder_of(const fs::path& file) { return resolved(file).parent_path(); }

fs::path user_data_folder() {
    const char* data_home = std::getenv("XDG_DATA_HOME");
    if (data_home != nullptr && *data_home != '\0') return fs::path(data_home) / "trackwright";
    const char* home = std::getenv("HOME");
    return fs::path(home != nullptr ? home : ".") / ".local/share/trackwright";
}

}  // namespace trackwright
