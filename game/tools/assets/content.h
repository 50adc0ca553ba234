/* All of the game's content: its data folder, and a mod over it, compiled to one asset image. */
#ifndef ASSETS_CONTENT_H
#define ASSETS_CONTENT_H

#include <glib.h>
#include <stdbool.h>

typedef struct {
    const char *name; /* of its waves file; never freed */
    size_t bytes;     /* that it adds to the stages before it: waves, map, pictures and card */
} content_stage;

typedef struct {
    GBytes *image;     /* the banks from ASSET_FIRST_BANK up; NULL if there is a mistake */
    GError *mistakes;  /* a line for each, as "file:line: cause"; or NULL */
    GString *warnings; /* whole lines */
    char *room;        /* whole lines: the bytes that each folder takes */
    char *header;      /* the text of asset_ids.h */
    GArray *stages;    /* of content_stage, in order */
} content;

typedef enum {
    CONTENT_IN_USE,    /* compile what the stages use */
    CONTENT_EVERYTHING /* and look for mistakes in the mod's other files too */
} content_extent;

/* `mod` may be NULL. The result never is. the_words must be the game's, to read the demo. */
content *content_compile(const char *data, const char *mod, content_extent extent);

void content_free(content *compiled);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(content, content_free)

#endif
