foreach(part text descriptor replay chips tools aim core msx host sdl web)
    add_subdirectory(${part})
endforeach()
