# All but ui/ works, and is tested, without a window.
file(GLOB_RECURSE core_sources CONFIGURE_DEPENDS *.cpp)
file(GLOB_RECURSE ui_sources CONFIGURE_DEPENDS ui/*.cpp)
list(REMOVE_ITEM core_sources ${ui_sources})

find_package(pugixml REQUIRED)
add_library(trackwright_editor STATIC ${core_sources})
target_link_libraries(trackwright_editor PUBLIC trackwright_tracer fmt::fmt PRIVATE pugixml::pugixml)

# OpenGL is not linked: it is loaded with the window, so the headless commands never pay for it.
pkg_check_modules(WINDOW REQUIRED IMPORTED_TARGET imgui glfw3)
add_library(trackwright_editor_ui STATIC ${ui_sources})
target_link_libraries(trackwright_editor_ui PUBLIC trackwright_editor PkgConfig::WINDOW PRIVATE ${CMAKE_DL_LIBS})
# Debian keeps the backends' headers in a folder of their own, and other packagers beside imgui.h.
list(TRANSFORM WINDOW_INCLUDE_DIRS APPEND /backends OUTPUT_VARIABLE backend_folders)
set_source_files_properties(ui/platform/window.cpp ui/platform/imgui_versions.cpp
                            PROPERTIES INCLUDE_DIRECTORIES "${backend_folders}")
# Panels are no quicker at -O2, only slower to build.
target_compile_options(trackwright_editor_ui PRIVATE $<$<CONFIG:Release>:-O1>)

foreach(font Inter-Regular.otf Inter-SemiBold.otf FontAwesome.otf)
    find_file(FONT_${font} ${font} PATHS /usr/share/fonts/opentype PATH_SUFFIXES inter font-awesome REQUIRED)
    list(APPEND fonts ${FONT_${font}})
endforeach()
embed_files(trackwright_editor_ui font_files ${fonts})

include(${PROJECT_SOURCE_DIR}/cmake/browser_player.cmake)
embed_browser_player(trackwright_editor)
