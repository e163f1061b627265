#include "files/tz-container.h"

#include "files/tz-rtf.h"

#include <glib/gi18n.h>
#include <string.h>

#define SIGNATURE(bytes) bytes, sizeof (bytes) - 1

/* clang-format off */
static const struct
{
  const char *signature;
  gsize size;
  TzFileKind kind;
  const char *refusal;
} known_files[] = {
  { SIGNATURE ("\xd3\x07"), TZ_FILE_WORLD_MODEL },
  { SIGNATURE ("\x43\x1f"), TZ_FILE_WORLD_REPORT },
  /* Text tools turn the header's high bytes into question marks, and leave the rest of the model sound. */
  { SIGNATURE ("?\x07"), TZ_FILE_WORLD_MODEL },
  { SIGNATURE ("\xef\xbf\xbd\x07"), TZ_FILE_WORLD_MODEL },
  { SIGNATURE ("\x66\x1b\0\0"),
    .refusal = N_("It is a simulation saved by GPSS World. Open its model, the .gps file, instead.") },
  { SIGNATURE ("PK\3\4"),
    .refusal = N_("It is an office document or a ZIP archive. Copy the model out of it into a text file.") },
  { SIGNATURE ("\xd0\xcf\x11\xe0"),
    .refusal = N_("It is an office document. Copy the model out of it into a text file.") },
  { SIGNATURE ("%PDF-"),
    .refusal = N_("It is a PDF document. Copy the model out of it into a text file.") },
};
/* clang-format on */

/* GPSS World's headers hold settings and leftover memory, which can itself look like RTF. */
static const gsize header_sizes[] = {
  [TZ_FILE_RICH_TEXT] = 0,
  [TZ_FILE_WORLD_MODEL] = 9620,
  [TZ_FILE_WORLD_REPORT] = 3258,
};

gboolean
tz_container_identify (GBytes *bytes, TzFileKind *kind, GError **error)
{
  gsize size = 0;
  const char *data = g_bytes_get_data (bytes, &size);

  *kind = tz_rtf_starts_at (data, size) ? TZ_FILE_RICH_TEXT : TZ_FILE_PLAIN_TEXT;

  for (gsize i = 0; i < G_N_ELEMENTS (known_files); i++)
    {
      if (size < known_files[i].size || memcmp (data, known_files[i].signature, known_files[i].size) != 0)
        continue;

      if (known_files[i].refusal != NULL)
        {
          g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED, _ (known_files[i].refusal));
          return FALSE;
        }
      *kind = known_files[i].kind;
    }

  return TRUE;
}

char *
tz_container_read (GBytes *bytes, TzFileKind kind, GError **error)
{
  gsize size = 0;
  const char *data = g_bytes_get_data (bytes, &size);
  gsize start = MIN (header_sizes[kind], size);

  /* A model's last translation errors lie between its header and its text. */
  while (start < size && !tz_rtf_starts_at (data + start, size - start))
    start++;

  return tz_rtf_read (data + start, size - start, error);
}
