#include "files/tz-text-file.h"

#include "files/tz-bytes.h"
#include "files/tz-container.h"
#include "files/tz-path.h"

#include <glib/gi18n.h>

static char *
take_fingerprint (GBytes *bytes)
{
  return g_compute_checksum_for_bytes (G_CHECKSUM_SHA256, bytes);
}

static gboolean
check_size (GBytes *bytes, GError **error)
{
  if (g_bytes_get_size (bytes) <= TZ_FILE_SIZE_LIMIT)
    return TRUE;

  g_set_error (error, G_IO_ERROR, G_IO_ERROR_MESSAGE_TOO_LARGE, _ ("It is larger than the limit of %u MB."),
               (guint) (TZ_FILE_SIZE_LIMIT / 1000 / 1000));
  return FALSE;
}

TzTextFile *
tz_text_file_load (GFile *file, const char *encoding, GError **error)
{
  g_autoptr (GBytes) bytes = tz_bytes_read (file, TZ_FILE_SIZE_LIMIT + 1, error);
  g_autofree char *name = tz_path_dup_name (file);
  TzTextFile loaded = { .format = TZ_TEXT_FORMAT_DEFAULT };

  if (bytes != NULL && tz_container_identify (bytes, &loaded.kind, error) && check_size (bytes, error))
    loaded.text = loaded.kind == TZ_FILE_PLAIN_TEXT ? tz_text_decode (bytes, encoding, &loaded.format, error)
                                                    : tz_container_read (bytes, loaded.kind, error);

  if (loaded.text != NULL)
    {
      loaded.fingerprint = take_fingerprint (bytes);
      return g_memdup2 (&loaded, sizeof loaded);
    }

  tz_bytes_prefix_read_error (error, name);
  return NULL;
}

void
tz_text_file_free (TzTextFile *self)
{
  g_free (self->text);
  g_free (self->fingerprint);
  g_free (self);
}

/* GPSS World could not open its own file again if plain text took its place. */
static gboolean
check_plain_text (GFile *file, GError **error)
{
  g_autoptr (GBytes) start = NULL;
  TzFileKind kind = TZ_FILE_PLAIN_TEXT;

  if (g_file_query_file_type (file, G_FILE_QUERY_INFO_NONE, NULL) == G_FILE_TYPE_REGULAR)
    start = tz_bytes_read (file, TZ_CONTAINER_SIGNATURE_SIZE, NULL);
  if (start == NULL || (tz_container_identify (start, &kind, NULL) && kind == TZ_FILE_PLAIN_TEXT))
    return TRUE;

  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_READ_ONLY,
                       _ ("It is another program’s file, and is never overwritten. Choose another name."));
  return FALSE;
}

TzDiskState
tz_text_file_compare (GFile *file, const char *fingerprint)
{
  g_autoptr (GBytes) bytes = NULL;
  g_autofree char *found = NULL;

  if (g_file_query_file_type (file, G_FILE_QUERY_INFO_NONE, NULL) != G_FILE_TYPE_REGULAR)
    return TZ_DISK_GONE;

  bytes = tz_bytes_read (file, TZ_FILE_SIZE_LIMIT + 1, NULL);
  found = bytes != NULL ? take_fingerprint (bytes) : NULL;

  return found == NULL || g_str_equal (found, fingerprint) ? TZ_DISK_SAME : TZ_DISK_CHANGED;
}

static gboolean
check_unchanged (GFile *file, const char *expected, GError **error)
{
  if (expected == NULL || tz_text_file_compare (file, expected) != TZ_DISK_CHANGED)
    return TRUE;

  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG,
                       _ ("Another program has changed it, and those changes would be lost."));
  return FALSE;
}

char *
tz_text_file_update (GFile *file, const char *expected, const char *text, const TzTextFormat *format,
                     GError **error)
{
  g_autoptr (GBytes) bytes = tz_text_encode (text, format, error);
  g_autofree char *name = tz_path_dup_name (file);

  if (bytes != NULL && check_plain_text (file, error) && check_unchanged (file, expected, error)
      && tz_bytes_write (file, bytes, error))
    return take_fingerprint (bytes);

  tz_bytes_prefix_write_error (error, name);
  return NULL;
}

gboolean
tz_text_file_save (GFile *file, const char *text, const TzTextFormat *format, GError **error)
{
  g_autofree char *fingerprint = tz_text_file_update (file, NULL, text, format, error);

  return fingerprint != NULL;
}
