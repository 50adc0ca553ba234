/* The library's assembly files, which the program carries within it. */
#ifndef AIM_KIT_FILES_H
#define AIM_KIT_FILES_H

/* The text of a file, by the name that .include would give it. Free it. */
char *kit_file_text(const char *name);

#endif
