add_test_suite(player trackwright_editor)
add_benchmark(view)
add_dependencies(test_player trackwright)
