/* How plain text is spelt in bytes. */

#pragma once

#include <gio/gio.h>

/* In UTF-8. */
#define TZ_BYTE_ORDER_MARK "\xef\xbb\xbf"

typedef enum
{
  TZ_LINE_END_LF,
  TZ_LINE_END_CRLF,
  TZ_LINE_END_CR,
} TzLineEnd;

/* A plain value, copied by assignment. */
typedef struct
{
  /* Static or interned; as iconv names it, and fit to show: "UTF-8", "UTF-16LE", "CP1251". */
  const char *encoding;
  /* Ignored in an encoding that has no byte order mark. */
  gboolean has_bom;
  TzLineEnd line_end;
} TzTextFormat;

#define TZ_TEXT_FORMAT_DEFAULT ((TzTextFormat){ "UTF-8", FALSE, TZ_LINE_END_LF })

/* Gives UTF-8 with "\n" line ends, and fills in `format`. With a NULL `encoding`, Enca names it. */
char *tz_text_decode (GBytes *bytes, const char *encoding, TzTextFormat *format, GError **error);

GBytes *tz_text_encode (const char *text, const TzTextFormat *format, GError **error);

/* Ends every line with LF, as decoding does. */
void tz_text_normalize (GString *text);
