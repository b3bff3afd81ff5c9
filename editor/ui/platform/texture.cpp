#include "editor/ui/platform/texture.h"

#include <vector>

#include "editor/ui/platform/gl.h"
#include "editor/ui/platform/imgui_versions.h"
#include "tracer/picture/resize.h"

namespace trackwright {
namespace {

std::vector<GLuint>& dropped_textures() {
    static std::vector<GLuint> names;
    return names;
}

GLuint upload(const Image& image) {
    GLint max_side = 0;
    GL_CALL(glGetIntegerv)(GL_MAX_TEXTURE_SIZE, &max_side);
    if (image.width > max_side || image.height > max_side) return upload(shrunk_to_fit(image, max_side));

    GLuint name = 0;
    GL_CALL(glGenTextures)(1, &name);
    GL_CALL(glBindTexture)(GL_TEXTURE_2D, name);
    const auto set = GL_CALL(glTexParameteri);
    set(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
    set(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    set(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    GL_CALL(glTexParameterf)(GL_TEXTURE_2D, GL_TEXTURE_LOD_BIAS, -0.6F);  // Plain mipmaps look soft.
    GL_CALL(glTexImage2D)(GL_TEXTURE_2D, 0, GL_RGBA, image.width, image.height, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                          image.rgba.data());
    gl<PFNGLGENERATEMIPMAPPROC>("glGenerateMipmap")(GL_TEXTURE_2D);
    return name;
}

}  // namespace

Texture::Texture(const Image& image)
    : name_(new GLuint(upload(image)),
            [](const GLuint* name) {
                dropped_textures().push_back(*name);
                delete name;
            }),
      size_(static_cast<float>(image.width), static_cast<float>(image.height)) {}

ImTextureID Texture::id() const { return texture_id(name_ ? *name_ : 0); }

void delete_dropped_textures() {
    for (const GLuint name : dropped_textures()) GL_CALL(glDeleteTextures)(1, &name);
    dropped_textures().clear();
}

}  // namespace trackwright
