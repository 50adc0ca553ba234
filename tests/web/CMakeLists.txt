if(NOT HAVE_WEB)
    return()
endif()

find_program(NODE node REQUIRED)
find_program(CHROMIUM NAMES chromium chromium-browser REQUIRED)

file(GLOB suites CONFIGURE_DEPENDS "*.test.js")
foreach(suite ${suites})
    get_filename_component(name "${suite}" NAME_WE)
    add_test(NAME web_${name} COMMAND "${NODE}" "${suite}")
    set_tests_properties(web_${name} PROPERTIES LABELS system TIMEOUT 480 ENVIRONMENT
        "BUILD_DIR=${PROJECT_BINARY_DIR};SOURCE_DIR=${PROJECT_SOURCE_DIR};CHROMIUM=${CHROMIUM}")
endforeach()

set(folders engine/web game/web tests/web scripts eslint.config.js)
add_test(NAME tsc COMMAND "${NODE_TOOLS}/tsc")
add_test(NAME eslint COMMAND "${NODE_TOOLS}/eslint" --max-warnings 0 ${folders})
add_test(NAME prettier COMMAND "${NODE_TOOLS}/prettier" --check ${folders})
set_tests_properties(tsc eslint prettier PROPERTIES LABELS "system;lint"
                     WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}")
