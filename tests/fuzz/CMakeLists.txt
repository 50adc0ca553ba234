find_program(FUZZ_CLANG clang REQUIRED)

# fuzz_target(NAME SOURCES glob... SEEDS glob... [PACKAGES name...] [FLAGS flag...] [RUNS count])
# Registers the test fuzz_NAME, which compiles NAME.c of this folder and the parser's SOURCES with
# libFuzzer and tries RUNS seeded inputs. Globs are from the project's root; PACKAGES are names from
# cmake/Libraries.cmake; GLib and engine/text are always there. NAME.dict is used if it exists.
# To go on for ten minutes:  FUZZ_SECONDS=600 ctest --test-dir build -R fuzz_NAME
function(fuzz_target name)
    cmake_parse_arguments(ARG "" "RUNS" "SOURCES;SEEDS;PACKAGES;FLAGS" ${ARGN})
    if(NOT ARG_RUNS)
        set(ARG_RUNS 10000)
    endif()
    list(APPEND ARG_SOURCES tests/fuzz/${name}.c engine/text/*.c)
    list(TRANSFORM ARG_SOURCES PREPEND "${PROJECT_SOURCE_DIR}/")
    list(TRANSFORM ARG_SEEDS PREPEND "${PROJECT_SOURCE_DIR}/")
    file(GLOB sources CONFIGURE_DEPENDS ${ARG_SOURCES})
    if(ARG_SEEDS)
        file(GLOB seeds CONFIGURE_DEPENDS ${ARG_SEEDS})
    endif()
    set(flags "-I${PROJECT_SOURCE_DIR}" "-I${GENERATED_DIR}" "-I${GENERATED_DIR}/games/thetawing"
              -lm ${ARG_FLAGS})
    foreach(package GLIB ${ARG_PACKAGES})
        list(APPEND flags ${${package}_CFLAGS} ${${package}_LDFLAGS})
    endforeach()
    add_test(NAME fuzz_${name}
             COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/fuzz.sh" ${name} ${ARG_RUNS} ${seeds} --
                     "${FUZZ_CLANG}" ${sources} ${flags})
    set_tests_properties(fuzz_${name} PROPERTIES LABELS "system;fuzz")

    # The ordinary build compiles the harness too, for its warnings and for the linter.
    add_library(fuzz_${name} OBJECT ${name}.c)
    list(TRANSFORM ARG_PACKAGES PREPEND PkgConfig::)
    target_link_libraries(fuzz_${name} PRIVATE PkgConfig::GLIB ${ARG_PACKAGES})
endfunction()

set(words engine/descriptor/words.c game/host/words.c)
fuzz_target(replay SOURCES engine/replay/*.c ${words}
            SEEDS tests/files/samples/typed-1.twr tests/fuzz/replay.seed PACKAGES ZLIB)
fuzz_target(track SOURCES engine/replay/track.c engine/replay/changes.c PACKAGES ZLIB RUNS 2000)
fuzz_target(settings SOURCES engine/host/store/settings*.c ${words}
            SEEDS tests/files/samples/*.ini PACKAGES INIH RUNS 3000)
fuzz_target(scores SOURCES engine/host/store/scores.c engine/replay/fields.c engine/replay/spell.c
                           engine/host/score_list.c ${words}
            SEEDS tests/files/samples/scores*.txt)
fuzz_target(practice SOURCES engine/host/store/practice.c engine/host/trial_record.c ${words}
            SEEDS tests/files/samples/practice*.txt RUNS 3000)
fuzz_target(mml SOURCES engine/tools/assets/music_*.c engine/tools/assets/mistakes.c
            SEEDS tests/sound/*.mml data/music/common.mml RUNS 3000)
fuzz_target(tiled SOURCES engine/tools/assets/image.c engine/tools/assets/sources.c
                          engine/tools/assets/mistakes.c
                          engine/tools/assets/palette.c engine/chips/vdp*.c
                          engine/tools/assets/scenery/json.c engine/tools/assets/scenery/xml.c
                          engine/tools/assets/scenery/tile*.c engine/tools/assets/scenery/layer*.c
                          engine/tools/assets/scenery/canvas.c
            SEEDS tests/assets/maps/*.tmj tests/assets/maps/*.tmx
            PACKAGES CJSON EXPAT ZLIB ZSTD RUNS 5000)
fuzz_target(waves SOURCES game/tools/waves/*.c engine/tools/assets/pack.c
                          engine/tools/assets/velocities.c
                          engine/tools/assets/palette.c engine/tools/assets/image.c
                          engine/tools/assets/cover.c engine/tools/assets/sky.c
                          engine/tools/assets/scenery/route.c
                          engine/tools/assets/mistakes.c engine/tools/assets/sources.c
                          engine/chips/vdp*.c tests/play/toy_pack.c
            SEEDS tests/play/*.waves PACKAGES CJSON FLAGS -Wl,--wrap=tiled_load $<TARGET_FILE:tw_aim>
            RUNS 1500)
fuzz_target(toolchain SOURCES engine/tools/link/object.c engine/tools/z80/*.c
                              engine/host/openmsx/symbols.c engine/chips/vdp*.c
            SEEDS tests/fuzz/toolchain/* FLAGS -lz80ex RUNS 3000)
fuzz_target(mod_files SOURCES game/tools/assets/card.c game/tools/assets/words.c
                              game/tools/assets/stage_order.c engine/tools/assets/sky.c
                              engine/tools/assets/velocities.c
                              engine/tools/assets/palette.c engine/chips/vdp*.c
                              engine/tools/assets/pack.c engine/tools/assets/png.c
                              engine/tools/assets/sources.c engine/tools/assets/mistakes.c
            SEEDS data/cards/mirror.card data/ending.txt data/stages.txt data/skies/*.sky
                  data/sprites/dart.png
            PACKAGES ZLIB FLAGS $<TARGET_FILE:tw_aim> RUNS 2000)
fuzz_target(custom_csv SOURCES engine/aim/kit/custom_csv.c SEEDS tests/fuzz/custom_csv.seed
            FLAGS -lcsv $<TARGET_FILE:tw_aim_figures> $<TARGET_FILE:tw_aim_grid>
                  $<TARGET_FILE:tw_aim> RUNS 1000)
