# Every folder here that has a data/ folder is a game, built when it is asked for by name.
# The others use the installed aim library, and have builds of their own.

file(GLOB data_folders CONFIGURE_DEPENDS "*/data")
foreach(data ${data_folders})
    get_filename_component(game "${data}" DIRECTORY)
    add_subdirectory("${game}" EXCLUDE_FROM_ALL)
endforeach()
