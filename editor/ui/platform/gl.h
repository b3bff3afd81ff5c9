#pragma once

#define GLFW_INCLUDE_GLEXT
#include <GLFW/glfw3.h>

namespace trackwright {

/// An OpenGL function of the current window, as in `gl<PFNGLGENERATEMIPMAPPROC>("glGenerateMipmap")`.
template <class Pointer>
Pointer gl(const char* name) {
    return reinterpret_cast<Pointer>(glfwGetProcAddress(name));
}

}  // namespace trackwright

/// The same for those that the header declares, as in `GL_CALL(glClear)(GL_COLOR_BUFFER_BIT)`.
#define GL_CALL(name) trackwright::gl<decltype(&(name))>(#name)
