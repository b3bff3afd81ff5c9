find_package(GTest REQUIRED)
find_package(benchmark REQUIRED)
include(GoogleTest)

# add_test_suite(FOLDER LIBRARY...) builds every source under FOLDER as test_FOLDER.
function(add_test_suite folder)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
    add_executable(test_${folder} ${sources})
    target_compile_options(test_${folder} PRIVATE -O0)  # The code under test is optimised; the checks need not be.
    target_link_libraries(test_${folder} PRIVATE test_support GTest::gtest_main ${ARGN})
    gtest_discover_tests(test_${folder} TEST_PREFIX ${folder}. DISCOVERY_MODE PRE_TEST
        PROPERTIES TIMEOUT 300 ENVIRONMENT XDG_DATA_HOME=${CMAKE_CURRENT_BINARY_DIR}/user_data)
endfunction()

# add_benchmark(NAME LIBRARY...) builds bench/NAME.cpp as bench_NAME.
function(add_benchmark name)
    add_executable(bench_${name} bench/${name}.cpp)
    if(TRACKWRIGHT_SANITIZE)
        set_target_properties(bench_${name} PROPERTIES EXCLUDE_FROM_ALL ON)
    endif()
    target_link_libraries(bench_${name} PRIVATE test_support benchmark::benchmark fmt::fmt ${ARGN})
endfunction()

file(GLOB support CONFIGURE_DEPENDS support/*.cpp)
add_library(test_support STATIC ${support})
set_source_files_properties(support/places.cpp PROPERTIES COMPILE_DEFINITIONS
    "SOURCE_FOLDER=\"${PROJECT_SOURCE_DIR}\";PROGRAM_FOLDER=\"${CMAKE_RUNTIME_OUTPUT_DIRECTORY}\"")
target_link_libraries(test_support PUBLIC trackwright_runtime)

# Each area registers its own suites and benchmarks.
file(GLOB areas CONFIGURE_DEPENDS */suite.cmake)
foreach(area IN LISTS areas)
    include(${area})
endforeach()
