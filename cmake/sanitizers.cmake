# .ci/sanitize and .ci/fuzz set these.
set(TRACKWRIGHT_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined or thread")
option(TRACKWRIGHT_FUZZ "Build fuzz_readers, which needs Clang" OFF)

if(TRACKWRIGHT_SANITIZE)
    add_compile_options(-fsanitize=${TRACKWRIGHT_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer -O1 -g1)
    add_compile_definitions(_GLIBCXX_ASSERTIONS)
    add_link_options(-fsanitize=${TRACKWRIGHT_SANITIZE})
endif()
if(TRACKWRIGHT_FUZZ)
    add_compile_options(-fsanitize=fuzzer-no-link
        -fsanitize-coverage-allowlist=${PROJECT_SOURCE_DIR}/tests/fuzz/covered.txt)
endif()
