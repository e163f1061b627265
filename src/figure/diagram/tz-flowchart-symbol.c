/* The flowchart draws a block as a step of an algorithm: in words, and in the symbols of ISO 5807. */

#include "figure/diagram/tz-block-symbol.h"
#include "figure/diagram/tz-wording.h"
#include "lang/assist/tz-reading.h"

#include <glib/gi18n.h>

/* The standard wants the symbols to be of one size. */
#define LEAST_WIDTH 190.0
#define LEAST_HEIGHT 34.0

enum
{
  BOX_LINE = 25,
  DIAMOND_LINE = 18,
};

/* A verb that is not here is drawn as it is written, in the symbol of a predefined process. */
static const char *const phrases[TZ_N_VERBS] = {
  /* Translators: steps of a flowchart. {A} stands for an operand. */
  [TZ_VERB_QUEUE] = N_ ("Join the queue {A}"),
  [TZ_VERB_DEPART] = N_ ("Leave the queue {A}"),
  [TZ_VERB_SEIZE] = N_ ("Take the facility {A} when it is free"),
  [TZ_VERB_PREEMPT] = N_ ("Preempt the facility {A}"),
  [TZ_VERB_RELEASE] = N_ ("Free the facility {A}"),
  [TZ_VERB_RETURN] = N_ ("Free the facility {A}"),
  [TZ_VERB_ENTER] = N_ ("Take room in {A} when there is enough"),
  [TZ_VERB_LEAVE] = N_ ("Free the room in {A}"),
  [TZ_VERB_FUNAVAIL] = N_ ("Make {A} unavailable"),
  [TZ_VERB_SUNAVAIL] = N_ ("Make {A} unavailable"),
  [TZ_VERB_FAVAIL] = N_ ("Make {A} available"),
  [TZ_VERB_SAVAIL] = N_ ("Make {A} available"),
  [TZ_VERB_MARK] = N_ ("Note the time"),
  [TZ_VERB_PRIORITY] = N_ ("Set the priority to {A}"),
  [TZ_VERB_TABULATE] = N_ ("Record a value in the table {A}"),
  [TZ_VERB_SPLIT] = N_ ("Make copies: {A}"),
  [TZ_VERB_ASSEMBLE] = N_ ("Wait for {A} of the assembly set, and merge them"),
  [TZ_VERB_GATHER] = N_ ("Wait for {A} of the assembly set"),
  [TZ_VERB_MATCH] = N_ ("Wait for a partner to reach {A}"),
  [TZ_VERB_LINK] = N_ ("Wait on the user chain {A}"),
  [TZ_VERB_UNLINK] = N_ ("Let transactions off the user chain {A}"),
};

typedef struct
{
  TzForm form;
  char *text;
} Step;

static char *
fill (const char *phrase, const char *operand)
{
  GString *text = g_string_new (phrase);

  g_string_replace (text, "{A}", operand, 0);
  return g_string_free (text, FALSE);
}

static Step
quote_block (const TzSketch *sketch, const TzStatement *block)
{
  g_autofree char *verb = tz_word_verb (block);
  g_autofree char *operands = tz_word_operands (block, TZ_A, TZ_H, sketch->dialect);

  return (Step){ TZ_FORM_STRIPED_BOX, g_strchomp (g_strjoin (" ", verb, operands, NULL)) };
}

static Step
word_arrival (const TzSketch *sketch, const TzStatement *block)
{
  g_autofree char *time = tz_word_time (sketch->flow, block, sketch->dialect);
  g_autofree char *limit = tz_word_value (sketch->flow, block->operands[TZ_D], sketch->dialect);
  GString *text = g_string_new (C_ ("step of a flowchart", "Arrival"));

  if (block->operands[TZ_A] != NULL)
    g_string_append_printf (text, "\n%s %s", C_ ("before a number", "interval:"), time);
  if (block->operands[TZ_D] != NULL)
    g_string_append_printf (text, "\n%s %s", C_ ("before a number", "in all"), limit);

  return (Step){ TZ_FORM_STADIUM, g_string_free (text, FALSE) };
}

static Step
word_assignment (const TzSketch *sketch, const TzStatement *block, TzSna sna)
{
  TzNode attribute = { TZ_NODE_SNA, .child = block->operands[TZ_A], .sna = sna };
  g_autofree char *target = tz_word_operand (&attribute, sketch->dialect);
  g_autofree char *value = block->sign == 0 ? tz_word_operand (block->operands[TZ_B], sketch->dialect)
                                            : tz_word_operands (block, TZ_B, TZ_B, sketch->dialect);

  if (block->range_end != 0 || block->operands[TZ_C] != NULL)
    return quote_block (sketch, block);
  if (block->sign == 0)
    return (Step){ TZ_FORM_BOX, g_strdup_printf ("%s := %s", target, value) };

  /* The sum stays on one line if it can. */
  return (Step){ TZ_FORM_BOX, g_strdup_printf ("%s := %s\u00a0%s\u00a0%s", target, target,
                                               block->sign > 0 ? "+" : "−", value) };
}

static Step
word_condition (const TzSketch *sketch, const TzFlowBlock *block, const char *entity)
{
  g_autofree char *condition = block->statement->verb == TZ_VERB_TEST
                                   ? tz_word_relation (block->statement, sketch->dialect)
                                   : tz_read_condition (block->statement->condition, entity);

  if (block->n_edges == 1)
    return (Step){ TZ_FORM_BOX, fill (_ ("Wait until {A}"), condition) };

  return (Step){ TZ_FORM_DIAMOND, g_strconcat (condition, "?", NULL) };
}

/* A plain jump is only a line. */
static Step
word_transfer (const TzSketch *sketch, const TzFlowBlock *block)
{
  TzKeyword mode = tz_node_get_keyword (block->statement->operands[TZ_A]);

  if (block->edges[0].kind == TZ_EDGE_CHANCE || mode == TZ_KEYWORD_PICK)
    return (Step){ TZ_FORM_DIAMOND, g_strdup (_ ("Random choice")) };
  if (mode == TZ_KEYWORD_BOTH || mode == TZ_KEYWORD_ALL)
    return (Step){ TZ_FORM_DIAMOND, g_strdup (_ ("Which way is free?")) };
  if (mode == TZ_KEYWORD_NONE && block->n_edges == 1 && !block->has_unknown_target)
    return (Step){ TZ_FORM_NONE };

  return (Step){ TZ_FORM_DIAMOND, quote_block (sketch, block->statement).text };
}

static Step
word_step (const TzSketch *sketch, const TzFlowBlock *block)
{
  const TzStatement *statement = block->statement;
  g_autofree char *operand = statement->verb == TZ_VERB_ADVANCE
                                 ? tz_word_time (sketch->flow, statement, sketch->dialect)
                                 : tz_word_operands (statement, TZ_A, TZ_A, sketch->dialect);

  switch (statement->broken ? TZ_VERB_NONE : statement->verb)
    {
    case TZ_VERB_GENERATE:
      return word_arrival (sketch, statement);
    case TZ_VERB_TERMINATE:
      return (Step){ TZ_FORM_STADIUM, *operand != '\0' && !g_str_equal (operand, "0")
                                          ? fill (_ ("Exit, lowering the termination count by {A}"), operand)
                                          : g_strdup (C_ ("of a scheme", "Exit")) };
    case TZ_VERB_ADVANCE:
      return (Step){ TZ_FORM_BOX, fill (_ ("Delay: {A}"), *operand != '\0' ? operand : "0") };
    case TZ_VERB_ASSIGN:
      return word_assignment (sketch, statement, TZ_SNA_P);
    case TZ_VERB_SAVEVALUE:
      return word_assignment (sketch, statement, TZ_SNA_X);
    case TZ_VERB_TEST:
    case TZ_VERB_GATE:
      return word_condition (sketch, block, operand);
    case TZ_VERB_LOOP:
      return (Step){ TZ_FORM_DIAMOND, fill (_ ("Has the counter {A} run out?"), operand) };
    case TZ_VERB_TRANSFER:
      return word_transfer (sketch, block);
    default:
      return statement->broken || phrases[statement->verb] == NULL
                 ? quote_block (sketch, statement)
                 : (Step){ TZ_FORM_BOX, fill (_ (phrases[statement->verb]), operand) };
    }
}

TzBlockSymbol
tz_flowchart_symbol_make (const TzSketch *sketch, guint block)
{
  Step step = word_step (sketch, &sketch->flow->blocks[block]);
  g_autofree char *words = step.text;
  gboolean is_decision = step.form == TZ_FORM_DIAMOND;
  TzItem text = tz_typesetter_set (sketch->typesetter, words, TZ_FONT_PLAIN,
                                   is_decision ? DIAMOND_LINE : BOX_LINE, block);
  TzItem shape = { TZ_ITEM_SHAPE, .block = block, .form = step.form, .is_body = TRUE };
  TzBlockSymbol self = { tz_scene_new () };

  if (step.form == TZ_FORM_NONE)
    return self;

  tz_form_fit (shape.form, FALSE, &text.box, &shape.box);
  shape.box.width = MAX (shape.box.width, LEAST_WIDTH);
  shape.box.height = MAX (shape.box.height, LEAST_HEIGHT);
  shape.box.x = -shape.box.width / 2;
  shape.tint = is_decision ? TZ_TINT_CHOICE : step.form == TZ_FORM_STADIUM ? TZ_TINT_END : TZ_TINT_NONE;
  tz_scene_add (self.scene, shape);
  tz_scene_add_text (self.scene, text, 0, shape.box.height / 2, 0.5, 0.5);

  self.height = shape.box.height;
  self.extents = shape.box;
  self.exit_x = shape.box.x;
  self.exit_y = shape.box.height / 2;
  self.answer = is_decision ? C_ ("way in a diagram", "yes") : NULL;

  return self;
}
