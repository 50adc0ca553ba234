# embed(NAME FILE): writes the file's bytes as NAME.inc, to be included in a C array's initialiser.
function(embed name path)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${path}")
    file(READ "${path}" hex HEX)
    string(REGEX REPLACE "(..)" "0x\\1," bytes "${hex}")
    file(CONFIGURE OUTPUT "${GENERATED_DIR}/${name}.inc" CONTENT "${bytes}\n")
endfunction()
