/* The parts that a lab report may have. Each is a row of tz-parts.def and one function. */

#pragma once

#include <glib.h>

typedef enum
{
#define PART(id, ...) TZ_PART_##id,
#include "export/tz-parts.def"
#undef PART
  TZ_N_PARTS
} TzPart;

/* Where a part stands, and what it is made from. */
typedef enum
{
  /* The parts of each of these two share a heading. */
  TZ_CHAPTER_MODEL,
  TZ_CHAPTER_RESULTS,
  /* In the rest, a part brings its own. */
  TZ_CHAPTER_OF_RUN,
  TZ_CHAPTER_OF_TWO_RUNS,
  TZ_CHAPTER_OF_STUDY,
  TZ_CHAPTER_FRAME,
} TzChapter;

/* A set of parts. */
typedef guint32 TzParts;
#define TZ_PART_BIT(part) ((TzParts) 1 << (part))
G_STATIC_ASSERT (TZ_N_PARTS <= 32);

/* Ends with NULL. */
extern const char *const tz_part_names[];

/* In the user's language. */
const char *tz_part_get_title (TzPart part);
TzChapter tz_part_get_chapter (TzPart part);

/* Those that can be made from what there is. */
TzParts tz_parts_get_possible (gboolean has_run, gboolean has_earlier_run, gboolean has_study);

/* Those that a document has unless told otherwise. */
TzParts tz_parts_get_usual (void);

/* A name that no part has is passed over. */
TzParts tz_parts_from_names (const char *const *names);
GStrv tz_parts_to_names (TzParts self);
