foreach(tool aim_tables assets link z80)
    add_subdirectory(${tool})
endforeach()
