file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(nullwell_core STATIC ${sources})
add_library(nullwell::core ALIAS nullwell_core)
target_compile_features(nullwell_core PUBLIC cxx_std_20)
target_include_directories(nullwell_core PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}>)

# The installed headers need none of these, so the package does not pass them on.
foreach(library xsimd glm json fmt xxhash pocketfft random123)
  target_link_libraries(nullwell_core PUBLIC $<BUILD_INTERFACE:headers::${library}>)
endforeach()

if(NULLWELL_THREADS)
  find_package(Threads REQUIRED)
  target_link_libraries(nullwell_core PUBLIC Threads::Threads)
  target_compile_definitions(nullwell_core PRIVATE NULLWELL_THREADS)
endif()

# The page downloads all of this, and what only words answers need not be fast.
if(EMSCRIPTEN)
  set(wording address describe describe_finds json lineage queries universe)
  list(TRANSFORM wording REPLACE ".+" "universe/\\0.cpp")
  set_source_files_properties(${wording} PROPERTIES COMPILE_OPTIONS -Oz)
  set_source_files_properties(universe/record.cpp support/crew.cpp PROPERTIES COMPILE_OPTIONS -Os)
endif()
