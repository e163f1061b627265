/* The Debug view, and transactions in the block diagram. */

#include "driver.h"

#include "app/diagram/tz-token-layer.h"
#include "app/inspector/tz-inspector-view.h"
#include "app/inspector/tz-text-row.h"
#include "app/inspector/tz-watch-row.h"

/* Customers come at 10, 20, 30… and each keeps Joe for 25. */
#define MODEL                                                                                                \
  "* tranzakt: dialect=world\n"                                                                              \
  "Hall STORAGE 50\n GENERATE 10\n ENTER Hall,2\n ASSIGN Hat,\"<b>red\"\n QUEUE Line\n SEIZE Joe\n"          \
  " DEPART Line\n ADVANCE 25\n RELEASE Joe\n LEAVE Hall,2\n TERMINATE 1\n START 5\n"

#define SECOND_WAITS "2\t0\tQUEUE (6)\tSEIZE (7)\tawaits entry"

enum
{
  QUEUE_BLOCK = 4,
  SEIZE_BLOCK = 5,
  TERMINATE_BLOCK = 10,
  SEIZE_LINE = 6,
};

typedef gboolean (*Match) (GtkWidget *widget, const char *text);

static GtkWidget *
search (GtkWidget *widget, Match match, const char *text)
{
  GtkWidget *found = NULL;

  if (!gtk_widget_get_mapped (widget))
    return NULL;
  if (match (widget, text))
    return widget;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL && found == NULL;
       child = gtk_widget_get_next_sibling (child))
    found = search (child, match, text);

  return found;
}

static gboolean
is_row (GtkWidget *widget, const char *start)
{
  return TZ_IS_TEXT_ROW (widget) && g_str_has_prefix (tz_text_row_get_text (TZ_TEXT_ROW (widget)), start);
}

static gboolean
is_part (GtkWidget *widget, const char *id)
{
  return g_strcmp0 (gtk_buildable_get_buildable_id (GTK_BUILDABLE (widget)), id) == 0;
}

static GtkWidget *
find_row (const char *start)
{
  return search (driver_find (TZ_TYPE_INSPECTOR_VIEW), is_row, start);
}

static GtkWidget *
find_part (gpointer parent, const char *id)
{
  return search (parent != NULL ? parent : driver_find (TZ_TYPE_INSPECTOR_VIEW), is_part, id);
}

static gboolean
shows (gpointer parent, const char *id, const char *text)
{
  GtkWidget *label = find_part (parent, id);

  return label != NULL && g_str_equal (gtk_label_get_text (GTK_LABEL (label)), text);
}

static void
act (const char *action)
{
  g_assert_true (gtk_widget_activate_action (GTK_WIDGET (driver_get_window ()), action, NULL));
}

static void
run_to (double time)
{
  g_assert_true (gtk_widget_activate_action (GTK_WIDGET (driver_get_window ()), "run.to-time", "d", time));
}

static void
open_view (const char *view, const char *model)
{
  driver_open_text ("barber.gpss", model);
  gtk_widget_activate_action (GTK_WIDGET (driver_get_window ()), "results.view", "s", view);
}

static void
click_row (const char *start)
{
  GtkWidget *row;

  WAIT_UNTIL ((row = find_row (start)) != NULL);
  g_assert_true (gtk_widget_activate (gtk_widget_get_parent (row)));
}

static void
enter (GtkWidget *entry, const char *text)
{
  gtk_editable_set_text (GTK_EDITABLE (entry), text);
  g_signal_emit_by_name (entry, "activate");
}

static void
test_clock_and_chains (void)
{
  open_view ("debug", MODEL);
  driver_click ("Take the First Step");
  WAIT_UNTIL (shows (NULL, "clock", "0 → 10"));
  WAIT_UNTIL (find_row ("1\t0\t—\tGENERATE (3)\t10"));

  act ("run.step-block");
  WAIT_UNTIL (shows (NULL, "clock", "10") && find_row ("1\t0\t—\tGENERATE (3)\tmoving"));
  g_assert_true (gtk_widget_has_css_class (find_row ("1\t"), "active"));
  g_assert_true (gtk_widget_has_css_class (find_row ("1\t"), "changed"));

  act ("run.step-block");
  WAIT_UNTIL (find_row ("2\t0\t—\tGENERATE (3)\t20"));
  g_assert_false (gtk_widget_has_css_class (find_row ("1\t"), "changed"));

  run_to (25);
  WAIT_UNTIL (find_row (SECOND_WAITS) && find_row ("1\t0\tADVANCE (9)\tRELEASE (10)\t35"));
}

static void
test_catches_up_when_shown (void)
{
  open_view ("tables", MODEL);
  run_to (25);
  WAIT_UNTIL (driver_find_words ("Model time 20"));
  driver_press ("<Control>7");
  WAIT_UNTIL (find_row (SECOND_WAITS));

  driver_press ("<Control>3");
  driver_press ("F5");
  WAIT_UNTIL (driver_find_words ("Finished"));
  driver_press ("<Control>7");
  WAIT_UNTIL (shows (NULL, "clock", "135"));
  g_assert_null (find_row (SECOND_WAITS));
}

static void
test_one_transaction (void)
{
  GtkTextBuffer *buffer;
  GtkTextIter cursor;

  open_view ("debug", MODEL);
  run_to (32);
  click_row (SECOND_WAITS);
  WAIT_UNTIL (driver_find_words ("Waits since: 20\nHolds: queue LINE\nHolds: storage HALL, units: 2"));
  WAIT_UNTIL (driver_find_words ("Waits for: facility JOE, owned by transaction 1"));
  WAIT_UNTIL (driver_find_words ("HAT = \"<b>red\""));
  g_assert_true (gtk_widget_has_css_class (find_row (SECOND_WAITS), "followed"));

  buffer = gtk_text_view_get_buffer (driver_find (GTK_SOURCE_TYPE_VIEW));
  gtk_text_buffer_get_iter_at_mark (buffer, &cursor, gtk_text_buffer_get_insert (buffer));
  g_assert_cmpint (gtk_text_iter_get_line (&cursor), ==, SEIZE_LINE);

  click_row ("20\tQUEUE (6)\tenters");
  WAIT_UNTIL (find_row ("2\t0\tASSIGN (5)\tQUEUE (6)\tmoving"));
  gtk_widget_activate_action (find_part (NULL, "dossier"), "dossier.back", NULL);
  WAIT_UNTIL (find_row ("2\t0\tENTER (4)\tASSIGN (5)\tmoving"));

  enter (find_part (NULL, "number"), "1");
  WAIT_UNTIL (driver_find_words ("Holds: facility JOE"));
  gtk_widget_activate_action (find_part (NULL, "dossier"), "dossier.forward", NULL);
  WAIT_UNTIL (find_row ("1\t0\tADVANCE (9)\tRELEASE (10)\tmoving"));
  run_to (36);
  WAIT_UNTIL (driver_find_words ("It has left the model."));

  enter (find_part (NULL, "number"), "99");
  WAIT_UNTIL (driver_find_words ("There is no such transaction"));
  enter (find_part (NULL, "number"), "two");
  g_assert_true (gtk_widget_has_css_class (find_part (NULL, "number"), "error"));
}

static void
test_watches_and_entities (void)
{
  GtkWidget *row;

  open_view ("debug", MODEL);
  run_to (25);
  WAIT_UNTIL (find_part (NULL, "watches"));
  enter (find_part (find_part (NULL, "watches"), "entry"), " ");
  g_assert_null (driver_find (TZ_TYPE_WATCH_ROW));
  enter (find_part (find_part (NULL, "watches"), "entry"), "Q$Line");
  WAIT_UNTIL ((row = driver_find (TZ_TYPE_WATCH_ROW)) != NULL && shows (row, "value", "1"));
  g_assert_false (gtk_widget_has_css_class (find_part (row, "value"), "changed"));

  run_to (31);
  WAIT_UNTIL (shows (row, "value", "2"));
  g_assert_true (gtk_widget_has_css_class (find_part (row, "value"), "changed"));

  enter (find_part (row, "entry"), "Q$Line+");
  WAIT_UNTIL (gtk_widget_has_css_class (find_part (row, "value"), "error"));
  enter (find_part (row, "entry"), "S$Hall");
  WAIT_UNTIL (shows (row, "value", "6"));
  gtk_widget_activate_action (row, "watch.remove", NULL);
  g_assert_null (driver_find (TZ_TYPE_WATCH_ROW));

  gtk_stack_set_visible_child_name (GTK_STACK (find_part (NULL, "pages")), "entities");
  WAIT_UNTIL (driver_find_words ("HALL") && driver_find_words ("44"));
  run_to (51);
  WAIT_UNTIL (driver_find_words ("42"));
}

static void
test_long_chain_keeps_its_place (void)
{
  GtkAdjustment *scroll;
  GtkWidget *row;
  double place;

  open_view ("debug", "* tranzakt: dialect=world\n GENERATE 1\n ADVANCE 1e6\n TERMINATE 1\n START 1\n");
  run_to (5000);
  WAIT_UNTIL (driver_find_words ("5001") && (row = find_row ("1\t0\tADVANCE")) != NULL);
  scroll = gtk_scrollable_get_vadjustment (
      GTK_SCROLLABLE (gtk_widget_get_ancestor (row, GTK_TYPE_LIST_VIEW)));
  WAIT_UNTIL (gtk_adjustment_get_upper (scroll) > 5000);
  gtk_adjustment_set_value (scroll, gtk_adjustment_get_upper (scroll) / 2);
  WAIT_UNTIL (find_row ("2501\t"));
  place = gtk_adjustment_get_value (scroll);

  run_to (6000);
  WAIT_UNTIL (gtk_adjustment_get_upper (scroll) > 2.2 * place);
  g_assert_nonnull (find_row ("2501\t"));
  g_assert_cmpfloat_with_epsilon (gtk_adjustment_get_value (scroll), place, 2);
}

/* The diagram */

static guint
get_active_block (void)
{
  TzDiagramCanvas *canvas = driver_find (TZ_TYPE_DIAGRAM_CANVAS);

  return canvas != NULL ? tz_diagram_canvas_get_overlay (canvas).active_block : 0;
}

/* From the start of the next move, which is at `first`. */
static void
step_to (guint first, guint last)
{
  for (guint block = first; block <= last; block++)
    {
      act ("run.step-block");
      WAIT_UNTIL (get_active_block () == block);
    }
}

static TzToken
trace (double progress)
{
  TzToken token;

  g_assert_true (tz_token_layer_trace_step (driver_find (TZ_TYPE_TOKEN_LAYER), progress, &token));
  return token;
}

static double
get_middle (guint block)
{
  graphene_rect_t box;

  g_assert_true (tz_diagram_canvas_locate (driver_find (TZ_TYPE_DIAGRAM_CANVAS), block, &box));
  return (double) (box.origin.y + box.size.height / 2);
}

static double
get_count (guint block, const char *column)
{
  TzDiagramCanvas *canvas = driver_find (TZ_TYPE_DIAGRAM_CANVAS);
  TzReport *report = canvas != NULL ? tz_diagram_canvas_get_overlay (canvas).report : NULL;

  return report != NULL ? tz_report_get_row (report, TZ_SECTION_BLOCKS,
                                             block - 1)[tz_section_find_column (TZ_SECTION_BLOCKS, column)]
                              .number
                        : -1;
}

static void
test_token_moves (void)
{
  GtkWidget *canvas;

  open_view ("diagram", MODEL);
  run_to (15);
  WAIT_UNTIL (get_count (SEIZE_BLOCK, "entries") == 1);
  step_to (1, SEIZE_BLOCK);
  g_assert_cmpfloat (get_count (QUEUE_BLOCK, "current"), ==, 1);
  g_assert_cmpint (trace (0).transaction, ==, 2);
  g_assert_cmpfloat_with_epsilon ((double) trace (0).point.y, get_middle (QUEUE_BLOCK - 1), 0.1);
  g_assert_cmpfloat_with_epsilon ((double) trace (1).point.y, get_middle (QUEUE_BLOCK), 0.1);

  step_to (0, 0);
  g_assert_cmpfloat (trace (0.5).point.y, >, trace (0).point.y);
  g_assert_cmpfloat_with_epsilon ((double) trace (1).point.y, get_middle (QUEUE_BLOCK), 0.1);

  canvas = driver_find (TZ_TYPE_DIAGRAM_CANVAS);
  gtk_widget_activate_action (canvas, "diagram.zoom", "i", 4);
  run_to (32);
  WAIT_UNTIL (get_count (QUEUE_BLOCK, "current") == 2);
  step_to (TERMINATE_BLOCK - 2, TERMINATE_BLOCK);
  act ("run.step-block");
  WAIT_UNTIL (get_count (TERMINATE_BLOCK, "entries") == 1);
  g_assert_cmpfloat (trace (0).opacity, ==, 1);
  g_assert_cmpfloat (trace (1).opacity, ==, 0);
  g_assert_cmpfloat_with_epsilon ((double) trace (1).point.y, get_middle (TERMINATE_BLOCK), 0.1);
  WAIT_UNTIL (get_middle (TERMINATE_BLOCK) < gtk_widget_get_height (canvas));
  g_assert_cmpfloat (get_middle (1), <, 0);

  driver_replace (" ADVANCE 25", " ADVANCE 26");
  WAIT_UNTIL (get_active_block () == 0
              && !tz_token_layer_trace_step (driver_find (TZ_TYPE_TOKEN_LAYER), 0, &(TzToken){ 0 }));
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv, "en");
  driver_add_test ("/inspector/clock-and-chains", test_clock_and_chains);
  driver_add_test ("/inspector/catches-up-when-shown", test_catches_up_when_shown);
  driver_add_test ("/inspector/one-transaction", test_one_transaction);
  driver_add_test ("/inspector/watches-and-entities", test_watches_and_entities);
  driver_add_test ("/inspector/long-chain-keeps-its-place", test_long_chain_keeps_its_place);
  driver_add_test ("/inspector/token-moves", test_token_moves);

  return scratch_run_tests ();
}
