foreach(part text descriptor replay chips tools aim core msx host sdl)
    add_subdirectory(${part})
endforeach()
