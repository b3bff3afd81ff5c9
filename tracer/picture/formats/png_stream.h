#pragma once

#include <cstddef>
#include <deque>
#include <memory>
#include <string>
#include <string_view>

namespace trackwright {

/// A PNG file as libpng reads it. libdeflate is several times faster than libpng's zlib, so the pixel data is inflated
/// here and passed on as stored blocks. A file that is not sound is passed on as it is, for libpng to name the fault.
class PngStream {
public:
    /// Throws InputError when the header claims a size past the limits.
    explicit PngStream(std::string_view file);

    /// False when the file ends first.
    [[nodiscard]] bool read(char* into, std::size_t count);

    /// If so, the data's checksum has been checked, and those in the stream are blank.
    bool inflated() const { return rows_ != nullptr; }

private:
    void append_stored(std::string_view data);
    void append_copy(std::string bytes);

    std::deque<std::string_view> pieces_;
    std::deque<std::string> copies_;
    std::unique_ptr<char[]> rows_;
};

}  // namespace trackwright
