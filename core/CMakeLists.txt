file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(nullwell_core STATIC ${sources})
add_library(nullwell::core ALIAS nullwell_core)
target_compile_features(nullwell_core PUBLIC cxx_std_20)
target_include_directories(nullwell_core PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}>)

# The installed headers need none of these, so the package does not pass them on.
foreach(library xsimd glm json xxhash pocketfft random123)
  target_link_libraries(nullwell_core PUBLIC $<BUILD_INTERFACE:headers::${library}>)
endforeach()

if(NULLWELL_THREADS)
  find_package(Threads REQUIRED)
  target_link_libraries(nullwell_core PUBLIC Threads::Threads)
  target_compile_definitions(nullwell_core PRIVATE NULLWELL_THREADS)
endif()

# The page downloads all of this, and what only words answers need not be fast.
if(EMSCRIPTEN)
  set_source_files_properties(
    field/rule.cpp field/text.cpp patterns/write.cpp states/revivals.cpp states/state_find.cpp
    universe/address.cpp universe/chronicle.cpp universe/describe.cpp universe/describe_finds.cpp
    universe/json.cpp universe/lineage.cpp universe/queries.cpp universe/universe.cpp
    PROPERTIES COMPILE_OPTIONS -Oz)
  set_source_files_properties(
    field/start.cpp patterns/read.cpp stars/galaxy.cpp states/history.cpp states/scanner.cpp
    states/sightings.cpp support/crew.cpp universe/record.cpp universe/state.cpp
    PROPERTIES COMPILE_OPTIONS -Os)
endif()
