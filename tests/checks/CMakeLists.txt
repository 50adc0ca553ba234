# What ./run test checks besides the game. These are tests so that CTest shares out the cores.

if(THETAWING_SANITIZE)
    return()
endif()

# One version, because no settings make 14 and 19 lay out macros and casts alike.
find_program(CLANG_FORMAT_19 clang-format-19 REQUIRED)
find_program(CLANG_TIDY clang-tidy REQUIRED)
find_program(SHELLCHECK shellcheck REQUIRED)

# check(NAME COMMAND...)
function(check name)
    add_test(NAME ${name} COMMAND ${ARGN} WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}")
    set_tests_properties(${name} PROPERTIES LABELS "system;lint")
endfunction()

# sources(VARIABLE GLOB)
function(sources variable glob)
    set(globs engine game tests examples scripts packaging docs)
    list(TRANSFORM globs PREPEND "${PROJECT_SOURCE_DIR}/")
    list(TRANSFORM globs APPEND "/${glob}")
    file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}" ${globs})
    set(${variable} ${files} PARENT_SCOPE)
endfunction()

sources(c_files *.c)
sources(headers *.h)
sources(scripts *.sh)

check(format "${CLANG_FORMAT_19}" --dry-run --Werror ${c_files} ${headers})
check(shellcheck "${SHELLCHECK}" --external-sources --source-path=SCRIPTDIR run .ci/run ${scripts})

# The examples include the aim library by its installed name.
configure_file("${PROJECT_SOURCE_DIR}/engine/aim/aim.h" "${GENERATED_DIR}/thetawing/aim.h" COPYONLY)

# A test for each folder two levels down, so that no core is left with a long one at the end.
list(TRANSFORM c_files REPLACE "^([^/]+(/[^/]+)?)/.*" "\\1" OUTPUT_VARIABLE parts)
list(REMOVE_DUPLICATES parts)
foreach(part ${parts})
    set(files ${c_files})
    if(part MATCHES "/")
        list(FILTER files INCLUDE REGEX "^${part}/")
    else()
        list(FILTER files INCLUDE REGEX "^${part}/[^/]+$")
    endif()
    string(REPLACE "/" "_" name "tidy_${part}")
    # A process for each file: clang-tidy 14 recognises va_start only in the first that it reads.
    list(JOIN files "\n" files)
    file(CONFIGURE OUTPUT ${name}.txt CONTENT "${files}\n")
    check(${name} xargs --arg-file "${CMAKE_CURRENT_BINARY_DIR}/${name}.txt" --max-args 1
          "${CLANG_TIDY}" --quiet -p "${PROJECT_BINARY_DIR}")
endforeach()

# objects_under(VARIABLE FOLDER...): the objects of every target in the folders, and in theirs.
function(objects_under variable)
    set(objects "")
    foreach(folder ${ARGN})
        get_directory_property(targets DIRECTORY "${folder}" BUILDSYSTEM_TARGETS)
        foreach(target ${targets})
            get_target_property(type ${target} TYPE)
            if(type MATCHES "STATIC_LIBRARY|EXECUTABLE")
                list(APPEND objects "$<TARGET_OBJECTS:${target}>")
            endif()
        endforeach()
        get_directory_property(subfolders DIRECTORY "${folder}" SUBDIRECTORIES)
        objects_under(deeper ${subfolders})
        list(APPEND objects ${deeper})
    endforeach()
    set(${variable} ${objects} PARENT_SCOPE)
endfunction()

objects_under(objects "${PROJECT_SOURCE_DIR}/engine" "${PROJECT_SOURCE_DIR}/game")
file(GENERATE OUTPUT objects.txt CONTENT "$<JOIN:${objects},\n>\n")
check(layers "${CMAKE_CURRENT_SOURCE_DIR}/layers.sh" "${PROJECT_SOURCE_DIR}" "${PROJECT_BINARY_DIR}"
      "${CMAKE_CURRENT_BINARY_DIR}/objects.txt")

add_test(NAME install_packages COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/install_packages.sh"
                                       "${PROJECT_SOURCE_DIR}/scripts/install-packages.sh")
add_test(NAME run_script COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/run.sh" "${PROJECT_SOURCE_DIR}/run")

# Without the cartridge, which also shows that the desktop game needs no SDCC.
add_test(NAME sanitizers
    COMMAND "${CMAKE_CTEST_COMMAND}"
        --build-and-test "${PROJECT_SOURCE_DIR}" "${PROJECT_BINARY_DIR}/sanitized"
        --build-generator "${CMAKE_GENERATOR}" --build-noclean
        --build-options -DCMAKE_BUILD_TYPE=Sanitized -DCMAKE_C_FLAGS=-O1 -DTHETAWING_SANITIZE=ON
                        -DTHETAWING_CARTRIDGE=OFF -DTHETAWING_WEB=OFF -DTHETAWING_TESTS=ON
                        "-DCMAKE_C_COMPILER_LAUNCHER=${CMAKE_C_COMPILER_LAUNCHER}"
        --test-command "${CMAKE_CTEST_COMMAND}" --label-exclude system --output-on-failure
                       --no-tests=error)
# The longest test, so it starts first.
set_tests_properties(sanitizers PROPERTIES LABELS system COST 1000)
