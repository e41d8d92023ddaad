# `cmake --install` leaves the core as a package, for find_package(nullwell), and the command if it is built.
include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/nullwell)

set_target_properties(nullwell_core PROPERTIES EXPORT_NAME core)
install(TARGETS nullwell_core EXPORT nullwell INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(EXPORT nullwell NAMESPACE nullwell:: FILE nullwell-targets.cmake DESTINATION ${package_dir})
install(FILES core/universe/address.hpp core/universe/frame.hpp core/universe/universe.hpp
  DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/nullwell/universe)
install(FILES core/support/archive.hpp core/support/error.hpp
  DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/nullwell/support)

file(CONFIGURE OUTPUT nullwell-config.cmake @ONLY CONTENT [[
include(CMakeFindDependencyMacro)
find_dependency(Threads)
include(${CMAKE_CURRENT_LIST_DIR}/nullwell-targets.cmake)
]])
write_basic_package_version_file(nullwell-config-version.cmake COMPATIBILITY SameMinorVersion)
install(FILES ${PROJECT_BINARY_DIR}/nullwell-config.cmake ${PROJECT_BINARY_DIR}/nullwell-config-version.cmake
  DESTINATION ${package_dir})

if(TARGET nullwell)
  # It goes on finding the SQLite that it was built with.
  set_target_properties(nullwell PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
  install(TARGETS nullwell)
endif()
