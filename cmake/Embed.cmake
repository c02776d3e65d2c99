# tileprobe_embed(<target> <function> <file>...) compiles files into `target`, which then defines
#     std::span<const tileprobe::EmbeddedFile> tileprobe::<function>();
# The files keep their order, and are named without their folder.

if(CMAKE_SCRIPT_MODE_FILE)
    set(arrays "")
    set(entries "")
    set(count 0)
    string(REPLACE "|" ";" files "${FILES}")
    foreach(file IN LISTS files)
        cmake_path(GET file FILENAME name)
        file(READ "${file}" hex HEX)
        string(REGEX REPLACE "(..)" "0x\\1," bytes "${hex}")
        string(APPEND arrays "const unsigned char file_${count}[] = {${bytes}0};\n")
        string(APPEND entries
            "        {\"${name}\", {reinterpret_cast<const char*>(file_${count}), sizeof file_${count} - 1}},\n")
        math(EXPR count "${count} + 1")
    endforeach()
    file(WRITE "${OUTPUT}"
        "#include \"core/io/bytes/embedded_file.hpp\"\n\nnamespace {\n${arrays}}\n\nnamespace tileprobe {\n"
        "std::span<const EmbeddedFile> ${FUNCTION}() {\n    static const EmbeddedFile files[] = {\n${entries}    };\n"
        "    return files;\n}\n}\n")
    return()
endif()

function(tileprobe_embed target function)
    set(output "${CMAKE_CURRENT_BINARY_DIR}/generated/${function}.cpp")
    list(JOIN ARGN "|" files)
    add_custom_command(
        OUTPUT "${output}"
        COMMAND "${CMAKE_COMMAND}" "-DOUTPUT=${output}" "-DFUNCTION=${function}" "-DFILES=${files}"
                -P "${CMAKE_CURRENT_FUNCTION_LIST_FILE}"
        DEPENDS ${ARGN} "${CMAKE_CURRENT_FUNCTION_LIST_FILE}"
        COMMENT "Embedding ${function}"
        VERBATIM)
    # Without a target of its own, the command would wait for every library that `target` links, and all
    # of `target`'s sources would wait with it.
    add_custom_target(${target}_${function} DEPENDS "${output}")
    add_dependencies(${target} ${target}_${function})
    target_sources(${target} PRIVATE "${output}")
    set_source_files_properties("${output}" PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endfunction()
