#include "engine/host/gif.h"

#include "engine/text/file.h"

#include <gif_lib.h>

#define RGB_MASK 0xFFFFFFU

enum {
    PALETTE_LIMIT = 256,
    COLOUR_BITS = 8,
    TICKS_A_SECOND = 60,
    DELAYS_A_SECOND = 100,
    LONGEST_TICKS = 600 * TICKS_A_SECOND, /* a delay has 16 bits */
    CONTROL_BLOCK_SIZE = 4
};

/* A frame waits until a different one comes, since only then is its delay known. */
struct gif_writer {
    GifFileType *file;
    GString *bytes;
    int width;
    int height;
    uint32_t *shown; /* NULL before the first frame */
    uint32_t *waiting;
    gint64 shown_ticks;
    int waiting_ticks;
};

typedef struct {
    int left, top, right, bottom; /* right and bottom are just outside */
} area;

typedef struct {
    uint32_t rgb;
    guint uses;
    GifByteType index;
} colour;

static int append_bytes(GifFileType *file, const GifByteType *bytes, int count) {
    g_string_append_len(file->UserData, (const char *)bytes, count);
    return count;
}

/* giflib writes to memory here, so it fails only for want of it, which ends the program. */
static void require(bool done) {
    if (!done) {
        g_error("giflib: out of memory");
    }
}

gif_writer *gif_new(int width, int height) {
    static const char loop_name[] = "NETSCAPE2.0";
    static const GifByteType loop_for_ever[] = {1, 0, 0};
    gif_writer *gif = g_new0(gif_writer, 1);
    gif->width = width;
    gif->height = height;
    gif->waiting = g_new0(uint32_t, (size_t)width *(size_t)height);
    gif->bytes = g_string_new(NULL);
    gif->file = EGifOpen(gif->bytes, append_bytes, NULL);
    require(gif->file);
    EGifSetGifVersion(gif->file, true);
    require(EGifPutScreenDesc(gif->file, width, height, COLOUR_BITS, 0, NULL) &&
            EGifPutExtensionLeader(gif->file, APPLICATION_EXT_FUNC_CODE) &&
            EGifPutExtensionBlock(gif->file, sizeof loop_name - 1, loop_name) &&
            EGifPutExtensionBlock(gif->file, sizeof loop_for_ever, loop_for_ever) &&
            EGifPutExtensionTrailer(gif->file));
    return gif;
}

void gif_free(gif_writer *gif) {
    if (gif) {
        if (gif->file) {
            EGifCloseFile(gif->file, NULL);
        }
        g_string_free(gif->bytes, TRUE);
        g_free(gif->shown);
        g_free(gif->waiting);
        g_free(gif);
    }
}

static area changed_area(const gif_writer *gif) {
    if (!gif->shown) {
        return (area){0, 0, gif->width, gif->height};
    }
    area box = {gif->width, gif->height, 0, 0};
    for (int y = 0; y < gif->height; y++) {
        for (int x = 0; x < gif->width; x++) {
            if (gif->shown[y * gif->width + x] != gif->waiting[y * gif->width + x]) {
                box = (area){MIN(box.left, x), MIN(box.top, y), MAX(box.right, x + 1), y + 1};
            }
        }
    }
    return box.right ? box : (area){0, 0, 1, 1};
}

/* Returns each pixel's colour, row by row. `colours` owns them. */
static GPtrArray *count_colours(const gif_writer *gif, area box, GPtrArray *colours) {
    g_autoptr(GHashTable) by_rgb = g_hash_table_new(g_int_hash, g_int_equal);
    GPtrArray *pixels =
        g_ptr_array_sized_new((guint)((box.right - box.left) * (box.bottom - box.top)));
    colour *last = NULL;
    for (int y = box.top; y < box.bottom; y++) {
        for (int x = box.left; x < box.right; x++) {
            uint32_t rgb = gif->waiting[y * gif->width + x] & RGB_MASK;
            if (!last || last->rgb != rgb) {
                last = g_hash_table_lookup(by_rgb, &rgb);
            }
            if (!last) {
                last = g_new0(colour, 1);
                last->rgb = rgb;
                g_ptr_array_add(colours, last);
                g_hash_table_insert(by_rgb, &last->rgb, last);
            }
            last->uses++;
            g_ptr_array_add(pixels, last);
        }
    }
    return pixels;
}

static int commonest_first(const void *a, const void *b) {
    guint first = (*(colour *const *)a)->uses;
    guint second = (*(colour *const *)b)->uses;
    return (first < second) - (first > second);
}

static GifByteType nearest(const GifColorType *palette, GifColorType wanted) {
    int best = 0;
    int best_distance = G_MAXINT;
    for (int i = 0; i < PALETTE_LIMIT; i++) {
        int red = palette[i].Red - wanted.Red;
        int green = palette[i].Green - wanted.Green;
        int blue = palette[i].Blue - wanted.Blue;
        int distance = red * red + green * green + blue * blue;
        if (distance < best_distance) {
            best = i;
            best_distance = distance;
        }
    }
    return (GifByteType)best;
}

/* Gives each colour its index. */
static ColorMapObject *choose_palette(GPtrArray *colours) {
    GifColorType palette[PALETTE_LIMIT] = {0};
    g_ptr_array_sort(colours, commonest_first);
    for (guint i = 0; i < colours->len; i++) {
        colour *used = colours->pdata[i];
        GifColorType parts = {(GifByteType)(used->rgb >> 16), (GifByteType)(used->rgb >> 8),
                              (GifByteType)used->rgb};
        if (i < PALETTE_LIMIT) {
            palette[i] = parts;
        }
        used->index = i < PALETTE_LIMIT ? (GifByteType)i : nearest(palette, parts);
    }
    return GifMakeMapObject(1 << GifBitSize((int)MIN(colours->len, PALETTE_LIMIT)), palette);
}

/* Delays are rounded from the running time, so that rounding does not add up. */
static void put_delay(gif_writer *gif) {
    gint64 begins = gif->shown_ticks * DELAYS_A_SECOND / TICKS_A_SECOND;
    gif->shown_ticks += gif->waiting_ticks;
    gif->waiting_ticks = 0;
    GraphicsControlBlock control = {
        .DisposalMode = DISPOSE_DO_NOT,
        .DelayTime = (int)(gif->shown_ticks * DELAYS_A_SECOND / TICKS_A_SECOND - begins),
        .TransparentColor = NO_TRANSPARENT_COLOR};
    GifByteType block[CONTROL_BLOCK_SIZE];
    EGifGCBToExtension(&control, block);
    require(EGifPutExtension(gif->file, GRAPHICS_EXT_FUNC_CODE, sizeof block, block));
}

static void put_waiting_frame(gif_writer *gif) {
    area box = changed_area(gif);
    int width = box.right - box.left;
    int height = box.bottom - box.top;
    g_autoptr(GPtrArray) colours = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GPtrArray) pixels = count_colours(gif, box, colours);
    ColorMapObject *palette = choose_palette(colours);
    require(palette);
    GifPixelType *indices = g_new(GifPixelType, pixels->len);
    for (guint i = 0; i < pixels->len; i++) {
        indices[i] = ((const colour *)pixels->pdata[i])->index;
    }
    put_delay(gif);
    require(EGifPutImageDesc(gif->file, box.left, box.top, width, height, false, palette) &&
            EGifPutLine(gif->file, indices, width * height));
    GifFreeMapObject(palette);
    g_free(indices);
    g_free(gif->shown);
    gif->shown = gif->waiting;
    gif->waiting = g_new(uint32_t, (size_t)gif->width *(size_t)gif->height);
}

void gif_add_frame(gif_writer *gif, const uint32_t *pixels, int ticks) {
    size_t size = (size_t)gif->width * (size_t)gif->height * sizeof *pixels;
    if (gif->waiting_ticks > 0 &&
        (gif->waiting_ticks + ticks > LONGEST_TICKS || memcmp(gif->waiting, pixels, size) != 0)) {
        put_waiting_frame(gif);
    }
    memcpy(gif->waiting, pixels, size);
    gif->waiting_ticks += ticks;
}

bool gif_save(gif_writer *gif, const char *path, GError **error) {
    put_waiting_frame(gif);
    require(EGifCloseFile(g_steal_pointer(&gif->file), NULL));
    return file_write(path, gif->bytes->str, gif->bytes->len, error);
}
