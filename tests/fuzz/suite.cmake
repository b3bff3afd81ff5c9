add_test_suite(fuzz trackwright_editor)
# Only libFuzzer can link its entry points.
get_target_property(sources test_fuzz SOURCES)
list(FILTER sources EXCLUDE REGEX "libfuzzer\\.cpp$")
set_target_properties(test_fuzz PROPERTIES SOURCES "${sources}")
add_library(fuzz_entry OBJECT fuzz/libfuzzer.cpp)
target_link_libraries(fuzz_entry PRIVATE test_support)

if(TRACKWRIGHT_FUZZ)
    add_executable(fuzz_readers fuzz/readers.cpp fuzz/json_mutation.cpp)
    target_link_options(fuzz_readers PRIVATE -fsanitize=fuzzer)
    target_link_libraries(fuzz_readers PRIVATE fuzz_entry test_support trackwright_editor)
endif()
