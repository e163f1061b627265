/* Each mistake gives one message, at its place, and fixes that leave the model clean. Right models that look
 * alike give none. */

#include "reading.h"

typedef struct
{
  /* The place of the mistake is in braces. */
  const char *marked_text;
  const char *code;
  const char *message;
  /* What each fix makes of the text. */
  const char *fixed_texts[3];
} Case;

#define IN "GENERATE 5,1\n"
#define OUT "TERMINATE 1\nSTART 9"
#define SERVE "SEIZE Till\nADVANCE 4\nRELEASE Till\n"
#define TIMER "GENERATE 480\nTERMINATE 1\nSTART 1"
#define CLASSIC "* tranzakt: dialect=classic\n"

/* clang-format off */
static const Case numbers[] = {
  { "ADVANCE {1,75}", "negative-interval", "This reads as 1 ± 75, which can be negative. For a fraction write 1.75; for a range write 38,37.", { "ADVANCE 1.75", "ADVANCE 38,37" } },
  { "GENERATE {3,8},,9\n" OUT, "negative-interval", "This reads as 3 ± 8, which can be negative. For a fraction write 3.8; for a range write 5.5,2.5.", { "GENERATE 3.8,,9\n" OUT, "GENERATE 5.5,2.5,,9\n" OUT } },
  { "ADVANCE {0,05}", "negative-interval", "This reads as 0 ± 5, which can be negative. For a fraction write 0.05; for a range write 2.5,2.5.", { "ADVANCE 0.05", "ADVANCE 2.5,2.5" } },
  { "ADVANCE {0.1,0.2}", "negative-interval", "This reads as 0.1 ± 0.2, which can be negative. For a range write its middle and half its width: 0.15,0.05.", { "ADVANCE 0.15,0.05" } },
  { "Low EQU 2\nADVANCE {Low,6}", "negative-interval", "This reads as 2 ± 6, which can be negative. For a range write its middle and half its width: 4,2." },
  { "ADVANCE {3-8}", "negative-interval", "This comes to -5, but a time interval cannot be negative.", { "ADVANCE 5.5,2.5" } },
  { "ADVANCE ({Normal(1,6,3)})", "negative-interval", "About one draw in 44 from this normal distribution is negative, and that stops the run.", { "ADVANCE (Abs(Normal(1,6,3)))" } },
  { "ADVANCE 5,1,{5}", "too-many-operands", "ADVANCE has no operands after B, so this is ignored.", { "ADVANCE 5,1.5" } },
  { "Rate EQU 1,{25}", "too-many-operands", "EQU has no operands after A, so this is ignored.", { "Rate EQU 1.25" } },
  { "Out TRANSFER .5,Out,Out,{2}", "too-many-operands", "TRANSFER has no operands after C, so this is ignored." },
  { IN "TRANSFER {Out}\nOut " OUT, "label-as-probability", "Operand A of TRANSFER is a probability, but Out is a label. To jump there, write TRANSFER ,Out.", { IN "TRANSFER ,Out\nOut " OUT } },
  { IN "TRANSFER {0,5},One,Two\nOne MARK\nTwo " OUT, "decimal-comma", "This comma parts two operands, so the probability is 0. For a fraction write 0.5.", { IN "TRANSFER 0.5,One,Two\nOne MARK\nTwo " OUT } },
  { IN "TRANSFER {0,25},,Out\nOut " OUT, "decimal-comma", "This comma parts two operands, so the probability is 0. For a fraction write 0.25.", { IN "TRANSFER 0.25,,Out\nOut " OUT } },
  { "ADVANCE (Uniform(1,{10,2}))", "argument-order", "The minimum 10 is above the maximum 2. This distribution takes its bounds, not a mean and a half-range.", { "ADVANCE (Uniform(1,8,12))", "ADVANCE (Uniform(1,2,10))" } },
  { "ADVANCE (Triangular(1,2,{3,7}))", "argument-order", "The mode is above the maximum. Triangular takes the minimum, the maximum and then the mode.", { "ADVANCE (Triangular(1,2,7,3))" } },
  { "ADVANCE ({Exponential(6)})", "argument-count", "The arguments do not fit Exponential(stream, shift, scale).", { "ADVANCE (Exponential(1,0,6))" } },
  { "ADVANCE ({Uniform(3,8)})", "argument-count", "The arguments do not fit Uniform(stream, min, max).", { "ADVANCE (Uniform(1,3,8))" } },
  { "ADVANCE ({Exponential(1,0,2,05)})", "argument-count", "The arguments do not fit Exponential(stream, shift, scale).", { "ADVANCE (Exponential(1,0.2,05))", "ADVANCE (Exponential(1,0,2.05))" } },
  { "ADVANCE,{5}", "negative-interval", "The comma before this leaves operand A out, so it reads as 0 ± 5.", { "ADVANCE 5" } },
  { "SAVEVALUE Sum{,+}1", "plus-after-comma", "This replaces the value. To add to it, put the sign before the comma, as in Sum+,1.", { "SAVEVALUE Sum+,1" } },
  { IN "TRANSFER .3,{.7},Out\nOut " OUT, "transfer-operands", "TRANSFER takes one probability, that of the second destination: TRANSFER 0.3,Rest,Chosen." },
  { "Out TRANSFER ,Out,{Out}", "transfer-operands", "No transaction goes here: without a probability or a mode in operand A, TRANSFER sends all to operand B." },
  { "ADVANCE (Exponential(1,{6,0}))", "argument-order", "With a scale of 0 every draw is 6. Exponential takes the shift, usually 0, and then the mean.", { "ADVANCE (Exponential(1,0,6))" } },
  { "ADVANCE ({Exp(6)})", "exp-as-distribution", "Exp raises e to a power, so this time is always the same. For the exponential distribution write Exponential(1,0,6).", { "ADVANCE (Exponential(1,0,6))" } },
  { "Law FUNCTION RN1,D2\n.3,1/{.7},2", "not-cumulative", "The probabilities end at 0.7, not at 1. Each x is cumulative: the sum of its own probability and all those before it." },
  { "Law FUNCTION RN1,D2\n{0,5},1/1,2", "decimal-comma", "A point is two numbers, and / parts it from the next. A fraction is written 0.5, not 0,5." },
};

static const Case names[] = {
  { "QUEUE Line\nTEST L {Line},3", "name-as-value", "Line alone stands for the number of an entity, not for its value. Did you mean Q$Line?", { "QUEUE Line\nTEST L Q$Line,3" } },
  { "Work VARIABLE 2\nADVANCE {Work}", "name-as-value", "Work alone stands for the number of an entity, not for its value. Did you mean V$Work?", { "Work VARIABLE 2\nADVANCE V$Work" } },
  { "QUEUE Box\nINITIAL X$Box,1\nSHOW 2#{Box}", "name-as-value", "Box alone stands for the number of an entity, not for its value. Did you mean X$Box?", { "QUEUE Box\nINITIAL X$Box,1\nSHOW 2#X$Box", "QUEUE Box\nINITIAL X$Box,1\nSHOW 2#Q$Box" } },
  { "SAVEVALUE Sum,{Sum}+1", "name-as-value", "Sum alone stands for the number of an entity, not for its value. Did you mean X$Sum?", { "SAVEVALUE Sum,X$Sum+1" } },
  { "SAVEVALUE {X$Sum}+,1", "value-as-name", "X$Sum is a value, which here would be taken for the number of an entity. Did you mean Sum?", { "SAVEVALUE Sum+,1" } },
  { IN "ASSIGN {P1},5\nADVANCE P1\n" OUT, "value-as-name", "P1 is a value, which here would be taken for the number of an entity. Did you mean 1?", { IN "ASSIGN 1,5\nADVANCE P1\n" OUT } },
  { "Waits QTABLE {Q$Line},0,1,9", "value-as-name", "Q$Line is a value, which here would be taken for the number of an entity. Did you mean Line?", { "Waits QTABLE Line,0,1,9" } },
  { IN "TEST L Q$Line<5,{Out}\nOut " OUT, "label-as-value", "This compares with the number of the block Out. TEST takes the two sides and then the label: TEST L Q$Line,5,Away." },
  { IN "SEIZE {ОР}\nRELEASE OP\n" OUT, "cyrillic-letter", "ОР is typed in Cyrillic letters here, so it is not the Latin OP that the model also has.", { IN "SEIZE OP\nRELEASE OP\n" OUT } },
  { IN "TEST L Q${Till},5\n" SERVE OUT, "never-changed", "This never changes, because the model has no QUEUE Till." },
  { "{Stay} TABLE M1,0,5,9\n" IN OUT, "never-changed", "This never changes, because the model has no TABULATE Stay." },
  { "Waits QTABLE 1,0,5,9\n" IN "TABULATE {Waits}\n" OUT, "wrong-block", "Waits is a QTABLE, which DEPART fills. TABULATE is only for a TABLE." },
  { "TRANSFER ,{Exti}\nExit1 TERMINATE", "undefined-name", "Exti is not defined. Did you mean Exit1?", { "TRANSFER ,Exit1\nExit1 TERMINATE" } },
  { "; Port\nENTER {Docks}", "undefined-name", "Docks is not defined. Define it with STORAGE.", { "; Port\nDocks STORAGE 1\nENTER Docks" } },
  { IN "TEST L Q${Lien},3\nQUEUE Line\n" OUT, "misspelt-name", "Nothing in the model changes Lien. Did you mean Line?", { IN "TEST L Q$Line,3\nQUEUE Line\n" OUT } },
  { IN "LOGIC S Door\nGATE LS {Dor}\n" OUT, "misspelt-name", "Nothing in the model changes Dor. Did you mean Door?", { IN "LOGIC S Door\nGATE LS Door\n" OUT } },
  { "QUEUE {Q1}\nTEST L Q1,Q$Q1 ; Q1\nDEPART q1", "sna-as-name", "Q1 is taken as a name here, but GPSS World reads it as a system numerical attribute. Another name is safer.", { "QUEUE Q1_\nTEST L Q$Q1_,Q$Q1_ ; Q1\nDEPART Q1_" } },
  { "TRANSFER ,Test\n{Test} SEIZE Cpu", "verb-as-label", "Test is taken as a label here, but GPSS World reads it as a block or command. Another name is safer.", { "TRANSFER ,Test_\nTest_ SEIZE Cpu" } },
  { "ADVANCE {Exponential(1,0,6)}", "bare-call", "This works here, but GPSS World needs parentheses around a call in an operand.", { "ADVANCE (Exponential(1,0,6))" } },
  { "Cost VARIABLE P1{*}4\nADVANCE ((1+2) * Q*1)", "star-as-product", "This star multiplies here, but by default GPSS World multiplies with # and keeps * for indirect addressing.", { "Cost VARIABLE P1#4\nADVANCE ((1+2) # Q*1)" } },
};

#define ENDLESS "This run cannot end: no transaction reaches a TERMINATE that lowers the termination count. Write TERMINATE 1, or add a timer segment."
#define NO_START "The model has no START, which gives the termination count and begins the run."

static const Case endings[] = {
  { IN "{TERMINATE}\nSTART 9", "endless-run", ENDLESS, { IN OUT } },
  { IN "TERMINATE\nGENERATE 480\n{TERMINATE} 0\nSTART 1", "endless-run", ENDLESS, { IN "TERMINATE\n" TIMER } },
  { IN "Top ADVANCE 1\nTRANSFER ,Top\n{START} 1", "endless-run", ENDLESS },
  { "GENERATE ,,,5\nTERMINATE 1\nSTART {9}", "endless-run", "This count cannot be used up: the transactions that GENERATE may create lower it by 5 at most." },
  { IN SERVE "TERMINATE {1} ; gone\n" TIMER, "two-counters", "This lowers the termination count, and so does the timer on line 7. The run can end before the time is up.", { IN SERVE "TERMINATE ; gone\n" TIMER } },
  { IN "GATE NU Till,Out\n" SERVE "Out TERMINATE {1}\n" TIMER, "two-counters", "This lowers the termination count, and so does the timer on line 8. The run can end before the time is up.", { IN "GATE NU Till,Out\n" SERVE "Out TERMINATE\n" TIMER } },
  { IN "  {TERMINATE} 1 ; gone\n", "no-start", NO_START, { IN "  TERMINATE 1 ; gone\n  START 100\n" } },
  { "GENERATE 480\n{TERMINATE} 1\nEND", "no-start", NO_START, { TIMER "\nEND" } },
};

static const Case paths[] = {
  { IN "\t{ADVANCE} 4 ; work\n" TIMER, "open-segment", "Transactions fall from here into the GENERATE on line 3. End the segment with TERMINATE or TRANSFER.", { IN "\tADVANCE 4 ; work\n\tTERMINATE\n" TIMER } },
  { TIMER "\n" IN "{MARK}", "open-segment", "Transactions have nowhere to go after this block. End the segment with TERMINATE or TRANSFER.", { TIMER "\n" IN "MARK\nTERMINATE" } },
  { "Top " IN "TRANSFER .5,,{Top}\n" OUT, "jump-to-generate", "This leads to the GENERATE on line 1, which no transaction may enter. Label the block below it instead." },
  { "{MARK}\n" OUT, "no-generate", "The model has no GENERATE, so no transaction comes to its blocks." },
  { IN "TRANSFER ,Out\n{ADVANCE} 1\nMARK\nOut " OUT, "unreachable", "No transaction can reach this block." },
  { IN "ASSIGN 1,RN1\n{TEST} E P1,2\n" OUT, "endless-wait", "A transaction that fails this TEST waits for ever, as neither side can change. Operand C would send it to another block." },
  { IN "{TEST G Q$Line},5,Away\nQUEUE Line\nAway " OUT, "reversed-condition", "Transactions go on only if this is true, and it never is: Line stays empty until one of them goes on.", { IN "TEST LE Q$Line,5,Away\nQUEUE Line\nAway " OUT } },
  { IN "{GATE U Till},Away\n" SERVE "Away " OUT, "reversed-condition", "Transactions go on only if this is true, and it never is: Till stays empty until one of them goes on.", { IN "GATE NU Till,Away\n" SERVE "Away " OUT } },
  { IN "QUEUE Line\n{DEPART} Line ; done\n" SERVE OUT, "unmeasured-wait", "Every wait in this queue is 0, because the waiting is done at the SEIZE on line 4. Move DEPART below it.", { IN "QUEUE Line\nSEIZE Till\nDEPART Line ; done\nADVANCE 4\nRELEASE Till\n" OUT } },
  { IN "SEIZE 1\n{QUEUE} 1\nDEPART 1\nRELEASE 1\n" OUT, "unmeasured-wait", "Every wait in this queue is 0, because the waiting is done at the SEIZE on line 2. Move QUEUE above it.", { IN "QUEUE 1\nSEIZE 1\nDEPART 1\nRELEASE 1\n" OUT } },
};

static const Case holdings[] = {
  { IN "SEIZE Till\nADVANCE 4\nRELEASE {Til}\n" OUT, "not-taken", "The model has no SEIZE Til to match this block. Did you mean Till, from line 2?", { IN SERVE OUT } },
  { IN "QUEUE 1\nADVANCE 4\nDEPART {2}\n" OUT, "not-taken", "The model has no QUEUE 2 to match this block. Did you mean 1, from line 2?", { IN "QUEUE 1\nADVANCE 4\nDEPART 1\n" OUT } },
  { IN "SEIZE Till\nADVANCE 4\n{LEAVE} Till\n" OUT, "wrong-block", "The block that matches SEIZE Till on line 2 is RELEASE.", { IN SERVE OUT } },
  { "Dock STORAGE 2\n" IN "ENTER Dock\n{RELEASE} Dock\n" OUT, "wrong-block", "The block that matches ENTER Dock on line 3 is LEAVE.", { "Dock STORAGE 2\n" IN "ENTER Dock\nLEAVE Dock\n" OUT } },
  { "Dock STORAGE 2\n" IN "{SEIZE} Dock\nRELEASE Dock\n" OUT, "wrong-block", "Dock is defined as a storage, but SEIZE takes a facility, which serves one at a time. A storage needs ENTER and LEAVE." },
  { IN "QUEUE {Line}\n" SERVE OUT, "not-given-back", "Nothing leaves the queue Line, so it only grows. Put DEPART below the SEIZE.", { IN "QUEUE Line\nSEIZE Till\nDEPART Line\nADVANCE 4\nRELEASE Till\n" OUT } },
  { "Dock STORAGE 4\n" IN "ENTER Dock,2\nADVANCE 4\n{LEAVE} Dock\n" OUT, "unequal-amounts", "This frees 1 of the units, but the ENTER on line 3 takes 2." },
  { IN "SEIZE Till\n{RELEASE} Till\nADVANCE 4\n" OUT, "held-no-time", "Till is freed as soon as it is taken, so it is never busy. Move RELEASE below the ADVANCE.", { IN SERVE OUT } },
  { IN "DEPART {Line}\n" OUT, "not-taken", "The model has no QUEUE Line to match this block." },
  { IN "GATE NU Till,Out\nSEIZE Till\nOut RELEASE {Till}\n" OUT, "not-taken", "A path from line 1 comes here without holding Till." },
  { IN SERVE "RELEASE {Till}\n" OUT, "not-taken", "A path from line 4 comes here without holding Till." },
  { IN "SEIZE Till\nSPLIT 1\nRELEASE {Till}\n" OUT, "not-taken", "A path from line 3 comes here without holding Till." },
  { IN "QUEUE Line\nBack ADVANCE 1\nDEPART {Line}\nTRANSFER .1,,Back\n" OUT, "not-taken", "A path from line 4 comes here without being in the queue Line." },
  { IN "SEIZE Till\nTRANSFER .1,,Bad\nRELEASE Till\nTERMINATE\nBad {TERMINATE} 1\nSTART 9", "not-given-back", "A path from line 2 ends here still holding Till.", { IN "SEIZE Till\nTRANSFER .1,,Bad\nRELEASE Till\nTERMINATE\nBad RELEASE Till\n    " OUT } },
  { "Dock STORAGE 2\n" IN "ENTER Dock\nTEST L Q1,2,Out\nLEAVE Dock\nOut {TERMINATE} 1\nSTART 9", "not-given-back", "A path from line 3 ends here still holding Dock." },
  { IN "QUEUE Line\nGATE NU Till,Out\nDEPART Line\nTERMINATE\nOut {TERMINATE} 1\nSTART 9", "not-given-back", "A path from line 2 ends here without leaving the queue Line.", { IN "QUEUE Line\nGATE NU Till,Out\nDEPART Line\nTERMINATE\nOut DEPART Line\n    " OUT } },
  { IN "Top {SEIZE} Till\nTRANSFER .1,,Top\nRELEASE Till\n" OUT, "not-given-back", "A path from line 2 comes here already holding Till." },
  { IN "ADVANCE P${Work}\n" OUT, "unset-parameter", "Nothing sets parameter Work." },
  { IN "ASSIGN Work,2\nADVANCE P${Wrok}\n" OUT, "unset-parameter", "Nothing sets parameter Wrok. Did you mean Work?", { IN "ASSIGN Work,2\nADVANCE P$Work\n" OUT } },
  { IN "ADVANCE P${Work}\nASSIGN Work,2\n" OUT, "unset-parameter", "Parameter Work is not set on a path from line 1 to line 2." },
  { "Cost VARIABLE {P1}+1\n" IN "TRANSFER .5,,Use\nASSIGN 1,2\nUse ADVANCE V$Cost\n" OUT, "unset-parameter", "Parameter 1 is not set on a path from line 2 to line 5." },
};

static const char *const right_models[] = {
  "ADVANCE 5,5\nADVANCE 1,FN1\nADVANCE (Normal(1,20,3))\nADVANCE (Uniform(1,2,2))",
  "Mean EQU 1\nADVANCE Mean,3\nMean EQU 5",
  IN "TRANSFER 250,,Out\nTRANSFER 0,4\nOut " OUT,
  /* An entity's number is passed around. */
  IN "ASSIGN 1,Till\nSEIZE P1\nTEST E P1,Till,Out\nOut RELEASE Till\n" OUT,
  IN "ASSIGN 1,Till\nSEIZE Till\nRELEASE P1\n" OUT,
  "Till EQU 2\n" IN "SEIZE Till\nRELEASE 2\n" OUT,
  CLASSIC IN "SEIZE Till\nRELEASE 1\nADVANCE P1*2\n" OUT,
  IN "ASSIGN 1,2\nASSIGN P1,7\nADVANCE P2\n" OUT,
  IN "ADVANCE X$Total\nSAVEVALUE Sum1,X$Sum2\n" OUT,
  IN "SAVEVALUE Slot+,1\nSAVEVALUE X$Slot,5\nASSIGN 1,Out\nTEST E P1,Out,Out\nOut " OUT,
  "INITIAL X1,2\n1 TABLE M1,0,5,9\n" IN "SAVEVALUE X1,5\nASSIGN 1,1\nTABULATE P1\n" OUT,
  /* Names that look alike, but are of different classes. */
  IN "QUEUE ОР\nSEIZE OP\nDEPART ОР\nRELEASE OP\n" OUT,
  /* The run ends on whichever comes first. */
  IN SERVE "TERMINATE 1\nGENERATE 480\nTERMINATE 100\nSTART 100",
  IN "TEST L Q1,9,Full\n" SERVE "TERMINATE\nFull TERMINATE 1\n" TIMER,
  IN "TERMINATE\nSTOP 5\nSTART 1",
  "GENERATE ,,,1\nSPLIT 8\n" OUT,
  IN "ADVANCE 1",
  /* Destinations are computed. */
  IN "TRANSFER SBR,Take,1\nADVANCE P2\nRELEASE Till\nTERMINATE 1\nTake SEIZE Till\nASSIGN 2,3\nTRANSFER P,1,1\nSTART 9",
  "Way FUNCTION RN1,D2\n.5,One/1,Two\n" IN "TRANSFER ,FN$Way\nTERMINATE\nOne TERMINATE\nTwo " OUT,
  IN "ASSIGN 1,RN1\nTRANSFER BOTH,,Out\nTEST E P1,2\nOut " OUT,
  /* Two decisions go together. */
  IN "ASSIGN 1,RN1\nTEST L P1,500,Skip\nSEIZE Till\nASSIGN 2,1\nSkip ADVANCE 1\nTEST L P1,500,Out\nADVANCE P2\nRELEASE Till\nOut " OUT,
  "Bin STORAGE 9\n" IN "ENTER Bin,3\nASSIGN 1,3\nNext LEAVE Bin\nADVANCE 1\nLOOP 1,Next\n" OUT,
  /* A barrier is passed in no time. */
  IN "SEIZE Bar\nRELEASE Bar\nADVANCE 4\nTERMINATE\n" IN "FUNAVAIL Bar\nADVANCE 2\nFAVAIL Bar\n" OUT,
  /* One transaction takes and another gives back. */
  "Bin STORAGE 9\n" IN "ENTER Bin\nQUEUE Made\nTERMINATE\n" IN "GATE SNE Bin\nLEAVE Bin\nDEPART Made\n" OUT,
  "Bin STORAGE 9\n" IN "ENTER Bin\nSPLIT 1,Free\nTERMINATE\nFree LEAVE Bin\n" OUT,
  "Bin STORAGE 9\n" IN "ENTER Bin,2\nLEAVE Bin\nADVANCE 1\nLEAVE Bin\n" OUT,
  IN "ASSIGN 1,2\nSEIZE Till\nLINK Park,FIFO\n" IN "UNLINK Park,Go,1\nTERMINATE\nGo ADVANCE P1\nRELEASE Till\n" OUT,
  IN "SEIZE Till\nSPLIT 1\nASSEMBLE 2\nRELEASE Till\n" OUT,
  IN SERVE "TERMINATE\n" IN "PREEMPT Till,PR,Lost,Left,RE\nADVANCE 1\nRETURN Till\nTERMINATE\nLost ADVANCE P$Left\n" OUT,
  /* Queues that count, a queue around the service, and a wait for another's work. */
  IN "QUEUE Count\nDEPART Count\nQUEUE Seen\nQUEUE Stay\n" SERVE "DEPART Stay\n" OUT,
  IN "TEST G Q$Line,5,Wait\nTERMINATE\nWait QUEUE Line\nADVANCE 1\nDEPART Line\n" OUT,
  IN "GATE U Till\nTERMINATE\n" IN SERVE OUT,
};
/* clang-format on */

static TzModel *
check_model (const char *text)
{
  return tz_model_parse (text, &(TzModelOptions){ 0 });
}

static void
assert_clean (const char *text)
{
  g_autoptr (TzModel) model = check_model (text);
  g_autofree char *codes = write_codes (model);

  g_test_message ("%s", text);
  g_assert_cmpstr (codes, ==, "");
}

static void
check_fixes (const Case *self, const char *text, const GArray *fixes)
{
  for (guint i = 0; i < G_N_ELEMENTS (self->fixed_texts); i++)
    {
      g_autofree char *fixed = fixes != NULL && i < fixes->len
                                   ? apply_edit (text, &g_array_index (fixes, TzEdit, i))
                                   : NULL;

      g_assert_cmpstr (fixed, ==, self->fixed_texts[i]);
      if (fixed != NULL)
        assert_clean (fixed);
    }
}

static void
check_case (gconstpointer data)
{
  const Case *self = data;
  g_auto (GStrv) parts = g_strsplit_set (self->marked_text, "{}", -1);
  g_autofree char *text = g_strjoinv ("", parts);
  g_autoptr (TzModel) model = check_model (text);
  g_autofree char *codes = write_codes (model);

  g_assert_cmpstr (codes, ==, self->code);
  for (guint i = 0; i < model->diagnostics->len; i++)
    {
      const TzDiagnostic *diagnostic = model->diagnostics->pdata[i];
      g_autofree char *message = tz_diagnostic_describe (diagnostic);
      g_autofree char *marked = mark_span (text, diagnostic->span);

      g_assert_cmpstr (message, ==, self->message);
      g_assert_cmpstr (marked, ==, self->marked_text);
      check_fixes (self, text, diagnostic->fixes);
    }
}

static void
add_cases (const char *topic, const Case *cases, guint n_cases)
{
  for (guint i = 0; i < n_cases; i++)
    {
      g_autofree char *path = g_strdup_printf ("/checks/%s/%u-%s", topic, i + 1, cases[i].code);

      g_test_add_data_func (path, &cases[i], check_case);
    }
}

static void
test_right_models (void)
{
  for (guint i = 0; i < G_N_ELEMENTS (right_models); i++)
    assert_clean (right_models[i]);
}

static void
test_swapped_names (void)
{
  g_autoptr (TzModel) model = check_model (IN "QUEUE Line\nSEIZE Till\nDEPART Till\nRELEASE Line\n" OUT);
  g_autofree char *codes = write_codes (model);

  g_assert_cmpstr (codes, ==, "not-taken not-taken");
}

static void
test_thousands_of_entities (void)
{
  g_autoptr (GString) text = g_string_new (IN);
  g_autoptr (TzModel) model = NULL;
  g_autofree char *codes = NULL;

  for (guint i = 0; i < 5000; i++)
    g_string_append_printf (text, "QUEUE Line%u\nSEIZE Till%u\nDEPART Line%u\nRELEASE Till%u\n", i, i, i, i);
  g_string_append (text, "SEIZE Last\n" OUT);
  model = check_model (text->str);
  codes = write_codes (model);

  g_assert_cmpstr (codes, ==, "not-given-back");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_set_nonfatal_assertions ();

  add_cases ("numbers", numbers, G_N_ELEMENTS (numbers));
  add_cases ("names", names, G_N_ELEMENTS (names));
  add_cases ("endings", endings, G_N_ELEMENTS (endings));
  add_cases ("paths", paths, G_N_ELEMENTS (paths));
  add_cases ("holdings", holdings, G_N_ELEMENTS (holdings));
  g_test_add_func ("/checks/right-models", test_right_models);
  g_test_add_func ("/checks/swapped-names", test_swapped_names);
  g_test_add_func ("/checks/thousands-of-entities", test_thousands_of_entities);

  return g_test_run ();
}
