cmake_minimum_required(VERSION 3.20)
project(thetawing VERSION 1.0.0 LANGUAGES C
        DESCRIPTION "A vertical shoot-'em-up about how enemies aim")

set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

option(THETAWING_CARTRIDGE "Build the cartridge and the Z80 figures when SDCC is present" ON)
option(THETAWING_WEB "Build the web page when the tools for WebAssembly are present" ON)
option(THETAWING_TESTS "Build the tests; every tool that they use must be present" OFF)
option(THETAWING_WERROR "Treat warnings as errors" OFF)
option(THETAWING_SANITIZE "Build with ASan and UBSan" OFF)

set_property(GLOBAL PROPERTY GLOBAL_DEPENDS_NO_CYCLES ON)

include(GNUInstallDirs)
include(cmake/Compiler.cmake)
include(cmake/Embed.cmake)
include(cmake/Libraries.cmake)
include(cmake/Sdcc.cmake)
include(cmake/Cartridge.cmake)
include(cmake/Game.cmake)
include(cmake/Web.cmake)

foreach(part engine game examples packaging)
    add_subdirectory(${part})
endforeach()

# The programs that people run by hand.
set_target_properties(pilot compile_assets PROPERTIES
                      RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")

if(THETAWING_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
