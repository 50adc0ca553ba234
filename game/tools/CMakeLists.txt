foreach(tool waves assets pilot)
    add_subdirectory(${tool})
endforeach()
