/* One openMSX process that runs a Tcl script, with a temporary folder in place of the user's own
 * settings. The script writes its results to the file /dev/fd/$event_descriptor. */
#ifndef OPENMSX_PROCESS_H
#define OPENMSX_PROCESS_H

#include <glib.h>
#include <stdbool.h>

#define OPENMSX_ERROR (openmsx_error_quark())
GQuark openmsx_error_quark(void);

enum {
    OPENMSX_ERROR_FAILED,
    OPENMSX_ERROR_CLOSED, /* it exited in good order before the script was done */
    OPENMSX_ERROR_DIFFERS /* lockstep.h */
};

#define OPENMSX_DEFAULT_MACHINE "C-BIOS_MSX1_JP"

typedef struct {
    const char *machine; /* one of openMSX's names, or the path of a .xml file; NULL: the default */
    const char *rom;     /* NULL for no cartridge */
    const char *prepare; /* Tcl to run first, such as "plug joyporta mouse"; may be NULL */
    bool second_slot;
    bool visible;
} openmsx_options;

typedef struct openmsx_process openmsx_process;

openmsx_process *openmsx_start(const openmsx_options *options, const char *script, GError **error);

/* Waits for the script's next `size` bytes. If openMSX ends first, the error says what it said. */
bool openmsx_read(openmsx_process *process, void *bytes, size_t size, GError **error);

/* Ends the process if it still runs, and removes its folder. */
void openmsx_free(openmsx_process *process);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(openmsx_process, openmsx_free)

/* Sets an OPENMSX_ERROR_FAILED and returns false. */
bool openmsx_fail(GError **error, const char *format, ...) G_GNUC_PRINTF(2, 3);

#endif
