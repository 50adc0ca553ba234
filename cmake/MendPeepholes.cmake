# Undoes the wrong uses of two peephole rules, 115a and 115b, in one file that SDCC 4.5 compiled.
# They rewrite
#
#       ld  R, (hl)             as      ld  a, X
#       ld  a, X                        OP  a, (hl)
#       OP  a, R
#
# which is wrong if R is A, or if X needs R. No option turns one rule off, and a rule of ours cannot
# come between SDCC's own. But --fverbose-asm leaves a comment at each use, which names R.
#
# In: OBJECT, a .rel file with its .asm beside it; both are rewritten if need be. SDAS.
cmake_minimum_required(VERSION 3.20)

string(REGEX REPLACE "\\.rel$" ".asm" assembly "${OBJECT}")
file(READ "${assembly}" original)

set(comments "((;[^\n]*\n)*)")
set(use "; common peephole 115[ab] [^\n]* going through")
set(operation "(\t[a-z]+\ta, )\\(hl\\)")

string(REGEX REPLACE "${use} a\\.\n${comments}${operation}" "\\1\\3a" text "${original}")
foreach(pair bc de hl)
    string(REGEX MATCHALL "." halves ${pair})
    foreach(half ${halves})
        set(load "(\tld\ta, ?(${half}|\\(${pair}\\))\n)")
        string(REGEX REPLACE "${load}${comments}${use} ${half}\\.\n${comments}${operation}"
               "\tld\t${half}, (hl)\n\\1\\7${half}" text "${text}")
    endforeach()
endforeach()

if(text MATCHES "${use} a\\.")
    message(FATAL_ERROR "${assembly}: cannot undo a wrong use of SDCC's peephole rule 115")
endif()
if(NOT text STREQUAL original)
    file(WRITE "${assembly}" "${text}")
    execute_process(COMMAND "${SDAS}" -plosgffw "${OBJECT}" "${assembly}" COMMAND_ERROR_IS_FATAL ANY)
endif()
