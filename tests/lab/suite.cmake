add_test_suite(lab trackwright_editor)
add_dependencies(test_lab trackwright)
add_benchmark(lab)
