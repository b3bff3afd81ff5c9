add_benchmark(product trackwright_editor)
file(GLOB parts CONFIGURE_DEPENDS ${CMAKE_CURRENT_LIST_DIR}/product/*.cpp)
target_sources(bench_product PRIVATE ${parts})
add_dependencies(bench_product trackwright)
