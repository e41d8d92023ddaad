header_library(cli11 CLI/CLI.hpp include
  URL ${github}/CLIUtils/CLI11/archive/v2.6.2.tar.gz
  URL_HASH SHA256=c6ea6b2e5608b3ea8617999bd5f47420c71b2ebdb8dc4767c1034d1da5785711)
header_library(httplib httplib.h .
  URL ${github}/yhirose/cpp-httplib/archive/refs/tags/v0.43.2.tar.gz
  URL_HASH SHA256=c2aba52598df7b2169a0510497fdd95c843421040b0997db82fefa22f9d50a5b)
# With its own backlog of 5, a burst of clients waits a second for TCP to try again.
target_compile_definitions(headers::httplib INTERFACE CPPHTTPLIB_LISTEN_BACKLOG=512)
find_package(SQLite3 3.37 REQUIRED)
find_package(Threads REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_executable(nullwell ${sources})
target_include_directories(nullwell PRIVATE .)
target_compile_definitions(nullwell PRIVATE NULLWELL_VERSION="${PROJECT_VERSION}")
target_link_libraries(nullwell PRIVATE
  nullwell::core headers::fmt headers::taskflow headers::cli11 headers::httplib headers::stb
  SQLite::SQLite3 Threads::Threads)
# Large libraries on cold paths: optimising them further only slows the build.
set_source_files_properties(main.cpp catalog/server.cpp PROPERTIES COMPILE_OPTIONS -O1)
