#include "export/tz-parts.h"

#include <glib/gi18n.h>

const char *const tz_part_names[] = {
#define PART(id, name, ...) #name,
#include "export/tz-parts.def"
#undef PART
  NULL
};

static const struct
{
  TzChapter chapter;
  gboolean is_usual;
  const char *title;
} parts[] = {
#define PART(id, name, chapter, is_usual, title) { TZ_CHAPTER_##chapter, is_usual, title },
#include "export/tz-parts.def"
#undef PART
};

const char *
tz_part_get_title (TzPart part)
{
  return _ (parts[part].title);
}

TzChapter
tz_part_get_chapter (TzPart part)
{
  return parts[part].chapter;
}

TzParts
tz_parts_get_possible (gboolean has_run, gboolean has_earlier_run, gboolean has_study)
{
  const gboolean has_matter[] = {
    [TZ_CHAPTER_MODEL] = TRUE,         [TZ_CHAPTER_RESULTS] = has_run,
    [TZ_CHAPTER_OF_RUN] = has_run,     [TZ_CHAPTER_OF_TWO_RUNS] = has_run && has_earlier_run,
    [TZ_CHAPTER_OF_STUDY] = has_study, [TZ_CHAPTER_FRAME] = TRUE,
  };
  TzParts self = 0;

  for (TzPart part = 0; part < TZ_N_PARTS; part++)
    if (has_matter[parts[part].chapter])
      self |= TZ_PART_BIT (part);

  return self;
}

TzParts
tz_parts_get_usual (void)
{
  TzParts self = 0;

  for (TzPart part = 0; part < TZ_N_PARTS; part++)
    if (parts[part].is_usual)
      self |= TZ_PART_BIT (part);

  return self;
}

TzParts
tz_parts_from_names (const char *const *names)
{
  TzParts self = 0;

  for (TzPart part = 0; part < TZ_N_PARTS; part++)
    if (g_strv_contains (names, tz_part_names[part]))
      self |= TZ_PART_BIT (part);

  return self;
}

GStrv
tz_parts_to_names (TzParts self)
{
  g_autoptr (GStrvBuilder) names = g_strv_builder_new ();

  for (TzPart part = 0; part < TZ_N_PARTS; part++)
    if (self & TZ_PART_BIT (part))
      g_strv_builder_add (names, tz_part_names[part]);

  return g_strv_builder_end (names);
}
