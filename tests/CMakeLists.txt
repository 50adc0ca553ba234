pkg_check_modules(CMOCKA REQUIRED IMPORTED_TARGET cmocka)

# unit_test(NAME [X11] [SOURCES ...] [LIBRARIES ...] [LABELS ...])
# Builds NAME.c of the calling folder as a cmocka program and registers it with CTest. X11 gives it
# a display of its own.
# Tests labelled "system" start emulators, X servers or builds; the sanitizer run leaves them out.
function(unit_test name)
    cmake_parse_arguments(ARG "X11" "" "SOURCES;LIBRARIES;LABELS" ${ARGN})
    add_executable(${name} ${name}.c ${ARG_SOURCES})
    target_link_libraries(${name} PRIVATE PkgConfig::CMOCKA ${ARG_LIBRARIES})
    target_compile_definitions(${name} PRIVATE
        SOURCE_DIR="${PROJECT_SOURCE_DIR}" BUILD_DIR="${PROJECT_BINARY_DIR}")
    if(THETAWING_SANITIZE AND "system" IN_LIST ARG_LABELS)
        set_target_properties(${name} PROPERTIES EXCLUDE_FROM_ALL ON)
    endif()
    if(ARG_X11)
        set(display xvfb-run -a -s "-screen 0 640x480x24")
    endif()
    add_test(NAME ${name} COMMAND ${display} $<TARGET_FILE:${name}>)
    set_tests_properties(${name} PROPERTIES LABELS "${ARG_LABELS}" TIMEOUT 480)
endfunction()

file(GLOB suites CONFIGURE_DEPENDS "*/CMakeLists.txt")
foreach(suite ${suites})
    get_filename_component(folder "${suite}" DIRECTORY)
    add_subdirectory("${folder}")
endforeach()
