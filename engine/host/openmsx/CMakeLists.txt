# Embeds drive.tcl, so that an installed game needs no script beside it. The C files here are part
# of tw_host.

set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS drive.tcl)
file(READ drive.tcl hex HEX)
string(REGEX REPLACE "(..)" "0x\\1," bytes "${hex}")
file(CONFIGURE OUTPUT "${GENERATED_DIR}/drive_tcl.inc" CONTENT "${bytes}\n")
