add_executable(tileprobe)
tileprobe_target(tileprobe . ../window)
target_link_libraries(tileprobe PRIVATE tileprobe_ui)

set(shell "${CMAKE_CURRENT_SOURCE_DIR}/shell.html")
file(GLOB scripts CONFIGURE_DEPENDS "${CMAKE_CURRENT_SOURCE_DIR}/*.js")
foreach(script IN LISTS scripts)
    target_link_options(tileprobe PRIVATE "SHELL:--pre-js \"${script}\"")
endforeach()
target_link_options(tileprobe PRIVATE
    --bind --no-entry -sFORCE_FILESYSTEM=1 -sMINIFY_HTML=0 "SHELL:--shell-file \"${shell}\"")
set_target_properties(tileprobe PROPERTIES
    SUFFIX .html RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}" LINK_DEPENDS "${shell};${scripts}")
