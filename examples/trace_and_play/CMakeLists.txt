cmake_minimum_required(VERSION 3.25)
project(TraceAndPlay LANGUAGES CXX)

find_package(Trackwright 0.1 REQUIRED)

add_executable(trace_and_play main.cpp)
target_link_libraries(trace_and_play PRIVATE Trackwright::tracer Trackwright::runtime)
