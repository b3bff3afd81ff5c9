# Debian's split OpenCV packages ship no CMake configuration.
find_path(OPENCV_INCLUDE_DIR opencv2/imgproc.hpp PATH_SUFFIXES opencv4 REQUIRED)
find_library(OPENCV_CORE opencv_core REQUIRED)
find_library(OPENCV_IMGPROC opencv_imgproc REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(trackwright_tracer STATIC ${sources})
target_include_directories(trackwright_tracer SYSTEM PUBLIC ${OPENCV_INCLUDE_DIR})
target_compile_options(trackwright_tracer PRIVATE -fno-math-errno $<$<CONFIG:Release>:-O3>)
target_link_libraries(trackwright_tracer PUBLIC trackwright_runtime ${OPENCV_IMGPROC} ${OPENCV_CORE} PRIVATE fmt::fmt)

pkg_check_modules(CODECS REQUIRED IMPORTED_TARGET libpng libdeflate libturbojpeg libwebp libexif stb)
target_link_libraries(trackwright_tracer PRIVATE PkgConfig::CODECS)
