foreach(tool aim_tables art assets link self_check z80)
    add_subdirectory(${tool})
endforeach()
