/* Nothing in a diagram overlaps or is cut off, whatever the model. */

#include "figure/diagram/tz-diagram-private.h"

#include <string.h>

/* Things may touch. */
#define SLACK 0.01

enum
{
  N_MODELS = 150,
  N_LABELS = 14,
};

/* In these, @ stands for a label, % for a name and ~ for a value. */
static const char *const patterns[] = {
  "GENERATE ~,~",      "GENERATE ,,,~,1",
  "TERMINATE",         "TERMINATE ~",
  "ADVANCE ~,~",       "ADVANCE ~",
  "SEIZE %",           "SEIZE %",
  "RELEASE %",         "PREEMPT %,PR,@",
  "RETURN %",          "ENTER %,~",
  "LEAVE %",           "QUEUE %",
  "QUEUE %",           "DEPART %",
  "TRANSFER ,@",       "TRANSFER .3,@,@",
  "TRANSFER .25,,@",   "TRANSFER BOTH,@,@",
  "TRANSFER PICK,@,@", "TRANSFER ,P1",
  "TRANSFER ~,@,@",    "TEST L Q$Line,3,@",
  "TEST GE ~,~,@",     "TEST E ~,~",
  "GATE NU %,@",       "LOOP 1,@",
  "SPLIT ~,@",         "ASSEMBLE ~",
  "GATHER ~",          "MATCH @",
  "LINK %,FIFO,@",     "UNLINK %,@,1,,,@",
  "ASSIGN %,~",        "SAVEVALUE %,~",
  "PRIORITY ~",        "BUFFER",
  "LOGIC S %",         "FAVAIL %",
  "FUNAVAIL %,RE,@",   "SAVAIL %",
  "SUNAVAIL %",        "MARK",
  "TABULATE %",        "SELECT NU 1,1,3,,,@",
  "ADVANCE ((",        "SIEZE %",
};
static const char *const names[] = {
  "Line", "Till", "Crane", "7", "P1", "Каса", "WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW"
};
static const char *const values[] = {
  "1", "12.5", "X$Rate", "(Exponential(1,0,60))",
  "(Q$Line#1000+X$AVeryLongNameOfASavevalue/(AC1+Normal(1,100,15))-N$Stop1)"
};

#define PICK(rand, array) (array)[g_rand_int_range (rand, 0, G_N_ELEMENTS (array))]

static char *
generate_model (guint32 seed)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
  GString *text = g_string_new (" GENERATE 5\n");
  int spacing = g_rand_int_range (rand, 1, 7);

  for (int i = 0; i < N_LABELS * spacing; i++)
    {
      if (i % spacing == 0)
        g_string_append_printf (text, "Stop%d", i / spacing);
      g_string_append_c (text, ' ');
      for (const char *c = PICK (rand, patterns); *c != '\0'; c++)
        if (*c == '@')
          g_string_append_printf (text, "Stop%d", g_rand_int_range (rand, 0, N_LABELS));
        else if (*c == '%' || *c == '~')
          g_string_append (text, *c == '%' ? PICK (rand, names) : PICK (rand, values));
        else
          g_string_append_c (text, *c);
      g_string_append_c (text, '\n');
    }

  return g_string_free (text, FALSE);
}

static TzDiagram *
draw (const char *text, TzDiagramKind kind)
{
  g_autoptr (TzModel) model = tz_model_parse (text,
                                              &(TzModelOptions){ .preferred_dialect = TZ_DIALECT_WORLD });

  return tz_diagram_new (model, kind, tz_style_get_light ());
}

static gboolean
contains (cairo_rectangle_t outer, cairo_rectangle_t inner)
{
  return inner.x > outer.x - SLACK && inner.x + inner.width < outer.x + outer.width + SLACK
         && inner.y > outer.y - SLACK && inner.y + inner.height < outer.y + outer.height + SLACK;
}

static gboolean
overlap (cairo_rectangle_t a, cairo_rectangle_t b)
{
  return a.x + SLACK < b.x + b.width && b.x + SLACK < a.x + a.width && a.y + SLACK < b.y + b.height
         && b.y + SLACK < a.y + a.height;
}

static gboolean
may_overlap (const TzItem *first, const TzItem *second)
{
  if (first->kind == TZ_ITEM_WIRE && second->kind == TZ_ITEM_WIRE)
    return TRUE;
  if (first->kind != TZ_ITEM_SHAPE)
    return FALSE;
  if (second->kind == TZ_ITEM_TEXT)
    return first->block == second->block && contains (first->box, second->box);

  /* These forms do not fill the left of their boxes, where a side exit starts. */
  return second->kind == TZ_ITEM_WIRE
         && (first->form == TZ_FORM_ROOFED_BOX || first->form == TZ_FORM_TRIANGLE) && second->box.height == 0
         && second->box.width < 0 && second->box.x > first->box.x
         && second->box.x < first->box.x + first->box.width / 2;
}

static void
assert_page_is_clean (const TzDiagramPage *page, const char *model)
{
  for (guint i = 0; i < page->scene->len; i++)
    {
      const TzItem *first = tz_scene_get (page->scene, i);
      cairo_rectangle_t box = tz_item_get_extents (first);

      g_assert_true (contains (page->box, box));
      for (guint j = i + 1; j < page->scene->len; j++)
        {
          const TzItem *second = tz_scene_get (page->scene, j);

          if (overlap (box, tz_item_get_extents (second)) && !may_overlap (first, second))
            g_error ("An item of kind %u (block %u, %s) overlaps one of kind %u (block %u, %s) in:\n%s",
                     first->kind, first->block, first->text, second->kind, second->block, second->text,
                     model);
        }
    }
}

static void
assert_clean (const char *text)
{
  for (TzDiagramKind kind = 0; kind < TZ_N_DIAGRAM_KINDS; kind++)
    {
      g_autoptr (TzDiagram) diagram = draw (text, kind);
      g_autoptr (GPtrArray) drawings = tz_diagram_create_drawings (diagram, tz_style_get_light (), NULL);

      g_assert_cmpuint (drawings->len, >, 0);
      for (guint page = 0; page < drawings->len; page++)
        {
          assert_page_is_clean (tz_diagram_get_page (diagram, page), text);
          g_assert_cmpfloat (((TzDrawing *) drawings->pdata[page])->width, <, TZ_PAGE_WIDTH + SLACK);
        }

      for (guint block = 1; kind == TZ_DIAGRAM_BLOCKS && block <= diagram->flow->n_blocks; block++)
        {
          cairo_rectangle_t box;
          guint page;

          g_assert_true (tz_diagram_locate (diagram, block, &page, &box));
          g_assert_true (tz_diagram_pick (diagram, page, box.x + box.width / 2, box.y + box.height / 2)
                         == diagram->flow->blocks[block].statement);
        }
    }
}

static void
test_generated (void)
{
  for (guint32 seed = 1; seed <= N_MODELS; seed++)
    {
      g_autofree char *text = generate_model (seed);

      assert_clean (text);
    }
}

static void
test_examples (void)
{
  g_autofree char *folder = g_build_filename (g_getenv ("TRANZAKT_SOURCE_ROOT"), "data", "examples", NULL);
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);

  g_assert_nonnull (dir);
  for (const char *name; (name = g_dir_read_name (dir)) != NULL;)
    if (g_str_has_suffix (name, ".gpss"))
      {
        g_autofree char *path = g_build_filename (folder, name, NULL);
        g_autofree char *text = NULL;

        g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
        assert_clean (text);
      }
}

static guint
count_crossings (const TzScene *scene)
{
  guint n = 0;

  for (guint i = 0; i < scene->len; i++)
    for (guint j = 0; j < i; j++)
      n += tz_scene_get (scene, i)->kind == TZ_ITEM_WIRE && tz_scene_get (scene, j)->kind == TZ_ITEM_WIRE
           && overlap (tz_item_get_extents (tz_scene_get (scene, i)),
                       tz_item_get_extents (tz_scene_get (scene, j)));

  return n;
}

static void
test_ways_back_go_round (void)
{
  static const char *const models[] = {
    " GENERATE 5\nAgain SEIZE Desk\n TRANSFER .2,,Mend\n TERMINATE\nMend SEIZE Bench\n TRANSFER ,Again\n",
    " GENERATE ,,,5\nAgain SEIZE Cpu\n SPLIT 1,Other\n SEIZE One\n TRANSFER ,Meet\nOther SEIZE Two\n"
    "Meet ASSEMBLE 2\n TRANSFER ,Again\n",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (models); i++)
    {
      g_autoptr (TzDiagram) diagram = draw (models[i], TZ_DIAGRAM_SCHEME);

      g_assert_cmpuint (count_crossings (tz_diagram_get_page (diagram, 0)->scene), ==, 0);
    }
}

static void
test_queue_stands_before_server (void)
{
  g_autoptr (TzDiagram) diagram = draw (" GENERATE 9\n SEIZE Cpu\n RELEASE Cpu\n TERMINATE\n GENERATE 5\n"
                                        "Again QUEUE Line\n SEIZE Cpu\n DEPART Line\n RELEASE Cpu\n"
                                        " TRANSFER .5,,Again\n TERMINATE\n",
                                        TZ_DIAGRAM_SCHEME);
  cairo_rectangle_t server, queue;
  guint page;

  g_assert_true (tz_diagram_locate (diagram, 2, &page, &server)
                 && tz_diagram_locate (diagram, 6, &page, &queue));
  g_assert_cmpfloat (queue.x, <, server.x);
}

static gboolean
has_words (const TzDiagram *diagram, const char *words)
{
  const TzScene *scene = tz_diagram_get_page (diagram, 0)->scene;

  for (guint i = 0; i < scene->len; i++)
    if (tz_scene_get (scene, i)->kind == TZ_ITEM_TEXT
        && strstr (tz_scene_get (scene, i)->text, words) != NULL)
      return TRUE;

  return FALSE;
}

static void
test_says_what_is_unknown (void)
{
  const char *text = " GENERATE 5\n SEIZE P1\n TRANSFER ,P2\n";
  g_autoptr (TzDiagram) blocks = draw (text, TZ_DIAGRAM_BLOCKS);
  g_autoptr (TzDiagram) scheme = draw (text, TZ_DIAGRAM_SCHEME);
  g_autoptr (TzDiagram) plain = draw (" GENERATE 5\n SEIZE 1\n TERMINATE\n", TZ_DIAGRAM_SCHEME);

  g_assert_true (has_words (blocks, "does not tell"));
  g_assert_true (has_words (scheme, "does not tell"));
  g_assert_true (has_words (scheme, "A dashed queue or server"));
  g_assert_false (has_words (plain, "does not tell") || has_words (plain, "dashed"));
}

/* The texts of the first page in the order that they were laid out, a line each. */
static char *
read_out (const TzDiagram *diagram)
{
  const TzScene *scene = tz_diagram_get_page (diagram, 0)->scene;
  GString *words = g_string_new (NULL);

  for (guint i = 0; i < scene->len; i++)
    if (tz_scene_get (scene, i)->kind == TZ_ITEM_TEXT)
      {
        g_autofree char *text = g_strdup (tz_scene_get (scene, i)->text);

        g_string_append_printf (words, "%s\n", g_strdelimit (text, "\n", ' '));
      }
  g_string_replace (words, "\u00a0", " ", 0);

  return g_string_free (words, FALSE);
}

static void
test_flowchart_in_words (void)
{
  g_autoptr (TzDiagram) diagram = draw (" GENERATE 10,2,,5\n"
                                        " GATE NU Till,Lost\n"
                                        " TEST L Q$Line,3\n"
                                        " ASSIGN 1,(X$Rate/2)\n"
                                        " SEIZE Till\n"
                                        " ADVANCE (Exponential(1,0,7.5))\n"
                                        " LOGIC S Door\n"
                                        " TRANSFER .25,,Lost\n"
                                        " TRANSFER ,Done\n"
                                        "Lost SAVEVALUE Gone-,(P1+1)\n"
                                        "Done TERMINATE 1\n",
                                        TZ_DIAGRAM_FLOWCHART);
  g_autofree char *words = read_out (diagram);

  g_assert_cmpstr (words, ==,
                   "Arrival interval: 10 ± 2 in all 5\n"
                   "the facility TILL is free?\nyes\nno\n"
                   "Wait until Q$LINE < 3\n"
                   "P1 := X$RATE/2\n"
                   "Take the facility TILL when it is free\n"
                   "Delay: exp(7.5)\n"
                   "LOGIC S DOOR\n"
                   "Random choice\n0.75\n0.25\n"
                   "X$GONE := X$GONE − (P1+1)\nLOST\n"
                   "Exit, lowering the termination count by 1\nDONE\n");
}

static void
test_markup_stays_text (void)
{
  g_autoptr (TzDiagram) diagram = draw (" GENERATE 5\n ASSIGN 1,\"<b>&amp;</b>\"\n", TZ_DIAGRAM_BLOCKS);
  g_autoptr (TzTypesetter) typesetter = tz_typesetter_new ("sans-serif", NULL);
  g_autoptr (GPtrArray) pages = tz_diagram_create_drawings (diagram, tz_style_get_light (), NULL);
  g_autoptr (GBytes) svg = tz_drawing_encode (pages->pdata[0], TZ_IMAGE_SVG, NULL);

  g_assert_true (has_words (diagram, "\"<b>&amp;</b>\""));
  g_assert_cmpstr (pango_layout_get_text (tz_typesetter_get_layout (typesetter, "<b>&amp;", TZ_FONT_PLAIN)),
                   ==, "<b>&amp;");
  g_assert_null (g_strstr_len (g_bytes_get_data (svg, NULL), (gssize) g_bytes_get_size (svg), "<b>"));
}

/* With a report that has the one facility, at that load. */
static GBytes *
draw_load (TzDiagram *diagram, const char *name, double load)
{
  g_autoptr (TzReport) report = tz_report_new ();
  g_autofree TzCell *row = g_new0 (TzCell, tz_section_get (TZ_SECTION_FACILITIES)->n_columns);
  g_autoptr (GPtrArray) pages = NULL;

  row[0] = TZ_CELL_OF_TEXT (name);
  row[tz_section_find_column (TZ_SECTION_FACILITIES, "utilization")] = TZ_CELL_OF_NUMBER (load);
  tz_report_add_row (report, TZ_SECTION_FACILITIES, row);
  pages = tz_diagram_create_drawings (diagram, tz_style_get_light (), report);

  return tz_drawing_encode (pages->pdata[0], TZ_IMAGE_PNG, NULL);
}

static void
test_load_is_the_servers_own (void)
{
  g_autoptr (TzDiagram) diagram = draw (" GENERATE 5\n SEIZE Till\n TERMINATE\n", TZ_DIAGRAM_SCHEME);
  g_autoptr (GBytes) low = draw_load (diagram, "TILL", 0.1);
  g_autoptr (GBytes) high = draw_load (diagram, "TILL", 0.9);
  g_autoptr (GBytes) other_low = draw_load (diagram, "CRANE", 0.1);
  g_autoptr (GBytes) other_high = draw_load (diagram, "CRANE", 0.9);

  g_assert_false (g_bytes_equal (low, high));
  g_assert_true (g_bytes_equal (other_low, other_high));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/diagram/generated", test_generated);
  g_test_add_func ("/diagram/examples", test_examples);
  g_test_add_func ("/diagram/ways-back-go-round", test_ways_back_go_round);
  g_test_add_func ("/diagram/queue-stands-before-server", test_queue_stands_before_server);
  g_test_add_func ("/diagram/says-what-is-unknown", test_says_what_is_unknown);
  g_test_add_func ("/diagram/flowchart-in-words", test_flowchart_in_words);
  g_test_add_func ("/diagram/markup-stays-text", test_markup_stays_text);
  g_test_add_func ("/diagram/load-is-the-servers-own", test_load_is_the_servers_own);

  return g_test_run ();
}
