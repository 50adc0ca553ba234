# The library for other games: built for this machine, and as sources with tables for SDCC.

include(CMakePackageConfigHelpers)
set_target_properties(tw_aim PROPERTIES OUTPUT_NAME thetawing-aim EXPORT_NAME aim
                                        POSITION_INDEPENDENT_CODE ON)
install(TARGETS tw_aim EXPORT ThetawingAim INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
install(FILES aim.h DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}/thetawing")

set(package "${CMAKE_INSTALL_LIBDIR}/cmake/ThetawingAim")
write_basic_package_version_file(ThetawingAimConfigVersion.cmake COMPATIBILITY SameMajorVersion)
install(EXPORT ThetawingAim NAMESPACE Thetawing:: FILE ThetawingAimConfig.cmake
        DESTINATION "${package}")
install(FILES "${CMAKE_CURRENT_BINARY_DIR}/ThetawingAimConfigVersion.cmake" DESTINATION "${package}")

# Relative paths, so that the installed copy works under any prefix.
file(RELATIVE_PATH includes_from_libraries "${CMAKE_INSTALL_FULL_LIBDIR}"
     "${CMAKE_INSTALL_FULL_INCLUDEDIR}")
configure_file(thetawing-aim.pc.in thetawing-aim.pc @ONLY)
install(FILES "${CMAKE_CURRENT_BINARY_DIR}/thetawing-aim.pc"
        DESTINATION "${CMAKE_INSTALL_LIBDIR}/pkgconfig")

set(source_folder "${CMAKE_INSTALL_DATADIR}/thetawing/aim")
install(FILES ${sources} aim.h fold.h exact_rom.h "${GENERATED_DIR}/aim_exact.bin"
        DESTINATION "${source_folder}")
install(DIRECTORY z80 "${GENERATED_DIR}/aim_tables" DESTINATION "${source_folder}")
