#include "figure/tz-figure-list.h"

#include "figure/tz-report-figure.h"

#define GROUP_PREFIX "Chart "
#define OWN_PREFIX "own-"

/* An id may hold a table's name, and a group's name may not hold everything. */
static char *
name_group (const char *id)
{
  g_autofree char *escaped = g_uri_escape_string (id, NULL, TRUE);

  return g_strconcat (GROUP_PREFIX, escaped, NULL);
}

static TzListedFigure *
new_listed (char *id, TzFigureSpec *spec)
{
  TzListedFigure *self = g_new (TzListedFigure, 1);

  *self = (TzListedFigure){ id, g_str_has_prefix (id, OWN_PREFIX), spec };
  return self;
}

static void
list_defaults (GPtrArray *list, const TzReport *report, GKeyFile *keys)
{
  g_autoptr (GPtrArray) defaults = tz_report_list_figures (report);

  for (guint i = 0; i < defaults->len; i++)
    {
      char *id = tz_figure_spec_get_id (defaults->pdata[i]);
      g_autofree char *group = name_group (id);
      TzFigureSpec *kept = tz_figure_spec_load (keys, group);

      g_ptr_array_add (list, new_listed (id, kept != NULL ? kept : tz_figure_spec_copy (defaults->pdata[i])));
    }
}

static void
list_own (GPtrArray *list, GKeyFile *keys)
{
  g_auto (GStrv) groups = g_key_file_get_groups (keys, NULL);

  for (char **group = groups; *group != NULL; group++)
    if (g_str_has_prefix (*group, GROUP_PREFIX OWN_PREFIX)
        && g_ascii_string_to_unsigned (*group + strlen (GROUP_PREFIX OWN_PREFIX), 10, 1, G_MAXUINT, NULL,
                                       NULL))
      {
        TzFigureSpec *spec = tz_figure_spec_load (keys, *group);

        if (spec != NULL)
          g_ptr_array_add (list, new_listed (g_strdup (*group + strlen (GROUP_PREFIX)), spec));
      }
}

GPtrArray *
tz_figure_list_new (const TzReport *report, GKeyFile *keys)
{
  GPtrArray *list = g_ptr_array_new_with_free_func ((GDestroyNotify) tz_listed_figure_free);

  list_defaults (list, report, keys);
  list_own (list, keys);

  return list;
}

TzListedFigure *
tz_listed_figure_new_own (TzFigureSpec *spec, GKeyFile *keys)
{
  for (guint number = 1;; number++)
    {
      g_autofree char *id = g_strdup_printf (OWN_PREFIX "%u", number);
      g_autofree char *group = name_group (id);

      if (!g_key_file_has_group (keys, group))
        return new_listed (g_steal_pointer (&id), spec);
    }
}

TzListedFigure *
tz_listed_figure_copy (const TzListedFigure *self)
{
  return new_listed (g_strdup (self->id), tz_figure_spec_copy (self->spec));
}

void
tz_listed_figure_free (TzListedFigure *self)
{
  g_free (self->id);
  tz_figure_spec_free (self->spec);
  g_free (self);
}

void
tz_listed_figure_keep (const TzListedFigure *self, GKeyFile *keys)
{
  g_autofree char *group = name_group (self->id);

  tz_figure_spec_save (self->spec, keys, group);
}

gboolean
tz_listed_figure_is_kept (const TzListedFigure *self, GKeyFile *keys)
{
  g_autofree char *group = name_group (self->id);

  return g_key_file_has_group (keys, group);
}

void
tz_listed_figure_forget (const TzListedFigure *self, GKeyFile *keys)
{
  g_autofree char *group = name_group (self->id);

  g_key_file_remove_group (keys, group, NULL);
}
