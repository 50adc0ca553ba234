foreach(tool aim_tables art assets link z80)
    add_subdirectory(${tool})
endforeach()
