add_test_suite(sim)
add_benchmark(sixty_rounds)
add_benchmark(crowd)
add_benchmark(two_cannons)
