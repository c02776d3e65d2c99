# The component `library`: tileprobe::core with its headers and CMake package.

include(CMakePackageConfigHelpers)

set(package_folder "${CMAKE_INSTALL_LIBDIR}/cmake/tileprobe")
set(header_folder "${CMAKE_INSTALL_INCLUDEDIR}/tileprobe")

set_target_properties(tileprobe_core PROPERTIES EXPORT_NAME core)
install(TARGETS tileprobe_core EXPORT tileprobe-targets ARCHIVE COMPONENT library INCLUDES DESTINATION "${header_folder}")
install(DIRECTORY core DESTINATION "${header_folder}" COMPONENT library
        FILES_MATCHING PATTERN "*.hpp" PATTERN io EXCLUDE PATTERN import EXCLUDE PATTERN lanes EXCLUDE)
install(EXPORT tileprobe-targets NAMESPACE tileprobe:: DESTINATION "${package_folder}" COMPONENT library)
write_basic_package_version_file(tileprobe-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES cmake/tileprobe-config.cmake "${PROJECT_BINARY_DIR}/tileprobe-config-version.cmake"
        DESTINATION "${package_folder}" COMPONENT library)
install(FILES LICENSE DESTINATION "${CMAKE_INSTALL_DATADIR}/doc/libtileprobe-dev" RENAME copyright COMPONENT library)
