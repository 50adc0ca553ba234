/* A replay's stored picture and sound: each tick's chip writes, less those that change nothing.
 *
 * What the chips hold after a tick is one flat frame of bytes. A block is a zlib stream of each
 * frame's changes from the one before, starting from zeros, so any block can be played alone.
 * This layout is part of the replay format and owes nothing to the game or the software chips. */
#ifndef REPLAY_TRACK_H
#define REPLAY_TRACK_H

#include "engine/replay/changes.h"

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

typedef struct track_writer track_writer;

track_writer *track_writer_new(void);
void track_writer_free(track_writer *writer);

/* Compresses as it goes, so that no one call is slow. */
void track_write(track_writer *writer, const track_frame *frame);

/* Ends the block and begins the next. */
GBytes *track_end_block(track_writer *writer);

typedef struct track_reader track_reader;

track_reader *track_reader_new(GBytes *block);
void track_reader_free(track_reader *reader);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(track_reader, track_reader_free)

/* The next tick's frame, valid until the next call; NULL at the end or where the block is damaged.
 */
const track_frame *track_read(track_reader *reader);

#endif
