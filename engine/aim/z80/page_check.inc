; SDCC's linker cannot align _PAGES, and notices that it is off a page only if page_check.rel is
; linked in. For programs linked without that, each twin adds seven bytes to the start-up code, which
; stop the program rather than let every answer be wrong. 0 leaves them out.
CHECK_PAGES_AT_START = 1
