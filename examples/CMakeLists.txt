# Every folder here that has a data/ folder is a game, built when it is asked for by name.
# turret/ is a project of its own, for the installed aim library.

file(GLOB data_folders CONFIGURE_DEPENDS "*/data")
foreach(data ${data_folders})
    get_filename_component(game "${data}" DIRECTORY)
    add_subdirectory("${game}" EXCLUDE_FROM_ALL)
endforeach()
