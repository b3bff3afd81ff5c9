# The component "program" is what the .deb holds. "library" is for C++ games, through find_package(Trackwright).
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

install(TARGETS trackwright COMPONENT program)
install(DIRECTORY maps DESTINATION ${CMAKE_INSTALL_DATADIR}/trackwright COMPONENT program
    PATTERN sources EXCLUDE PATTERN regenerate EXCLUDE)
install(DIRECTORY docs DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/trackwright COMPONENT program)
install(FILES packaging/copyright DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/trackwright COMPONENT program)
install(FILES packaging/trackwright.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications COMPONENT program)
install(FILES packaging/trackwright.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps
    COMPONENT program)
# These are compiled in, so their licence texts must travel with the program.
set(works inter font-awesome imgui json cli11)
set(packages fonts-inter fonts-font-awesome libimgui-dev nlohmann-json3-dev libcli11-dev)
foreach(work package IN ZIP_LISTS works packages)
    install(FILES /usr/share/doc/${package}/copyright DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/trackwright/licences
        RENAME ${work}.txt COMPONENT program OPTIONAL)
endforeach()

set(config_folder ${CMAKE_INSTALL_LIBDIR}/cmake/Trackwright)
foreach(part runtime tracer)
    set_target_properties(trackwright_${part} PROPERTIES EXPORT_NAME ${part})
    add_library(Trackwright::${part} ALIAS trackwright_${part})
    install(TARGETS trackwright_${part} EXPORT Trackwright COMPONENT library
        INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/trackwright)
    install(DIRECTORY ${part} DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/trackwright COMPONENT library
        FILES_MATCHING PATTERN "*.h")
endforeach()
install(EXPORT Trackwright NAMESPACE Trackwright:: FILE TrackwrightTargets.cmake DESTINATION ${config_folder}
    COMPONENT library)
configure_file(packaging/TrackwrightConfig.cmake.in TrackwrightConfig.cmake @ONLY)
write_basic_package_version_file(TrackwrightConfigVersion.cmake COMPATIBILITY SameMinorVersion)
install(FILES ${PROJECT_BINARY_DIR}/TrackwrightConfig.cmake ${PROJECT_BINARY_DIR}/TrackwrightConfigVersion.cmake
    DESTINATION ${config_folder} COMPONENT library)

set(CPACK_GENERATOR DEB)
set(CPACK_INSTALL_CMAKE_PROJECTS "${PROJECT_BINARY_DIR};Trackwright;program;/")
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR})
set(CPACK_PACKAGE_CONTACT "The Trackwright project")
set(CPACK_PACKAGE_DESCRIPTION "Finds the road and the buildable ground in a map picture, edits routes, waves and
rules, playtests at once, and exports to Godot, Tiled, Phaser, Unity and others.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# OpenGL is loaded with the window, so dpkg-shlibdeps cannot see it.
set(CPACK_DEBIAN_PACKAGE_DEPENDS libgl1)
include(CPack)
