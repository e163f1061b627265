/* The data streams of OPEN, READ, WRITE, SEEK and CLOSE: numbered lists of lines, each with a position.
 * A file is loaded whole when it is opened, and saved when it is closed, if it was written to.
 *
 * The operations return GPSS World's error code, or 0. They also set `error` where the code alone would
 * leave the modeller guessing: a file is refused, unreadable or unwritable, or memory is past its limit. */

#pragma once

#include "files/tz-folder.h"

typedef struct _TzDataStreams TzDataStreams;

/* Both may be NULL. `originals` come from an earlier run, and stand in for the files that it read. */
TzDataStreams *tz_data_streams_new (TzFolder *folder, GHashTable *originals);

/* Until this is called, what is saved stays in memory alone, where OPEN finds it. */
void tz_data_streams_write_files (TzDataStreams *self);

/* The files as they were when first opened. */
GHashTable *tz_data_streams_copy_originals (const TzDataStreams *self);

/* Saves nothing: see tz_data_streams_flush(). */
void tz_data_streams_free (TzDataStreams *self);

/* A missing file starts empty, and an empty name makes a stream with no file. A stream that is open already
 * is closed first. */
int tz_data_streams_open (TzDataStreams *self, gint64 stream, const char *file, GError **error);

/* `line` is NULL at the end of the data, and is good until the stream is next written to or closed. */
int tz_data_streams_read (TzDataStreams *self, gint64 stream, const char **line);

/* Past the end, inserting appends, while overwriting pads with empty lines. */
int tz_data_streams_write (TzDataStreams *self, gint64 stream, const char *text, gboolean insert,
                           GError **error);

int tz_data_streams_seek (TzDataStreams *self, gint64 stream, gint64 line);

/* Returns the first error since the stream was opened. */
int tz_data_streams_close (TzDataStreams *self, gint64 stream, GError **error);

/* About how many bytes it has loaded, padded or saved since the last call. */
gint64 tz_data_streams_take_work (TzDataStreams *self);

/* Saves the streams that have been written to, and leaves them open. One failure does not stop the rest. */
gboolean tz_data_streams_flush (TzDataStreams *self, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TzDataStreams, tz_data_streams_free)
