add_test_suite(art trackwright_tracer)
add_dependencies(test_art trackwright)
add_benchmark(art trackwright_tracer stb)
