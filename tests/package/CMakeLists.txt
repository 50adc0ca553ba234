# One other build serves several ends: see other_build.sh. The rest is made of this build.

set(other "${CMAKE_CURRENT_BINARY_DIR}/installed by clang")

function(package_test name)
    add_test(NAME ${name} COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/${name}.sh" ${ARGN})
    set_tests_properties(${name} PROPERTIES LABELS system TIMEOUT 480)
endfunction()

package_test(other_build "${PROJECT_SOURCE_DIR}" "${other}")
package_test(installed_copies "${PROJECT_BINARY_DIR}" "${other}")
package_test(replay_command "$<TARGET_FILE:thetawing>" "${other}/bin/thetawing")
set_tests_properties(other_build PROPERTIES FIXTURES_SETUP other_build)
set_tests_properties(installed_copies replay_command PROPERTIES FIXTURES_REQUIRED other_build)
