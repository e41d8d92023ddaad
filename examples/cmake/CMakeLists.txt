cmake_minimum_required(VERSION 3.25)
project(one_universe LANGUAGES CXX)

find_package(nullwell 0.1 REQUIRED)
add_executable(one_universe main.cpp)
target_link_libraries(one_universe PRIVATE nullwell::core)
