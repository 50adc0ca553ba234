/* Reads drive.tcl's events, and adds them up into frames. */
#include "engine/host/openmsx/cartridge.h"

#include "engine/host/machine.h"
#include "engine/host/openmsx/parts.h"
#include "engine/host/openmsx/script.h"
#include "engine/text/progress.h"

#define CLOCK_HZ 3579545.0
#define MESSAGE_SIZE 200

enum {
    EVENT_HELLO = 'H',
    EVENT_TICK = 'T',
    EVENT_PART = 'P',
    EVENT_WAIT = 'W',
    EVENT_VERTICAL_BLANK = 'V',
    EVENT_LOAD = 'L',
    EVENT_MISSED_SHOWING = 'D',
    EVENT_MISSED_BLANK = 'B',
    EVENT_TOO_FAST = 'F',
    EVENT_STACK = 'S', /* the last */
    EVENT_FAILURE = '!'
};

typedef struct {
    const cartridge_options *options;
    openmsx_process *process;
    cartridge_record *record;
    uint8_t *bytes; /* the count of bullets, and the blocks */
    size_t size;
    bool booted;
    bool done;
    int64_t now;   /* in cycles */
    int64_t since; /* when the running part began */
    int part;
    uint32_t missed_blank;
    cartridge_frame open;   /* since the last vertical blank that the game waited for */
    cartridge_frame closed; /* the frames that ended in this tick */
} reader;

static void begin_part(reader *in, int part) {
    in->open.parts[in->part] += (uint32_t)(in->now - in->since);
    in->open.cycles += (uint32_t)(in->now - in->since);
    in->since = in->now;
    in->part = part;
}

static void close_frame(reader *in) {
    cartridge_frame frame = in->open;
    frame.dropped += in->closed.dropped + (frame.loading ? 0 : in->missed_blank);
    frame.too_fast += in->closed.too_fast;
    frame.loading |= in->closed.loading;
    in->closed = frame;
    in->open = (cartridge_frame){0};
    in->missed_blank = 0;
    in->since = in->now;
}

static bool read_tick(reader *in, GError **error) {
    size_t counter_size = machine_game->bullets.size;
    if (!openmsx_read(in->process, in->bytes, in->size, error)) {
        return false;
    }
    if (in->booted) {
        memcpy(&in->closed.bullets, in->bytes, counter_size);
        g_array_append_val(in->record->frames, in->closed);
        in->closed = (cartridge_frame){0};
    } else {
        /* Before the first tick no frame is due. */
        in->open = (cartridge_frame){.too_fast = in->open.too_fast, .loading = true};
        in->closed.dropped = 0;
        in->booted = true;
    }
    const cartridge_options *options = in->options;
    return !options->watcher ||
           options->watcher(options->context, in->record, in->bytes + counter_size, error);
}

static bool read_hello(reader *in, GError **error) {
    uint8_t flags[2] = {0};
    bool read = openmsx_read(in->process, flags, sizeof flags, error) &&
                openmsx_read(in->process, in->record->mapper, sizeof in->record->mapper, error);
    in->record->is_50hz = flags[0];
    in->record->is_msx2 = flags[1];
    in->record->mapper[sizeof in->record->mapper - 1] = '\0';
    in->since = in->now;
    return read;
}

static bool read_part(reader *in, GError **error) {
    uint8_t part = 0;
    bool read = openmsx_read(in->process, &part, 1, error);
    begin_part(in, MIN(part, parts_count() - 1));
    return read;
}

/* The stack grows down, so the paint that is left is at the start. */
static bool read_stack(reader *in, GError **error) {
    uint16_t size = 0;
    if (!openmsx_read(in->process, &size, sizeof size, error)) {
        return false;
    }
    g_autofree uint8_t *stack = g_malloc0(size);
    bool read = openmsx_read(in->process, stack, size, error);
    while (in->record->stack_free < size && stack[in->record->stack_free] == SCRIPT_STACK_PAINT) {
        in->record->stack_free++;
    }
    in->record->stack_used = size - in->record->stack_free;
    in->done = true;
    return read;
}

static bool read_failure(reader *in, GError **error) {
    char message[MESSAGE_SIZE + 1] = "";
    return openmsx_read(in->process, message, MESSAGE_SIZE, error) &&
           openmsx_fail(error, "tick %u: %s", in->record->frames->len, message);
}

static bool take_event(reader *in, char letter, GError **error) {
    switch (letter) {
    case EVENT_HELLO:
        return read_hello(in, error);
    case EVENT_TICK:
        return read_tick(in, error);
    case EVENT_PART:
        return read_part(in, error);
    case EVENT_STACK:
        return read_stack(in, error);
    case EVENT_WAIT:
        begin_part(in, parts_count() - 1);
        return true;
    case EVENT_VERTICAL_BLANK:
        close_frame(in);
        return true;
    case EVENT_LOAD:
        in->open.loading = true;
        return true;
    case EVENT_MISSED_SHOWING:
        in->open.dropped++;
        return true;
    case EVENT_MISSED_BLANK:
        in->missed_blank++;
        return true;
    case EVENT_TOO_FAST:
        in->open.too_fast++;
        return true;
    case EVENT_FAILURE:
        return read_failure(in, error);
    default:
        return openmsx_fail(error, "openMSX sent an unknown event, %d", letter);
    }
}

static bool read_events(reader *in, uint32_t ticks, GError **error) {
    g_auto(progress) work = {"Playing on the cartridge", ticks};
    while (!in->done) {
        char letter = 0;
        double seconds = 0;
        if (!openmsx_read(in->process, &letter, 1, error) ||
            !openmsx_read(in->process, &seconds, sizeof seconds, error)) {
            return false;
        }
        in->now = (int64_t)(seconds * CLOCK_HZ + 0.5);
        if (!take_event(in, letter, error) || !progress_at(&work, in->record->frames->len, error)) {
            return false;
        }
    }
    return true;
}

cartridge_record *cartridge_play(const cartridge_options *options, const replay *recording,
                                 GError **error) {
    g_autofree char *script = script_write(options, recording, error);
    g_autoptr(openmsx_process) process =
        script ? openmsx_start(&options->openmsx, script, error) : NULL;
    if (!process) {
        return NULL;
    }
    cartridge_record *record = g_new0(cartridge_record, 1);
    record->frames = g_array_new(FALSE, FALSE, sizeof(cartridge_frame));
    size_t size = machine_game->bullets.size;
    for (size_t i = 0; i < options->block_count; i++) {
        size += options->blocks[i].size;
    }
    uint8_t *bytes = g_malloc(size + 1);
    reader in = {options, process, record, bytes, size, .part = parts_count() - 1};
    bool played = read_events(&in, recording->ticks, error);
    g_free(bytes);
    if (!played) {
        cartridge_record_free(record);
        return NULL;
    }
    return record;
}

void cartridge_record_free(cartridge_record *record) {
    g_array_unref(record->frames);
    g_free(record);
}

bool cartridge_show(const char *rom, const replay *recording, GError **error) {
    const cartridge_options options = {.openmsx = {.rom = rom, .visible = true}};
    g_autoptr(GError) failure = NULL;
    cartridge_record *record = cartridge_play(&options, recording, &failure);
    if (record) {
        cartridge_record_free(record);
        return true;
    }
    if (g_error_matches(failure, OPENMSX_ERROR, OPENMSX_ERROR_CLOSED)) {
        return true;
    }
    g_propagate_error(error, g_steal_pointer(&failure));
    return false;
}
