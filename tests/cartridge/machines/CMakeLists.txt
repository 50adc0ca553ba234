# The machines that the cartridge is tested on, as NAME.xml in the build folder. On all of them the
# keys ghost, SHIFT included, as on most real ones.

find_path(CBIOS_DIR cbios_main_msx1_jp.rom PATH_SUFFIXES share/cbios share/openmsx/machines
          PATHS /usr REQUIRED)
find_path(CBIOS_MACHINE_DIR C-BIOS_MSX1_JP.xml PATH_SUFFIXES share/openmsx/machines
          PATHS /usr REQUIRED)

string(CONCAT ghosting "<key_ghosting>true</key_ghosting>"
                       "<key_ghosting_sgc_protected>false</key_ghosting_sgc_protected>")

foreach(name MSX1_JP MSX1_EU MSX2_JP MSX2_EU MSX2+_JP)
    set(original "${CBIOS_MACHINE_DIR}/C-BIOS_${name}.xml")
    if(NOT EXISTS "${original}")
        # Before C-BIOS 0.29, the 50 Hz machines were those with no country in their names.
        string(REPLACE _EU.xml .xml original "${original}")
    endif()
    file(READ "${original}" text)
    string(REPLACE "<key_ghosting>false</key_ghosting>" "${ghosting}" text "${text}")
    string(REPLACE "<filename>" "<filename>${CBIOS_DIR}/" text "${text}")
    file(CONFIGURE OUTPUT C-BIOS_${name}.xml CONTENT "${text}" @ONLY)
endforeach()

# msx1(NAME SLOTS VDP): an MSX1 with the slots of SLOTS.xml.
function(msx1 name slots_name vdp)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${slots_name}.xml)
    file(READ ${slots_name}.xml slots)
    configure_file(msx1.xml.in ${name}.xml @ONLY)
endfunction()

foreach(name ram_16k junk_ram expanded_cartridge expanded_ram shared_slot)
    msx1(${name} ${name} TMS99X8A)
endforeach()
msx1(toshiba plain T6950NTSC)
msx1(wrong_bios plain TMS9929A)
