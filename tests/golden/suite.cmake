add_test_suite(golden)

# The same test, with all the arithmetic of play compiled as in a debug build. These objects displace the library's.
set(runtime ${PROJECT_SOURCE_DIR}/runtime)
file(GLOB_RECURSE arithmetic CONFIGURE_DEPENDS ${runtime}/sim/*.cpp ${runtime}/geometry/*.cpp)
add_executable(test_golden_debug golden/golden_test.cpp ${arithmetic}
    ${runtime}/level/cells.cpp ${runtime}/rules/contents.cpp ${runtime}/rules/wave_plan.cpp)
target_compile_options(test_golden_debug PRIVATE -O0 -UNDEBUG -D_GLIBCXX_ASSERTIONS)
target_link_libraries(test_golden_debug PRIVATE test_support GTest::gtest_main)
set_target_properties(test_golden_debug PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
gtest_discover_tests(test_golden_debug TEST_PREFIX golden_debug. DISCOVERY_MODE PRE_TEST)
