add_test_suite(lab)
add_dependencies(test_lab trackwright)
add_benchmark(lab)
