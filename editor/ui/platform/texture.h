#pragma once

#include <imgui.h>

#include <memory>

#include "tracer/picture/image.h"

namespace trackwright {

/// A picture on the graphics card. Copies share it, and it may be dropped in the middle of a frame.
class Texture {
public:
    Texture() = default;
    /// Reduced when it is larger than the card allows.
    explicit Texture(const Image& image);

    explicit operator bool() const { return name_ != nullptr; }
    ImTextureID id() const;
    /// Of the image that it was made from.
    ImVec2 size() const { return size_; }

private:
    std::shared_ptr<const unsigned> name_;
    ImVec2 size_;
};

/// For the window, once a frame is on screen.
void delete_dropped_textures();

}  // namespace trackwright
