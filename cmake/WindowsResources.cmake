# Gives `target` its icon, its manifest and its version.
function(tileprobe_windows_resources target)
    set(packaging "${PROJECT_SOURCE_DIR}/packaging")
    set(folder "${CMAKE_CURRENT_BINARY_DIR}/generated")
    configure_file("${packaging}/windows/tileprobe.rc.in" "${folder}/tileprobe.rc" @ONLY)
    configure_file("${packaging}/windows/tileprobe.manifest.in" "${folder}/tileprobe.manifest" @ONLY)

    find_program(RSVG_CONVERT_PROGRAM rsvg-convert REQUIRED)
    find_program(ICOTOOL_PROGRAM icotool REQUIRED)
    foreach(size 16 20 24 32 48 64 256)
        list(APPEND drawing COMMAND "${RSVG_CONVERT_PROGRAM}" -w ${size} -h ${size} -o ${size}.png "${packaging}/tileprobe.svg")
        list(APPEND pictures ${size}.png)
    endforeach()
    list(TRANSFORM pictures REPLACE "^256" "--raw=256") # The largest stays a PNG file.
    add_custom_command(
        OUTPUT "${folder}/tileprobe.ico"
        ${drawing}
        COMMAND "${ICOTOOL_PROGRAM}" --create -o tileprobe.ico ${pictures}
        DEPENDS "${packaging}/tileprobe.svg"
        WORKING_DIRECTORY "${folder}"
        COMMENT "Drawing the icon"
        VERBATIM)

    target_sources(${target} PRIVATE "${folder}/tileprobe.rc")
    set_source_files_properties("${folder}/tileprobe.rc" PROPERTIES
        INCLUDE_DIRECTORIES "${folder}" OBJECT_DEPENDS "${folder}/tileprobe.ico;${folder}/tileprobe.manifest")
endfunction()
