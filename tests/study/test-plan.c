/* Plans: their values, their keys, and what a model offers them. */

#include "study/tz-choices.h"

#include "base/tz-number.h"

#include <string.h>

static char *
list_levels (const char *values)
{
  g_autoptr (TzFactor) factor = tz_factor_new ("Gap", values);
  g_autoptr (GError) error = NULL;
  g_autoptr (GArray) levels = tz_factor_list_levels (factor, &error);
  GString *text = g_string_new (levels == NULL ? error->message : NULL);

  for (guint i = 0; levels != NULL && i < levels->len; i++)
    {
      g_autofree char *level = tz_number_to_text (g_array_index (levels, double, i));

      g_string_append_printf (text, "%s%s", i > 0 ? " " : "", level);
    }

  return g_string_free (text, FALSE);
}

static void
test_levels (void)
{
  static const char *const cases[][2] = {
    { "1,2,4", "1 2 4" },
    { " 3  1\t2 ", "3 1 2" },
    { "1,\u00a02", "1 2" },
    { "2:4:0.5", "2 2.5 3 3.5 4" },
    { "1..3, 10, 2", "1 2 3 10" },
    { "0.1..0.3 step 0.1", "0.1 0.2 0.3" },
    { "1..4 КРОК 2", "1 3" },
    { "-0.3:0.1:0.1", "-0.3 -0.2 -0.1 0 0.1" },
    { "3:1", "3 2 1" },
    { "0,5; 1,5", "0.5 1.5" },
    { "1e3", "1000" },
    { "", "Gap cannot take*" },
    { "1,,2", "Gap cannot take*" },
    { "1.2.3", "Gap cannot take*" },
    { "1:5:0", "Gap cannot take*" },
    { "1e999", "Gap cannot take*" },
    { "1 two", "Gap cannot take*" },
    { "\u0663", "Gap cannot take*" },
    { "1:1e300", "Gap has too many*" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *levels = list_levels (cases[i][0]);

      if (!g_pattern_match_simple (cases[i][1], levels))
        g_error ("%s gave %s", cases[i][0], levels);
    }
}

static void
test_keys (void)
{
  g_autoptr (GKeyFile) keys = g_key_file_new ();
  g_autoptr (TzPlan) plan = tz_plan_new ();
  g_autoptr (TzPlan) copy = NULL;
  g_autoptr (TzPlan) loaded = NULL;
  const TzConstraint *constraint;

  g_assert_null (tz_plan_load (keys));

  g_ptr_array_add (plan->factors, tz_factor_new ("Каси", "1; 2,5"));
  g_ptr_array_add (plan->factors, tz_factor_new ("Gap", "1..3"));
  g_ptr_array_add (plan->measures, tz_measure_new ("N$Lost\\2"));
  g_ptr_array_add (plan->constraints, tz_constraint_new ("N$Lost\\2", TRUE, 0.25));
  plan->precision = 0.05;
  plan->seed = G_MAXUINT32;
  plan->objective = g_strdup ("Каси");
  plan->maximizes = TRUE;
  plan->theory = g_strdup ("M/M/1");
  plan->theory_parameters[TZ_QUEUEING_SERVICE] = g_strdup ("Gap/2");
  tz_plan_save (plan, keys);
  g_key_file_set_string (keys, "Study", "later", "kept");

  copy = tz_plan_copy (plan);
  g_assert_true (tz_plan_equal (copy, plan));
  g_ptr_array_set_size (copy->factors, 1);
  g_assert_false (tz_plan_equal (copy, plan));
  tz_plan_save (copy, keys);
  g_key_file_set_string (keys, "Study", "replications", "many");

  loaded = tz_plan_load (keys);
  constraint = loaded->constraints->pdata[0];
  g_assert_true (tz_plan_equal (loaded, copy));
  g_assert_cmpuint (loaded->factors->len, ==, 1);
  g_assert_cmpint (tz_plan_find_factor (loaded, "КАСИ"), ==, 0);
  g_assert_true (constraint->at_least && constraint->bound == 0.25 && loaded->maximizes);
  g_assert_cmpuint (loaded->seed, ==, G_MAXUINT32);
  g_assert_cmpstr (loaded->theory_parameters[TZ_QUEUEING_SERVICE], ==, "Gap/2");
  g_assert_true (g_key_file_has_key (keys, "Study", "later", NULL));
}

static const char shop[] = "Gap   EQU 2.5\n"
                           "Line  EQU 1\n"
                           "Каси  STORAGE 3\n"
                           "      GENERATE Gap\n"
                           "      TEST L Q$Line,4,Lost\n"
                           "      QUEUE Line\n"
                           "      ENTER Каси\n"
                           "      DEPART Line\n"
                           "      LEAVE Каси\n"
                           "      SEIZE 2\n"
                           "      RELEASE 2\n"
                           "      TERMINATE\n"
                           "      GENERATE 480\n"
                           "      TERMINATE 1\n"
                           "Lost  TERMINATE\n";

static void
test_factors (void)
{
  g_autoptr (TzModel) model = tz_model_parse (shop, &(TzModelOptions){ 0 });
  g_autoptr (GPtrArray) factors = tz_list_factors (model);
  const TzFactorChoice *gap = factors->pdata[0];
  const TzFactorChoice *tills = factors->pdata[factors->len - 1];

  g_assert_cmpuint (factors->len, ==, 2);
  g_assert_cmpstr (gap->name, ==, "Gap");
  g_assert_true (gap->value == 2.5 && !gap->is_capacity);
  g_assert_cmpstr (tills->name, ==, "Каси");
  g_assert_true (tills->value == 3 && tills->is_capacity);
}

static void
test_measures (void)
{
  static const char *const cases[][2] = {
    { "qt$line", "Mean wait (Line)" },          { "SR$Каси/1000", "Utilization (Каси)" },
    { "FR2/1000", "Utilization (2)" },          { "QT$Line+ST$Каси", "Mean time at the station (Line)" },
    { "N$Lost/N1", "Loss probability (Lost)" }, { "N11", "N11" },
  };
  g_autoptr (TzModel) model = tz_model_parse (shop, &(TzModelOptions){ 0 });
  g_autoptr (GPtrArray) listed = tz_list_measures (model);
  g_autoptr (TzPlan) plan = tz_plan_new ();

  g_assert_cmpstr (((TzMeasure *) listed->pdata[0])->expression, ==, "QT$Line");

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    g_ptr_array_add (plan->measures, tz_measure_new (cases[i][0]));
  tz_plan_name_measures (plan, model);
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_assert_cmpstr (((TzMeasure *) plan->measures->pdata[i])->expression, ==, cases[i][0]);
      g_assert_cmpstr (((TzMeasure *) plan->measures->pdata[i])->title, ==, cases[i][1]);
    }
}

static char *
list_titles (const char *text)
{
  g_autoptr (TzModel) model = tz_model_parse (text, &(TzModelOptions){ 0 });
  g_autoptr (GPtrArray) measures = tz_list_measures (model);
  GString *titles = g_string_new (NULL);

  for (guint i = 0; i < measures->len; i++)
    g_string_append_printf (titles, "%s: %s|", ((TzMeasure *) measures->pdata[i])->title,
                            ((TzMeasure *) measures->pdata[i])->expression);

  return g_string_free (titles, FALSE);
}

/* Its time has the service in it already. */
static void
test_queue_over_service (void)
{
  g_autofree char *titles = list_titles (
      " GENERATE 5\n QUEUE All\n SEIZE Till,Q\n ADVANCE 4\n RELEASE Till\n DEPART All\n TERMINATE 1\n");

  g_assert_nonnull (strstr (titles, "|Mean time in the system (All): QT$All|"));
  g_assert_nonnull (strstr (titles, "|Mean number in the system (All): QA$All|"));
  g_assert_null (strstr (titles, "+"));
}

static void
test_network (void)
{
  g_autofree char *titles = list_titles (
      " GENERATE 5\n TEST L Q$Line,3,Lost\n QUEUE Line\n SEIZE Saw\n DEPART Line\n"
      " ADVANCE 4\n RELEASE Saw\nAgain SEIZE Drill\n ADVANCE 3\n RELEASE Drill\n"
      " TRANSFER .1,,Again\nDone TERMINATE 1\nLost TERMINATE\n");

  g_assert_nonnull (strstr (titles, "|Loss probability (Lost): N$Lost/N1|"));
  g_assert_nonnull (strstr (titles, "|Entries for each arrival (Again): N$Again/N1|"));
  g_assert_nonnull (strstr (titles, "|Share that reaches the block (Done): N$Done/N1|"));
  g_assert_nonnull (strstr (titles, "|Mean time at the station (Line): QT$Line+FT$Saw|"));
  g_assert_null (strstr (titles, "system"));
}

static void
test_closed_loop (void)
{
  g_autofree char *titles = list_titles (
      " GENERATE ,,,3\nBack ADVANCE 4\n TRANSFER ,Back\n GENERATE 90\n LOGIC S 1\n TERMINATE 1\n");

  g_assert_cmpstr (titles, ==, "Throughput (Back): N$Back/C1|Entries into the block (Back): N$Back|");
}

/* The window lists them while the text is being typed. */
static void
test_unfinished_text (void)
{
  for (const char *end = shop; *end != '\0'; end = g_utf8_next_char (end))
    {
      g_autofree char *text = g_strndup (shop, end - shop);
      g_autoptr (TzModel) model = tz_model_parse (text, &(TzModelOptions){ 0 });
      g_autoptr (GPtrArray) factors = tz_list_factors (model);
      g_autoptr (GPtrArray) measures = tz_list_measures (model);

      g_assert_cmpuint (factors->len, <=, 3);
      g_assert_true (measures->len == 0 || model->n_blocks > 0);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/plan/levels", test_levels);
  g_test_add_func ("/plan/keys", test_keys);
  g_test_add_func ("/plan/factors", test_factors);
  g_test_add_func ("/plan/measures", test_measures);
  g_test_add_func ("/plan/queue-over-service", test_queue_over_service);
  g_test_add_func ("/plan/network", test_network);
  g_test_add_func ("/plan/closed-loop", test_closed_loop);
  g_test_add_func ("/plan/unfinished-text", test_unfinished_text);

  return g_test_run ();
}
