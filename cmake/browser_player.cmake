# embed_browser_player(TARGET) compiles the game to WebAssembly and embeds it in TARGET with the page around it, so that
# exporting needs no toolchain. Without Emscripten, only the page is embedded and the web export says what is missing.
option(TRACKWRIGHT_WEB "Build the browser player, which needs Emscripten" ON)

function(add_browser_engine output bridge)
    set(runtime ${PROJECT_SOURCE_DIR}/runtime)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${runtime}/base/*.cpp ${runtime}/fields/*.cpp ${runtime}/geometry/*.cpp
        ${runtime}/level/*.cpp ${runtime}/rules/*.cpp ${runtime}/sim/*.cpp ${runtime}/view/*.cpp ${runtime}/play/*.cpp)
    # A page has no files to open and nothing to edit.
    set(unused "arcade_files|base64|campaign|json_patch|json_schema|level_file|new_level|rule_file")
    list(FILTER sources EXCLUDE REGEX "/(${unused})\\.cpp$")

    # Debian's Emscripten finds its own Node modules only through NODE_PATH.
    set(compiler ${CMAKE_COMMAND} -E env NODE_PATH=/usr/share/nodejs ${EMSCRIPTEN_COMPILER})
    set(folder ${CMAKE_CURRENT_BINARY_DIR}/browser)
    set(flags -std=c++20 -Os -DNDEBUG -DJSON_NO_IO -fwasm-exceptions -ffp-contract=off
        -ffile-prefix-map=${PROJECT_SOURCE_DIR}=. -I${PROJECT_SOURCE_DIR} -isystem ${folder}/include)

    # Most of the time for each small file would go on the standard headers.
    set(headers algorithm array cmath filesystem functional map memory numeric optional span string variant vector)
    list(JOIN headers ">\n#include <" headers)
    file(CONFIGURE OUTPUT ${folder}/standard.h CONTENT "#include <${headers}>\n")
    add_custom_command(OUTPUT ${folder}/standard.pch
        COMMAND ${compiler} ${flags} -fpch-instantiate-templates -MD -MF ${folder}/standard.d
            -xc++-header ${folder}/standard.h -o ${folder}/standard.pch
        DEPENDS ${folder}/standard.h DEPFILE ${folder}/standard.d COMMENT "Preparing the browser player" VERBATIM)

    set(objects "")
    foreach(source IN LISTS sources bridge)
        file(RELATIVE_PATH name ${PROJECT_SOURCE_DIR} ${source})
        string(MAKE_C_IDENTIFIER ${name} stem)
        set(object ${folder}/${stem}.o)
        add_custom_command(OUTPUT ${object}
            COMMAND ${compiler} ${flags} -Xclang -include-pch -Xclang ${folder}/standard.pch
                -MD -MF ${object}.d -c ${source} -o ${object}
            DEPENDS ${source} ${folder}/standard.pch DEPFILE ${object}.d
            COMMENT "Building WebAssembly for ${name}" VERBATIM)
        list(APPEND objects ${object})
    endforeach()

    # The JSON headers alone, without the native C library's beside them.
    find_path(NLOHMANN_INCLUDE_DIR nlohmann/json.hpp REQUIRED)
    file(COPY ${NLOHMANN_INCLUDE_DIR}/nlohmann DESTINATION ${folder}/include)

    file(READ ${bridge} bridge_text)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${bridge})
    string(REGEX MATCHALL "browser_[a-z_]+" exports "${bridge_text}")
    list(JOIN exports ",_" exports)
    add_custom_command(OUTPUT ${output}
        COMMAND ${compiler} -O1 -Wl,--strip-all -fwasm-exceptions --no-entry -sSTANDALONE_WASM -sALLOW_MEMORY_GROWTH -sTOTAL_STACK=1MB
            -sEXPORTED_FUNCTIONS=_${exports} ${objects} -o ${folder}/engine.wasm
        COMMAND gzip --best --force --keep --no-name ${folder}/engine.wasm
        DEPENDS ${objects} COMMENT "Linking the browser player" VERBATIM)
endfunction()

function(embed_browser_player target)
    set(folder ${PROJECT_SOURCE_DIR}/editor/formats/web/browser)
    set(files ${folder}/page.html ${folder}/engine.js ${folder}/painter.js ${folder}/host.js)
    find_program(EMSCRIPTEN_COMPILER em++)
    if(NOT TRACKWRIGHT_WEB)
        message(STATUS "Browser player: off, as TRACKWRIGHT_WEB asks")
    elseif(NOT EMSCRIPTEN_COMPILER)
        message(STATUS "Browser player: skipped, as em++ was not found. Install Emscripten for `export --to web`")
    else()
        set(engine ${CMAKE_CURRENT_BINARY_DIR}/browser/engine.wasm.gz)
        add_browser_engine(${engine} ${folder}/bridge.cpp)
        add_custom_target(browser_player DEPENDS ${engine})
        add_dependencies(${target} browser_player)
        list(APPEND files ${engine})
    endif()
    embed_files(${target} browser_player_files ${files})
endfunction()
