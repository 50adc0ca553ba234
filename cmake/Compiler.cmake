# Warnings, sanitizers and include paths for everything that the host compiler builds.

add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wstrict-prototypes
                    -Wmissing-prototypes -Wundef -Wvla -Wwrite-strings)
if(CMAKE_C_COMPILER_ID MATCHES Clang)
    add_compile_options(-Wno-enum-float-conversion) # a rule of C++; in C an enumerator is an int
endif()
if(THETAWING_WERROR)
    add_compile_options(-Werror)
endif()
if(THETAWING_SANITIZE)
    add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -g1)
    add_link_options(-fsanitize=address,undefined)
endif()

set(GENERATED_DIR "${PROJECT_BINARY_DIR}/generated")
file(MAKE_DIRECTORY "${GENERATED_DIR}")
include_directories("${PROJECT_SOURCE_DIR}" "${GENERATED_DIR}")
