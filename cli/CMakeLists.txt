find_package(CLI11 REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_executable(trackwright ${sources})
set_source_files_properties(main.cpp PROPERTIES COMPILE_DEFINITIONS TRACKWRIGHT_VERSION="${PROJECT_VERSION}")
# Parsing and printing gain nothing from the optimiser, and it triples their build time.
target_compile_options(trackwright PRIVATE -O0)
target_link_libraries(trackwright PRIVATE trackwright_editor_ui CLI11::CLI11 fmt::fmt)
