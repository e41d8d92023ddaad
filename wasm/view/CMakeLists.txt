# Each shader becomes a string constant, without its comments and indents.
file(GLOB shaders CONFIGURE_DEPENDS shaders/*.glsl)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${shaders})
set(constants "")
foreach(shader ${shaders})
  cmake_path(GET shader STEM name)
  file(READ ${shader} text)
  string(REGEX REPLACE "//[^\n]*" "" text "${text}")
  string(REGEX REPLACE " *([-+*/=<>,?:{}|&]) *" "\\1" text "${text}")
  string(REGEX REPLACE " *\n[ \n]*" "\n" text "${text}")
  string(APPEND constants "inline constexpr char ${name}[] = R\"glsl(${text})glsl\";\n")
endforeach()
file(CONFIGURE OUTPUT shaders.hpp CONTENT "#pragma once\nnamespace nullwell::view::shaders {\n@constants@}\n" @ONLY)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_executable(view ${sources})
target_include_directories(view PRIVATE . ${CMAKE_CURRENT_BINARY_DIR} ${PROJECT_SOURCE_DIR}/core)
target_link_libraries(view PRIVATE headers::glm headers::stb)
# The view throws nothing, and is the smaller for it.
foreach(property COMPILE_OPTIONS LINK_OPTIONS)
  get_target_property(options view ${property})
  list(REMOVE_ITEM options -fwasm-exceptions)
  set_target_properties(view PROPERTIES ${property} "${options}")
endforeach()
target_compile_options(view PRIVATE -Os -fno-exceptions)
set_source_files_properties(painters/bodies.cpp painters/web.cpp PROPERTIES COMPILE_OPTIONS -O2) # the hot loops
target_link_options(view PRIVATE -Oz --no-entry --emit-tsd view.d.ts -sENVIRONMENT=web -sMALLOC=emmalloc
  -sINITIAL_HEAP=1MB -sALLOW_MEMORY_GROWTH -sINCOMING_MODULE_JS_API=[] -sTEXTDECODER=2
  -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2 -sGL_TRACK_ERRORS=0 -sGL_ENABLE_GET_PROC_ADDRESS=0
  -sGL_SUPPORT_AUTOMATIC_ENABLE_EXTENSIONS=0)
