#include "export/tz-zip.h"

#include <archive.h>
#include <archive_entry.h>
#include <gio/gio.h>

struct _TzZip
{
  struct archive *archive;
  GString *bytes;
  gboolean failed;
};

static la_ssize_t
collect (struct archive *archive, void *bytes, const void *buffer, size_t length)
{
  g_string_append_len (bytes, buffer, (gssize) length);
  return (la_ssize_t) length;
}

TzZip *
tz_zip_new (void)
{
  TzZip *self = g_new0 (TzZip, 1);

  self->archive = archive_write_new ();
  self->bytes = g_string_new (NULL);
  /* Without blocks nothing is padded, and Word refuses a file with anything after its end. */
  self->failed = archive_write_set_format_zip (self->archive) != ARCHIVE_OK
                 || archive_write_set_bytes_per_block (self->archive, 0) != ARCHIVE_OK
                 || archive_write_open (self->archive, self->bytes, NULL, collect, NULL) != ARCHIVE_OK;

  return self;
}

void
tz_zip_free (TzZip *self)
{
  archive_write_free (self->archive);
  g_string_free (self->bytes, TRUE);
  g_free (self);
}

void
tz_zip_add (TzZip *self, const char *name, GBytes *content)
{
  struct archive_entry *entry = archive_entry_new ();
  gsize size = g_bytes_get_size (content);

  archive_entry_set_pathname (entry, name);
  archive_entry_set_mode (entry, AE_IFREG | 0644);
  archive_entry_set_size (entry, (la_int64_t) size);
  self->failed = self->failed || archive_write_header (self->archive, entry) != ARCHIVE_OK
                 || archive_write_data (self->archive, g_bytes_get_data (content, NULL), size) < 0;
  archive_entry_free (entry);
}

GBytes *
tz_zip_finish (TzZip *self, GError **error)
{
  if (!self->failed && archive_write_close (self->archive) == ARCHIVE_OK)
    return g_bytes_new (self->bytes->str, self->bytes->len);

  g_set_error (error, G_IO_ERROR, G_IO_ERROR_FAILED, "%s", archive_error_string (self->archive));
  return NULL;
}
