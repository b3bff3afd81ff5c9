# embed_files(TARGET FUNCTION FILE...) defines `std::span<const EmbeddedFile> trackwright::FUNCTION()` in TARGET.
if(CMAKE_SCRIPT_MODE_FILE)
    set(rows "")
    foreach(path IN LISTS FILES)
        cmake_path(GET path FILENAME name)
        file(SIZE "${path}" size)
        file(READ "${path}" hex HEX)
        string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${hex}")
        string(APPEND rows "{\"${name}\", {\"${bytes}\", ${size}}},\n")
    endforeach()
    file(WRITE "${OUTPUT}" "#include <vector>\n#include \"runtime/base/embedded_file.h\"\nnamespace trackwright {\n"
        "std::span<const EmbeddedFile> ${FUNCTION}() {\nstatic const std::vector<EmbeddedFile> files{\n${rows}};\n"
        "return files;\n}\n}\n")
    return()
endif()

function(embed_files target function)
    set(output ${CMAKE_CURRENT_BINARY_DIR}/embedded_${function}.cpp)
    add_custom_command(OUTPUT ${output}
        COMMAND ${CMAKE_COMMAND} -DFUNCTION=${function} -DOUTPUT=${output} "-DFILES=${ARGN}"
            -P ${CMAKE_CURRENT_FUNCTION_LIST_FILE}
        DEPENDS ${ARGN} ${CMAKE_CURRENT_FUNCTION_LIST_FILE} VERBATIM)
    set_source_files_properties(${output} PROPERTIES COMPILE_OPTIONS -Wno-overlength-strings)
    target_sources(${target} PRIVATE ${output})
endfunction()
