add_test_suite(runtime)
