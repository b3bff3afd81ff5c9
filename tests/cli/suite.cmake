add_test_suite(cli trackwright_tracer)
add_dependencies(test_cli trackwright)
