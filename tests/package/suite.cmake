add_test(NAME package.InstallsAndPackages
    COMMAND ${CMAKE_CURRENT_LIST_DIR}/check_package ${PROJECT_SOURCE_DIR} ${PROJECT_BINARY_DIR})
set_tests_properties(package.InstallsAndPackages PROPERTIES TIMEOUT 300
    ENVIRONMENT "CXX=${CMAKE_CXX_COMPILER};CXXFLAGS=${CMAKE_CXX_FLAGS}")
