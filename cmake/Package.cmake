# CPack: one tarball with everything, and a .deb for each component of Install.cmake.

set(CPACK_GENERATOR TGZ)
if(EXISTS /etc/debian_version)
    list(APPEND CPACK_GENERATOR DEB)
endif()
set(CPACK_PACKAGE_CONTACT "The tileprobe authors" CACHE STRING "The maintainer named in the packages")
set(CPACK_PACKAGE_FILE_NAME "tileprobe-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR}")
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)

set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)

set(CPACK_DEBIAN_PROGRAM_PACKAGE_NAME tileprobe)
set(CPACK_DEBIAN_PROGRAM_DESCRIPTION "Step through collision algorithms side by side, and see where they go wrong.")
set(CPACK_DEBIAN_PROGRAM_PACKAGE_SHLIBDEPS ON)
# GLFW loads OpenGL while the program runs, so dpkg-shlibdeps cannot see it.
set(CPACK_DEBIAN_PROGRAM_PACKAGE_DEPENDS libgl1)

set(CPACK_DEBIAN_LIBRARY_PACKAGE_NAME libtileprobe-dev)
set(CPACK_DEBIAN_LIBRARY_DESCRIPTION "The algorithms and the referee as a static C++ library.")
set(CPACK_DEBIAN_LIBRARY_PACKAGE_SECTION libdevel)
set(CPACK_DEBIAN_LIBRARY_PACKAGE_DEPENDS libfmt-dev)

include(CPack)
