# The desktop program. All but main.c is a library, so that tests can link its parts.

file(GLOB_RECURSE sources CONFIGURE_DEPENDS "*.c")
list(REMOVE_ITEM sources "${CMAKE_CURRENT_SOURCE_DIR}/main.c")

add_library(tw_desktop STATIC ${sources})
target_link_libraries(tw_desktop PUBLIC tw_sdl)
target_link_libraries(tw_sdl INTERFACE tw_desktop)

add_executable(thetawing main.c)
target_link_libraries(thetawing PRIVATE tw_desktop)
