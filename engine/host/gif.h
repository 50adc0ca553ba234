/* Writes an animated GIF that loops. Each frame stores only the rectangle that changed. */
#ifndef HOST_GIF_H
#define HOST_GIF_H

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

/* Browsers slow down any frame shorter than 2/100 s, so give each frame at least this many. */
#define GIF_SHORTEST_TICKS 2

typedef struct gif_writer gif_writer;

gif_writer *gif_new(int width, int height);
void gif_free(gif_writer *gif);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(gif_writer, gif_free)

/* Adds width x height pixels of 0x??RRGGBB, rows unpadded, shown for `ticks` sixtieths of a second.
 * Colours are exact while a frame has at most 256 of them; beyond that the rarest take the nearest
 * of the others. */
void gif_add_frame(gif_writer *gif, const uint32_t *pixels, int ticks);

/* Ends the animation and writes it atomically. Call it once, after at least one frame. */
bool gif_save(gif_writer *gif, const char *path, GError **error);

#endif
