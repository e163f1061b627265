/* Each mistake gives one message, at its place, and a fix that leaves the text clean. */

#include "reading.h"

#include <string.h>

typedef struct
{
  /* The place of the mistake is in braces. */
  const char *marked_text;
  const char *code;
  const char *message;
  const char *fixed_text;
} Case;

/* clang-format off */
static const Case errors[] = {
  { "{SERVE} Desk", "unknown-verb", "Unknown block or command SERVE. If the line is a comment, begin it with a semicolon." },
  { "TRANSFER ,Out\nOut {Vanish} 1", "unknown-verb", "Unknown block or command Vanish. If the line is a comment, begin it with a semicolon." },
  { "TRANSFER ,LBL\nLBL {TERMINFTE} 1", "unknown-verb", "Unknown block or command TERMINFTE. Did you mean TERMINATE?", "TRANSFER ,LBL\nLBL TERMINATE 1" },
  { "End {TERMINFTE} 1", "unknown-verb", "Unknown block or command TERMINFTE. Did you mean TERMINATE?", "End TERMINATE 1" },
  { "{sieze} Desk", "unknown-verb", "Unknown block or command sieze. Did you mean SEIZE?", "SEIZE Desk" },
  { "{GENE} 5", "unknown-verb", "Unknown block or command GENE. Did you mean GENERATE?", "GENERATE 5" },
  { "{START10}", "unknown-verb", "Unknown block or command START10. Did you mean START 10?", "START 10" },
  { "Law {FUNCTON} RN1,D2\n.5,1\n1,2", "unknown-verb", "Unknown block or command FUNCTON. Did you mean FUNCTION?", "Law FUNCTION RN1,D2\n.5,1\n1,2" },
  { "TRANSFER ,Finish\n{Finish}\nTERMINATE", "unknown-verb", "Unknown block or command Finish. If it is a label, put it on the same line as its block." },
  { "{Finish}:\nOut TERMINATE", "unknown-verb", "Unknown block or command Finish. If it is a label, put it on the same line as its block." },
  { "{Timer 1} GENERATE 600", "bad-label", "“Timer 1” cannot be a label. A label is one word: a letter, then letters, digits or _." },
  { "{1st} SEIZE Desk", "bad-label", "“1st” cannot be a label. A label is one word: a letter, then letters, digits or _." },
  { "{Модель} перукарні", "not-a-statement", "A statement cannot begin with “Модель”. A comment begins with ; or *.", "; Модель перукарні" },
  { "{/}/ note", "not-a-statement", "A statement cannot begin with “/”. A comment begins with ; or *.", "; // note" },
  { "MARK\n{...}\nMARK", "incomplete-model", "The model is incomplete: these dots stand for lines that were left out." },
  { "Out {ARRIVE} Shop", "unsupported", "ARRIVE belongs to a dialect of GPSS that is not supported." },
  { "JOB\nSTART 1\n{JOB}", "unsupported", "JOB begins a second model. Put it in a file of its own." },
  { "PLUS ({Call}(1,2))", "unsupported", "Call calls into a native library, which a model may not do here." },
  { " {INTEGER} &I\n LET &I=1\n PUTPIC\n Total: ***", "gpss-h", "This model is written in GPSS/H, a dialect that is not supported. GPSS World and classic GPSS are." },
  { "{* tranzakt: clock=whole}", "bad-setting", "Unknown setting “clock=whole”. There are dialect=world, dialect=classic, clock=real, clock=integer and random=world." },
  { "{STORAGE} 2", "missing-label", "STORAGE needs a name before it." },
  { "START 1 {000}", "wrong-keyword", "Operand B of START can only be: NP." },
  { "ADVANCE X$Mean {±} 2", "syntax", "“±” cannot stand here." },
  { "ADVANCE {10 ± 2}", "syntax", "A comma parts the mean from the half-range: write 10,2.", "ADVANCE 10,2" },
  { "ADVANCE {10+-2} ; note", "syntax", "A comma parts the mean from the half-range: write 10,2.", "ADVANCE 10,2 ; note" },
  { "GENERATE {7.5 +/- 2},,9", "syntax", "A comma parts the mean from the half-range: write 7.5,2.", "GENERATE 7.5,2,,9" },
  { "Out TRANSFER {7 %},,Out", "syntax", "A probability is a fraction, not a percentage: write 0.07.", "Out TRANSFER 0.07,,Out" },
  { "GENERATE (10{,}2)", "syntax", "These parentheses hold one value, so a comma cannot stand here. Operands need no parentheses, and a fraction is written 0.5." },
  { "SEIZE {Комп'ютер} ; note", "syntax", "“Комп'ютер” cannot be a name. A name is one word: a letter, then letters, digits or _." },
  { "QUEUE {1st},2", "syntax", "“1st” cannot be a name. A name is one word: a letter, then letters, digits or _." },
  { "{SEIZEDesk}", "unknown-verb", "Unknown block or command SEIZEDesk. Did you mean SEIZE Desk?", "SEIZE Desk" },
  { "Gap{=}5\nADVANCE Gap", "unknown-verb", "A name gets its value from EQU, not from =.", "Gap EQU 5\nADVANCE Gap" },
  { "{STORAGE} Bay,2\nENTER Bay", "missing-label", "STORAGE needs a name before it.", "Bay STORAGE 2\nENTER Bay" },
  { "TEST L {Q(Line)},5", "gpss-h", "Write Q$Line. A name in parentheses belongs to GPSS/H, a dialect that is not supported.", "TEST L Q$Line,5" },
  { "TEST L {Q(Line)},5\nEND", "gpss-h", "This model is written in GPSS/H, a dialect that is not supported. GPSS World and classic GPSS are." },
  { "TEST {Q}$Line <= 5", "missing-condition", "TEST needs one of these before its operands: E, NE, G, GE, L, LE.", "TEST LE Q$Line,5" },
  { "TEST {P1}==5", "missing-condition", "TEST needs one of these before its operands: E, NE, G, GE, L, LE.", "TEST E P1,5" },
  { "TEST {gt} Q1,5", "missing-condition", "TEST needs one of these before its operands: E, NE, G, GE, L, LE.", "TEST G Q1,5" },
  { "ADVANCE (1+2{} ; note", "syntax", "“)” is missing here.", "ADVANCE (1+2) ; note" },
  { "ADVANCE (1+2){)}", "syntax", "“)” cannot stand here." },
  { "ADVANCE 1+{}", "syntax", "The statement ends where a number or a name should follow." },
  { "SHOW {\"open}\nMARK", "syntax", "This string has no closing quote." },
  { "M MATRIX ,2\nSHOW M[{]}", "syntax", "“]” cannot stand here." },
  { "ADVANCE {1e999}", "limit", "This number is too large." },
  { "TEST {Q1},5", "missing-condition", "TEST needs one of these before its operands: E, NE, G, GE, L, LE." },
  { "{SEIZE} ; Desk", "missing-operand", "SEIZE needs operand A: “Facility”." },
  { "{GENERATE} ,,5", "missing-operand", "GENERATE needs operand A: “Mean interval”." },
  { "{PREEMPT} 1,PR,,,RE", "missing-operand", "PREEMPT needs operand C: “Block that the owner is sent to”." },
  { "Law {FUNCTION} RN1\n.5,1/1,2", "missing-operand", "FUNCTION needs operand B: “Type C, D, E, L or M and the number of points, such as D3”." },
  { "START 1,{NO}", "wrong-keyword", "Operand B of START can only be: NP." },
  { "ADVANCE {FUN}$Law", "unknown-sna", "FUN is not a system numerical attribute, so $ cannot follow it." },
  { "SELECT MIN 1,1,3,,{Line}", "unknown-sna", "“Line” is not a class of attributes, such as Q or FR." },
  { "INITIAL {Q1},5", "not-an-entity", "INITIAL needs an entity written like this: X$Name, LS$Name, MX$Name(1,1)." },
  { "INITIAL {X5-X2},1", "bad-range", "A range goes upward through entities of one kind, 10000 at most." },
  { "INITIAL X2-X5,{1+2}", "bad-range", "The value for a range must be a number or a name." },
  { "M MATRIX ,2,2\nADVANCE {MX$M(1)}", "matrix-subscripts", "A cell of a matrix is written MX$Name(row,column)." },
  { "ADVANCE ({Exponential(1,5)})", "argument-count", "The arguments do not fit Exponential(stream, shift, scale).", "ADVANCE (Exponential(1,0,5))" },
  { "Law FUNCTION RN1,{Z2}\n.5,1/1,2", "function-type", "Operand B of FUNCTION is a letter C, D, E, L or M and the number of points, such as D3." },
  { "Law FUNCTION RN1,{D3}\n.5,1/1,2\nMARK", "point-count", "The number of points is given as 3, but the function has 2.", "Law FUNCTION RN1,D2\n.5,1/1,2\nMARK" },
  { "Law FUNCTION RN1,D3\n.6,1/{.25},2\n.15,3", "point-order", "The points of a function must not go back: 0.25 comes after 0.6." },
  { "Out MARK\n{Out} MARK", "duplicate-label", "Out already labels the block on line 1." },

  { "PROCEDURE Fee() {BEGIN} RETURN 1;\nGENERATE 5\nTERMINATE 1", "syntax", "This BEGIN has no END." },
  { "PROCEDURE Fee() BEGIN\nSum = 1{}\nRETURN Sum;\nEND;\nMARK", "syntax", "“;” is missing here.", "PROCEDURE Fee() BEGIN\nSum = 1;\nRETURN Sum;\nEND;\nMARK" },
  { "PROCEDURE Fee() BEGIN IF (1) {RETURN} 1; BEGIN END; END;", "syntax", "“THEN” is missing here." },
  { "PROCEDURE Fee() {X$Sum} = 1;", "cannot-assign", "PLUS can assign only to a variable or to a cell of a matrix." },
  { "PROCEDURE Fee() BEGIN Top: RETURN; {Top}: RETURN; END;", "duplicate-label", "This procedure already has a label Top." },
  { "PROCEDURE Fee(a,{a}) RETURN a;", "duplicate-argument", "This procedure already has an argument a." },
  { "PROCEDURE Fee() GOTO {Top};", "undefined-name", "This procedure has no label Top." },
};

static const Case warnings[] = {
  { "{REALLOCATE} COM,32720", "skipped", "REALLOCATE is not needed here, and is skipped." },
  { "ADVANCE (1)\nSEIZE Desk,{Q}", "mixed-dialects", "This is classic GPSS, but line 1 is GPSS World, so the model runs as GPSS World." },
  { "{TESTE} 1,2", "joined-condition", "Write the condition apart from the verb: TEST E.", "TEST E 1,2" },
  { "QUEUE {Lіne}", "cyrillic-letter", "Lіne has a Cyrillic letter that only looks Latin. It is read as Line.", "QUEUE Line" },
  { "SHOW {«так»}", "typographic-mark", "«так» has a typographic character. It is read as \"так\".", "SHOW \"так\"" },
  { "{Go} START 1", "needless-label", "START takes no label, so Go is ignored." },
  { "ADVANCE 10  {5}", "missing-comma", "This is read as operand B. Put a comma before it, or a semicolon if it is a comment.", "ADVANCE 10,5" },
  { "Out TEST E 1,(2) {Out}", "missing-comma", "This is read as operand C. Put a comma before it, or a semicolon if it is a comment.", "Out TEST E 1,(2),Out" },
  { "ADVANCE 2,1,{5}", "too-many-operands", "ADVANCE has no operands after B, so this is ignored." },
  { "TRANSFER ,{Nowhere}\nTRANSFER ,Nowhere", "undefined-name", "No block is labelled Nowhere." },
  { "Desk1 TRANSFER ,{Desk2}", "undefined-name", "No block is labelled Desk2." },
  { "ADVANCE ({Fee}(1))", "undefined-name", "There is no procedure Fee." },
  { "ADVANCE ({Exponental}(1,0,5))", "undefined-name", "Exponental is not defined. Did you mean Exponential?", "ADVANCE (Exponential(1,0,5))" },
  { "ENTER {Pool}", "undefined-name", "Pool is not defined. Define it with STORAGE." },
  { "ADVANCE {Gap}\nADVANCE (Gap+1)", "undefined-name", "Gap is not defined. Define it with EQU." },
  { "Finish MARK\nTRANSFER ,{Finsh}", "undefined-name", "Finsh is not defined. Did you mean Finish?", "Finish MARK\nTRANSFER ,Finish" },
  { "QUEUE Line\nTEST L {QLine},5", "undefined-name", "QLine is not defined. Did you mean Q$Line?", "QUEUE Line\nTEST L Q$Line,5" },
  { "Док STORAGE 2\nENTER {Люк}", "undefined-name", "Люк is not defined. Define it with STORAGE." },
  { "Вихід TRANSFER ,{Вихд}", "undefined-name", "Вихд is not defined. Did you mean Вихід?", "Вихід TRANSFER ,Вихід" },
  { "Out TRANSFER .3 {Out},Out", "missing-comma", "This is read as operand B. Put a comma before it, or a semicolon if it is a comment.", "Out TRANSFER .3,Out,Out" },
  { "Work VARIABLE 2\nADVANCE FN${Work}", "undefined-name", "Work is defined by VARIABLE, but here it is used as if defined by FUNCTION." },
  { "INITIAL {Total},4", "undefined-name", "There is no matrix Total. A savevalue is written X$Total.", "INITIAL X$Total,4" },
  { "ADVANCE {Uniform},4", "undefined-name", "Uniform has no value here. The procedure is called as Uniform(stream, min, max)." },
  { "PROCEDURE Square(x) RETURN x{*}x;", "star-is-indirect", "After X, a star means indirect addressing. To multiply, write #.", "PROCEDURE Square(x) RETURN x#x;" },
  { "QUEUE {Q1}\nDEPART Q1", "sna-as-name", "Q1 is taken as a name here, but GPSS World reads it as a system numerical attribute. Another name is safer." },
};
/* clang-format on */

static void
check_fix (const char *text, const TzDiagnostic *diagnostic, const char *wanted)
{
  g_autofree char *fixed = diagnostic->fixes != NULL
                               ? apply_edit (text, &g_array_index (diagnostic->fixes, TzEdit, 0))
                               : NULL;

  g_assert_cmpstr (fixed, ==, wanted);
  if (fixed != NULL)
    {
      g_autoptr (TzModel) model = read_model (fixed, TZ_DIALECT_UNSET);

      g_assert_cmpuint (model->diagnostics->len, ==, 0);
    }
}

static void
check_case (const Case *self, TzSeverity severity)
{
  g_auto (GStrv) parts = g_strsplit_set (self->marked_text, "{}", -1);
  g_autofree char *text = g_strjoinv ("", parts);
  g_autoptr (TzModel) model = read_model (text, TZ_DIALECT_UNSET);
  g_autofree char *codes = write_codes (model);

  g_test_message ("%s", text);
  g_assert_cmpstr (codes, ==, self->code);
  g_assert_cmpint (model->has_errors, ==, severity == TZ_SEVERITY_ERROR);

  for (guint i = 0; i < model->diagnostics->len; i++)
    {
      const TzDiagnostic *diagnostic = model->diagnostics->pdata[i];
      g_autofree char *message = tz_diagnostic_describe (diagnostic);
      g_autofree char *marked = mark_span (text, diagnostic->span);

      g_assert_cmpstr (message, ==, self->message);
      g_assert_cmpstr (marked, ==, self->marked_text);
      check_fix (text, diagnostic, self->fixed_text);
    }
}

static void
test_errors (void)
{
  for (guint i = 0; i < G_N_ELEMENTS (errors); i++)
    check_case (&errors[i], TZ_SEVERITY_ERROR);
}

static void
test_warnings (void)
{
  for (guint i = 0; i < G_N_ELEMENTS (warnings); i++)
    check_case (&warnings[i], TZ_SEVERITY_WARNING);
}

static void
test_all_in_one_pass (void)
{
  g_autoptr (TzModel) model = read_model ("TRANSFER ,Nowhere\nSEIZE\nPROCEDURE Fee() BEGIN 1; END;\nSIEZE 1",
                                          TZ_DIALECT_UNSET);
  g_autofree char *codes = write_codes (model);

  g_assert_cmpstr (codes, ==, "undefined-name missing-operand syntax unknown-verb");
}

static void
test_names_without_values (void)
{
  static const char *const texts[] = {
    "ASSIGN Colour,Red\nTEST E P$Colour,Red\nSHOW P$Colour=Red",
    "SEIZE Desk\nASSIGN 1,(Desk+1)",
    "ADVANCE Gap\nENTER Pool\nEXPERIMENT Try() DoCommand(\"Gap EQU 1\");",
  };

  for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      g_autoptr (TzModel) model = read_model (texts[i], TZ_DIALECT_WORLD);
      g_autofree char *codes = write_codes (model);

      g_assert_cmpstr (codes, ==, "");
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_set_nonfatal_assertions ();

  g_test_add_func ("/messages/errors", test_errors);
  g_test_add_func ("/messages/warnings", test_warnings);
  g_test_add_func ("/messages/all-in-one-pass", test_all_in_one_pass);
  g_test_add_func ("/messages/names-without-values", test_names_without_values);

  return g_test_run ();
}
