FetchContent_Declare(Catch2
  URL https://github.com/catchorg/Catch2/archive/v3.13.0.tar.gz
  URL_HASH SHA256=650795f6501af514f806e78c554729847b98db6935e69076f36bb03ed2e985ef
  FIND_PACKAGE_ARGS 3)
FetchContent_MakeAvailable(Catch2)
list(APPEND CMAKE_MODULE_PATH ${catch2_SOURCE_DIR}/extras)
include(Catch)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS core/*.cpp)
add_executable(core_tests ${sources})
target_include_directories(core_tests PRIVATE .)
target_link_libraries(core_tests PRIVATE nullwell::core Catch2::Catch2WithMain)
# The time goes in the core; optimising the tests themselves only slows the build.
target_compile_options(core_tests PRIVATE -O1)

# Cases tagged [survey] run many whole universes for statistics, on paths that other cases cover.
if(NULLWELL_SANITIZE)
  set(filter "~[survey]")
endif()
catch_discover_tests(core_tests TEST_SPEC ${filter} DISCOVERY_MODE PRE_TEST)
