# Writes from_c.inc, from which one assembly file takes C's constants and struct offsets.
#
# The assembly, and any file that it includes by its path from a folder of INCLUDES, asks for them
# in comments:
#
#   ;c #include "engine/core/sprites.h"
#   ;c SPRITE_CENTRE, SPRITE_EARLY_PIXELS           constants, under their own names
#   ;c ROOM = offsetof(sprites_state, room)         any constant expression
#   ;c EARLY_BIT = BIT_NUMBER(SPRITE_EARLY_CLOCK)   for the instructions bit, set and res
#   ;c assert sizeof(sprite_entry) == 4             what the code relies on without naming it
#
# SDCC works the values out, so they are the Z80's. A mistake is reported at the comment's line.
#
# In: SOURCE, the assembly file. FOLDER, for the output. INCLUDES, a list of folders. SDCC.
cmake_minimum_required(VERSION 3.20)

set(c [[
#include <stddef.h>
#define BIT_NUMBER(mask) \
    (((mask) & 0xF0 ? 4 : 0) + ((mask) & 0xCC ? 2 : 0) + ((mask) & 0xAA ? 1 : 0))
]])
set(names "")

# Adds a file's requests to `c` and `names`.
function(read_requests file)
    file(READ "${file}" text)
    # A line with an unpaired bracket would join the next in a CMake list.
    string(REGEX REPLACE "\n;c " "\n@c " text "\n${text}")
    string(REGEX REPLACE "\n[^@\n][^\n]*[][][^\n]*" "\n" text "${text}")
    string(REGEX REPLACE "[ \t]*;[^\n]*|\r" "" text "${text}")
    string(REPLACE "\n" ";" lines "${text}")
    set(number 0)
    foreach(line IN LISTS lines)
        set(place "#line ${number} \"${file}\"\n")
        math(EXPR number "${number} + 1")
        if(line MATCHES "^[ \t]+\\.include \"(.+)\"" AND NOT CMAKE_MATCH_1 STREQUAL from_c.inc)
            foreach(folder ${INCLUDES})
                if(EXISTS "${folder}/${CMAKE_MATCH_1}")
                    read_requests("${folder}/${CMAKE_MATCH_1}")
                endif()
            endforeach()
        elseif(line MATCHES "^@c (#.*)")
            string(APPEND c "${place}${CMAKE_MATCH_1}\n")
        elseif(line MATCHES "^@c assert (.*)")
            string(APPEND c "${place}_Static_assert(${CMAKE_MATCH_1}, \"the assembly needs this\");\n")
        elseif(line MATCHES "^@c ([A-Za-z0-9_]+) *= *(.*)")
            string(APPEND c "${place}const long from_c_${CMAKE_MATCH_1} = ${CMAKE_MATCH_2};\n")
            list(APPEND names ${CMAKE_MATCH_1})
        elseif(line MATCHES "^@c (.*)")
            string(REGEX MATCHALL "[^, ]+" constants "${CMAKE_MATCH_1}")
            foreach(name ${constants})
                if(NOT name IN_LIST names)
                    string(APPEND c "${place}const long from_c_${name} = ${name};\n")
                    list(APPEND names ${name})
                endif()
            endforeach()
        endif()
    endforeach()
    set(c "${c}" PARENT_SCOPE)
    set(names ${names} PARENT_SCOPE)
endfunction()

read_requests("${SOURCE}")
file(WRITE "${FOLDER}/from_c.c" "${c}")
list(TRANSFORM INCLUDES PREPEND -I)
execute_process(COMMAND "${SDCC}" -mz80 --std-c11 ${INCLUDES} -S from_c.c
                WORKING_DIRECTORY "${FOLDER}" RESULT_VARIABLE failed ERROR_VARIABLE messages)
# To SDCC a false assertion is only a warning.
if(failed OR messages MATCHES "static assertion")
    message(FATAL_ERROR "${messages}")
endif()

file(READ "${FOLDER}/from_c.asm" compiled)
set(output "; Generated from C for ${SOURCE}\n")
foreach(name ${names})
    # SDCC follows a long's four bytes with its value, as a comment.
    if(NOT compiled MATCHES "\n_from_c_${name}:\n[^;:]*; *(-?[0-9]+)")
        message(FATAL_ERROR "${SOURCE}: ${name} is not a constant in C")
    endif()
    string(APPEND output "${name} = ${CMAKE_MATCH_1}\n")
endforeach()
file(WRITE "${FOLDER}/from_c.inc" "${output}")
