/* The assembler includes the file in an instant; a C array of this size takes seconds. */
#include "engine/host/asset_image.h"

__asm__(".pushsection .rodata\n"
        ".globl asset_image, asset_image_size\n"
        ".balign 32\n"
        "asset_image: .incbin \"" ASSET_IMAGE_PATH "\"\n"
        "asset_image_size: .dc.a asset_image_size - asset_image\n"
        ".popsection\n");
