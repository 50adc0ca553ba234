foreach(tool waves assets pilot fights meter)
    add_subdirectory(${tool})
endforeach()
