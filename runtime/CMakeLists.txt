find_package(nlohmann_json REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(trackwright_runtime STATIC ${sources})
target_include_directories(trackwright_runtime PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>)
target_compile_features(trackwright_runtime PUBLIC cxx_std_20)
# Fused multiply-adds would make play differ between machines. Public, as callers compile our inline maths.
target_compile_options(trackwright_runtime PUBLIC -ffp-contract=off PRIVATE -fno-math-errno)
target_link_libraries(trackwright_runtime PUBLIC nlohmann_json::nlohmann_json Threads::Threads)

file(GLOB rule_sets CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/maps/rules/*.json)
embed_files(trackwright_runtime built_in_rule_files ${rule_sets})
