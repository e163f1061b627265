/* The catalogue as entries of a reference, in the user's language and with no markup. */

#pragma once

#include "lang/tz-catalogue.h"

typedef enum
{
  TZ_CHAPTER_BLOCKS,
  TZ_CHAPTER_COMMANDS,
  TZ_CHAPTER_ATTRIBUTES,
  TZ_CHAPTER_PROCEDURES,
  TZ_N_CHAPTERS
} TzChapter;

typedef struct
{
  /* Its letter, or O for the condition. */
  char name[2];
  const char *help;
  /* The words that it may be, such as "ON, OFF"; empty if there are none. */
  char *keywords;
} TzReferenceOperand;

typedef struct
{
  /* The heading that it shares with its neighbours. */
  const char *group;
  const char *title;
  /* "TEST O A,B,[C]", "Q$Name" or "Uniform(stream, min, max)". */
  char *syntax;
  const char *help;
  TzReferenceOperand operands[1 + TZ_MOST_OPERANDS];
  guint n_operands;
} TzReferenceEntry;

const char *tz_chapter_get_title (TzChapter chapter);
const char *tz_chapter_get_introduction (TzChapter chapter);

/* Of TzReferenceEntry, group by group. */
GPtrArray *tz_reference_list (TzChapter chapter);
