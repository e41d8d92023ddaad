cmake_minimum_required(VERSION 3.25)
project(nullwell VERSION 0.1.0 LANGUAGES CXX)

option(NULLWELL_THREADS "Let a universe use several threads" ON)
option(NULLWELL_PROGRAMS "Build the command and the tests, or the wasm modules, beside the core" ON)
set(NULLWELL_SANITIZE "" CACHE STRING "Sanitizers to build with, as -fsanitize takes them")

include(cmake/Flags.cmake)
include(cmake/Dependencies.cmake)

add_subdirectory(core)
if(NULLWELL_PROGRAMS AND EMSCRIPTEN)
  add_subdirectory(wasm/engine)
  if(NOT NULLWELL_THREADS)
    add_subdirectory(wasm/view)
  endif()
elseif(NULLWELL_PROGRAMS)
  enable_testing()
  add_subdirectory(cli)
  add_subdirectory(tests)
endif()

include(cmake/Install.cmake)
