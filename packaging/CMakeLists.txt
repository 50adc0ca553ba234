# What `cmake --install` copies, and the packages that `cpack` makes of it.

configure_file(thetawing.6.in thetawing.6 @ONLY)

install(TARGETS thetawing)
install(FILES "${CMAKE_CURRENT_BINARY_DIR}/thetawing.6" DESTINATION "${CMAKE_INSTALL_MANDIR}/man6")
install(FILES thetawing.desktop DESTINATION "${CMAKE_INSTALL_DATADIR}/applications")
install(FILES thetawing.png DESTINATION "${CMAKE_INSTALL_DATADIR}/icons/hicolor/64x64/apps")
install(FILES "${PROJECT_SOURCE_DIR}/LICENSE" DESTINATION "${CMAKE_INSTALL_DOCDIR}" RENAME copyright)
install(DIRECTORY "${PROJECT_SOURCE_DIR}/docs" DESTINATION "${CMAKE_INSTALL_DOCDIR}")
install(DIRECTORY "${PROJECT_SOURCE_DIR}/data/" DESTINATION "${CMAKE_INSTALL_DATADIR}/thetawing/data"
        PATTERN ".*" EXCLUDE)
install(DIRECTORY "${PROJECT_SOURCE_DIR}/examples/mod/"
        DESTINATION "${CMAKE_INSTALL_DATADIR}/thetawing/starter" PATTERN ".*" EXCLUDE)
if(HAVE_SDCC)
    install(FILES "${PROJECT_BINARY_DIR}/thetawing.rom" "${PROJECT_BINARY_DIR}/thetawing.sym"
            DESTINATION "${CMAKE_INSTALL_DATADIR}/thetawing")
endif()
if(HAVE_WEB)
    install(FILES "${PROJECT_BINARY_DIR}/thetawing.html"
            DESTINATION "${CMAKE_INSTALL_DATADIR}/thetawing")
endif()

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The Theta Wing project")
set(CPACK_PACKAGE_DESCRIPTION "An enemy army learns to aim, one method a stage. The same game
comes as a desktop program and as a cartridge image for the MSX1.")
set(CPACK_RESOURCE_FILE_LICENSE "${PROJECT_SOURCE_DIR}/LICENSE")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS fonts-dejavu-core)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "openmsx, cbios")
include(CPack)
