foreach(tool waves assets pilot meter)
    add_subdirectory(${tool})
endforeach()
