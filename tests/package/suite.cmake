add_test(NAME package.InstallsAndPackages
    COMMAND ${CMAKE_CURRENT_LIST_DIR}/check_package ${PROJECT_SOURCE_DIR} ${PROJECT_BINARY_DIR})
set_tests_properties(package.InstallsAndPackages PROPERTIES TIMEOUT 300
    ENVIRONMENT "CXX=${CMAKE_CXX_COMPILER};CXXFLAGS=${CMAKE_CXX_FLAGS}")

# The test builds the example against an install. This gives clang-tidy a way to read it.
add_library(example OBJECT EXCLUDE_FROM_ALL ${PROJECT_SOURCE_DIR}/examples/trace_and_play/main.cpp)
target_link_libraries(example PRIVATE trackwright_tracer)
