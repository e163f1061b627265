/* How the time of a layout grows with the model. */

#include "figure/diagram/tz-diagram.h"

static const struct
{
  const char *name;
  /* Five blocks, in which # stands for the stage's number. */
  const char *stage;
} shapes[] = {
  { "tandem", "At# QUEUE Line#\n SEIZE Till#\n DEPART Line#\n ADVANCE #\n RELEASE Till#\n" },
  { "shared server", " GENERATE #\n SEIZE Till\n ADVANCE #\n RELEASE Till\n TERMINATE\n" },
  { "jumps", "At# SEIZE Till#\n TRANSFER .5,,At1\n ADVANCE #\n TEST L X1,#,Last\n RELEASE Till#\n" },
};

static TzModel *
make_model (const char *stage, guint n_blocks)
{
  g_autoptr (GString) text = g_string_new (" GENERATE 1\n");

  for (guint i = 1; i <= n_blocks / 5; i++)
    for (const char *c = stage; *c != '\0'; c++)
      if (*c == '#')
        g_string_append_printf (text, "%u", i);
      else
        g_string_append_c (text, *c);
  g_string_append (text, "Last TERMINATE\n");

  return tz_model_parse (text->str, &(TzModelOptions){ .dialect = TZ_DIALECT_WORLD, .skip_checks = TRUE });
}

int
main (void)
{
  for (gsize i = 0; i < G_N_ELEMENTS (shapes); i++)
    for (guint n_blocks = 200; n_blocks <= 20000; n_blocks *= 10)
      {
        g_autoptr (TzModel) model = make_model (shapes[i].stage, n_blocks);

        for (TzDiagramKind kind = 0; kind < TZ_N_DIAGRAM_KINDS; kind++)
          {
            gint64 start = g_get_monotonic_time ();
            g_autoptr (TzDiagram) diagram = tz_diagram_new (model, kind, tz_style_get_light ());

            g_print ("%-14s %6u blocks  %-18s %5u pages %7.1f ms\n", shapes[i].name, n_blocks,
                     tz_diagram_kind_get_title (kind), tz_diagram_count_pages (diagram),
                     (g_get_monotonic_time () - start) / 1000.0);
          }
      }

  return 0;
}
