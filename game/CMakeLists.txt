add_subdirectory(tools)
add_subdirectory(panel)
add_subdirectory(desktop)

# A build folder of version 1.0 has these where they would hide the ones that add_game makes.
file(REMOVE "${GENERATED_DIR}/asset_ids.h" "${GENERATED_DIR}/assets.bin")

add_game(thetawing PREFIX tw DATA "${PROJECT_SOURCE_DIR}/data" ASSET_COMPILER compile_assets
         LIBRARIES tw_desktop)
add_subdirectory(web)

# The short names of the cartridge's targets.
if(HAVE_SDCC)
    add_custom_target(rom)
    add_dependencies(rom thetawing_rom)
    add_custom_target(rom_plain)
    add_dependencies(rom_plain thetawing_rom_plain)
    if(THETAWING_TESTS)
        set_target_properties(rom_plain PROPERTIES EXCLUDE_FROM_ALL OFF)
    endif()
endif()
