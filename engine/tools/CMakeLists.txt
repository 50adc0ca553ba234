foreach(tool aim_tables assets link pilot z80)
    add_subdirectory(${tool})
endforeach()
