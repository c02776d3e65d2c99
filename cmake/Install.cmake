# Two components: `program`, and `library`, which is tileprobe::core with its headers and CMake package.

include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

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

if(NOT TILEPROBE_PROGRAM)
    return()
endif()

configure_file(packaging/tileprobe.1.in tileprobe.1 @ONLY)
install(TARGETS tileprobe RUNTIME COMPONENT program)
install(FILES "${PROJECT_BINARY_DIR}/tileprobe.1" DESTINATION "${CMAKE_INSTALL_MANDIR}/man1" COMPONENT program)
install(FILES packaging/tileprobe.desktop DESTINATION "${CMAKE_INSTALL_DATADIR}/applications" COMPONENT program)
install(FILES packaging/tileprobe.svg DESTINATION "${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps" COMPONENT program)
install(FILES LICENSE DESTINATION "${CMAKE_INSTALL_DOCDIR}" RENAME copyright COMPONENT program)
install(DIRECTORY docs examples DESTINATION "${CMAKE_INSTALL_DOCDIR}" COMPONENT program)

# Installs the notice of something that ends up inside the binary, from the Debian package that it came in.
function(tileprobe_install_notice name package)
    set(notice "/usr/share/doc/${package}/copyright")
    if(NOT EXISTS "${notice}")
        install(CODE "message(WARNING \"No licence notice for ${name} was found; add it before you pass this build on\")"
                COMPONENT program)
        return()
    endif()
    # Debian's notices leave out the best-known licence texts, and point to a shared copy.
    file(READ "${notice}" text)
    string(REGEX MATCHALL "/usr/share/common-licenses/[-A-Za-z0-9.]*[A-Za-z0-9]" shared_texts "${text}")
    foreach(file IN LISTS shared_texts)
        cmake_path(GET file FILENAME licence)
        file(REAL_PATH "${file}" file)
        install(FILES "${file}" DESTINATION "${CMAKE_INSTALL_DOCDIR}/licences/common" RENAME ${licence} COMPONENT program OPTIONAL)
    endforeach()
    file(REAL_PATH "${notice}" notice)
    install(FILES "${notice}" DESTINATION "${CMAKE_INSTALL_DOCDIR}/licences" RENAME ${name}.txt COMPONENT program)
endfunction()

tileprobe_install_notice(dear-imgui libimgui-dev)
tileprobe_install_notice(stb libstb-dev)
tileprobe_install_notice(glad python3-glad)
tileprobe_install_notice(fmt libfmt-dev)
tileprobe_install_notice(nlohmann-json nlohmann-json3-dev)
tileprobe_install_notice(cli11 libcli11-dev)
tileprobe_install_notice(inter fonts-inter)
tileprobe_install_notice(jetbrains-mono fonts-jetbrains-mono)
