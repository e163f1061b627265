/* What correct texts are read as. */

#include "reading.h"

#include "lang/tz-tree.h"

typedef struct
{
  const char *text;
  const char *tree;
} Case;

/* clang-format off */
static const Case course_notes[] = {
  { "Seize Stan1, q ! Зайняти Stan1 (верстат №1)", "SEIZE STAN1,<Q>" },
  { "ENTER Pool,Q\nPool STORAGE 2", "ENTER POOL,<Q>; POOL: STORAGE 2" },
  { "TEST g q1,5", "TEST G Q{1},5" },
  { "TEST LE Q$STR,4,LBL\nLBL TERMINATE 1", "TEST LE Q{STR},4,LBL; LBL: TERMINATE 1" },
  { "QUEUE Cher1,2", "QUEUE CHER1,2" },
  { "ADVANCE", "ADVANCE" },
  { "SEIZE JOB\nRELEASE JOB", "SEIZE JOB; RELEASE JOB" },
  { "\u00a0\u00a0GENERATE\u00a0\u00a0 8,3\u00a0", "GENERATE 8,3" },
  { "                    TERMINATE        1", "TERMINATE 1" },
  { "SIMULATE 3\nSTART 1,NP\nCLEAR\nEND\nany text", "SIMULATE 3; START 1,<NP>; CLEAR; END" },
};

static const Case layouts[] = {
  { "\tgenerate\t7, 2,,;note\n  * note\n;note\n\n", "GENERATE 7,2" },
  { "   Back: SEIZE Desk;\nTRANSFER,back", "BACK: SEIZE DESK; TRANSFER ,BACK" },
  { "Back: ; note\n\n  SEIZE Desk", "BACK: SEIZE DESK" },
  { "010 Back SEIZE 1\n20.5 RELEASE 1\n30\n40 * note", "BACK: SEIZE 1; RELEASE 1" },
  { "3 STORAGE 10\n20 4 STORAGE 2\n30 Table TABLE M1,0,1,5", "3: STORAGE 10; 4: STORAGE 2; TABLE: TABLE M1{},0,1,5" },
  { "ADVANCE 4 serve the client", "ADVANCE 4" },
  { "ADVANCE 4 * serve", "ADVANCE 4" },
  { "ADVANCE 4 - 5 minutes at most", "ADVANCE 4" },
  { "ADVANCE 4 // serve", "ADVANCE 4" },
  { "Gap EQU 4 * mean interval\nRate EQU 2 // an hour", "GAP: EQU 4; RATE: EQU 2" },
  { "TERMINATE в кінці зміни\nTERMINATE вихід\nTERMINATE go home", "TERMINATE; TERMINATE; TERMINATE" },
  { "Share EQU 2\nTERMINATE Share of the count", "SHARE: EQU 2; TERMINATE SHARE" },
  { "Wait TEST E 1,2 wait here", "WAIT: TEST E 1,2" },
  { "TEST E,1,2", "TEST E 1,2" },
  { "BUFFER let others go", "BUFFER" },
  { "ADVANCE(Normal(1, 5, 1))", "ADVANCE Normal(1,5,1)" },
  { "ADVANCE Exponential(1,0,5)", "ADVANCE Exponential(1,0,5)" },
  { "ADVANCE 60/4,60 / 20", "ADVANCE (60 / 4),(60 / 20)" },
  { "GENERATE .5,5.,1e-3,2E+2", "GENERATE 0.5,5,0.001,200" },
  { "START 1\nEND\x1a", "START 1; END" },
  { "END\nSTART 1", "END; START 1" },
  { "SEI\u00adZE De\u200bsk", "SEIZE DESK" },
  { "QUEUE Каса\nDEPART КАСА", "QUEUE КАСА; DEPART КАСА" },
  { "/* two\nlines */ SEIZE 1 /* more */", "SEIZE 1" },
};

static const Case names_that_are_words[] = {
  { "SEIZE Queue", "SEIZE QUEUE" },
  { "End TERMINATE\nExit MARK", "END: TERMINATE; EXIT: MARK" },
  { "Test SEIZE Cpu", "TEST: SEIZE CPU" },
  { "Start GENERATE ,,,1", "START: GENERATE ,,,1" },
  { "Start GENERATE(Uniform(1,2,3))", "START: GENERATE Uniform(1,2,3)" },
  { "QUEUE Transfer,2", "QUEUE TRANSFER,2" },
  { "Count EQU 3\nSTART Count", "COUNT: EQU 3; START COUNT" },
  { "Desk SEIZE Desk", "DESK: SEIZE DESK" },
  { "Exp FUNCTION RN1,C2\n0,0/1,5\nADVANCE 2,FN$Exp", "EXP: FUNCTION RN{1},C2 [(0,0) (1,5)]; ADVANCE 2,FN{EXP}" },
  { "K1 EQU 2\nADVANCE K1", "K1: EQU 2; ADVANCE K1" },
  { "SEIZE A2\nSEIZE P2", "SEIZE A2; SEIZE P{2}" },
};

static const Case operands[] = {
  { "ASSIGN Left-,1\nSAVEVALUE 2+,-3", "ASSIGN LEFT-,1; SAVEVALUE 2+,-3" },
  { "SEIZE *1\nADVANCE Q*Line,Q*$Line", "SEIZE P{1}; ADVANCE Q{P{LINE}},Q{P{LINE}}" },
  { "ADVANCE P*2,Q*P1", "ADVANCE P{P{2}},Q{P{1}}" },
  { "Cost MATRIX ,2,2\nADVANCE MX$Cost(2,P1),MX3(1,4)", "COST: MATRIX ,2,2; ADVANCE MX{COST,2,P{1}},MX{3,1,4}" },
  { "TRANSFER ALL,1,5,2\nTRANSFER P,Back,1", "TRANSFER <ALL>,1,5,2; TRANSFER <P>,BACK,1" },
  { "TRANSFER SBR,1,3\nTRANSFER FN,1", "TRANSFER <SBR>,1,3; TRANSFER <FN>,1" },
  { "TRANSFER .P5,,*+2", "TRANSFER P{5},,(* + 2)" },
  { "SELECT MIN 1,1,3,,Q", "SELECT MIN 1,1,3,,Q{}" },
  { "UNLINK L 1,2,ALL,3,4\nUNLINK L,2", "UNLINK L 1,2,<ALL>,3,4; UNLINK L,2" },
  { "INITIAL X$Name,\"say \"\"so\"\"; now\"\nINITIAL LS2", "INITIAL X{NAME},\"say \"so\"; now\"; INITIAL LS{2}" },
  { "Rate EQU 2\nINITIAL X1,1/Rate", "RATE: EQU 2; INITIAL X{1},(1 / RATE)" },
  { "F FUNCTION P1,E3\n* note\n1,P2 / 2, -4/\n/3,(P2+1) ; note\n10 MARK", "F: FUNCTION P{1},E3 [(1,P{2}) (2,-4) (3,(P{2} + 1))]; MARK" },
  { "F FUNCTION RN1,D1\n1.,5.\n20 * note\n30 1 STORAGE 2", "F: FUNCTION RN{1},D1 [(1,5)]; 1: STORAGE 2" },
};

static const Case precedence[] = {
  { "SHOW 1+2#3^4", "SHOW (1 + (2 # (3 ^ 4)))" },
  { "SHOW 1-2-3", "SHOW ((1 - 2) - 3)" },
  { "SHOW 2^3^4", "SHOW (2 ^ (3 ^ 4))" },
  { "SHOW -P1^2", "SHOW ((- P{1}) ^ 2)" },
  { "SHOW 1+7@2#3", "SHOW (1 + (7 @ (2 # 3)))" },
  { "SHOW 8/4\\2#3", "SHOW (((8 / 4) \\ 2) # 3)" },
  { "SHOW 1|2&3=4<5+6", "SHOW (1 OR (2 AND (3 = (4 < (5 + 6)))))" },
  { "SHOW 1'or'2'AND'3'NE'4'GE'5", "SHOW (1 OR (2 AND (3 != (4 >= 5))))" },
  { "SHOW NOT 1#2 OR ~3^4", "SHOW (((NOT 1) # 2) OR (NOT (3 ^ 4)))" },
  { "SHOW (1+2)*Q1*2 /= 3", "SHOW ((((1 + 2) # Q{1}) # 2) != 3)" },
  { "SHOW P1/*2", "SHOW (P{1} / P{2})" },
};

static const Case plus[] = {
  { "PROCEDURE Fee(Minutes) BEGIN\n  TEMPORARY Sum; /* so far */\n  Sum = 5;\n"
    "  WHILE (Minutes > 60) DO BEGIN Sum = Sum + 3; END;\n  RETURN Sum;\nEND;\nADVANCE (Fee(P1))",
    "FEE: PROCEDURE [@0] begin(temporary(@1),set(@1,5),while((@0 > 60),begin(set(@1,(@1 + 3)))),return(@1)); ADVANCE FEE(P{1})" },
  { "PROCEDURE\n  Split\n(a,\nb) RETURN a; a note\nMARK", "SPLIT: PROCEDURE [@0 @1] return(@0); MARK" },
  { "PROCEDURE Count(a) IF (a) THEN IF (a=1) THEN RETURN; ELSE a=2;\n; note\nMARK",
    "COUNT: PROCEDURE [@0] if(@0,if((@0 = 1),return(),set(@0,2))); MARK" },
  { "EXPERIMENT Try() BEGIN TEMPORARY MATRIX m[2,3]; Again: m[1,2] = Total; ; note\nTotal = 1; GOTO Again; END",
    "TRY: EXPERIMENT begin(temporary(cell(@0,2,3)),AGAIN:set(cell(@0,1,2),TOTAL),set(TOTAL,1),goto(AGAIN))" },
  { "PROCEDURE One() BEGIN Сума = 1; початкове значення\nRETURN Сума; результат\nEND;", "ONE: PROCEDURE begin(set(СУМА,1),return(СУМА))" },
  { "PROCEDURE Abs(a,b) Close(a);\nSHOW Abs(1,2)", "ABS: PROCEDURE [@0 @1] Close(@0); SHOW ABS(1,2)" },
};

static const Case classic[] = {
  { " GENE 10,2 CARS ARRIVE, ONE BY ONE\n TERM 1\n1 FUNC RN1,D1\n1,2", "GENERATE 10,2; TERMINATE 1; 1: FUNCTION RN{1},D1 [(1,2)]" },
  { " ADVANCE  10            5", "ADVANCE 10" },
  { "       MARK                   NOTE THE TIME\n TERMINATE DONE", "MARK; TERMINATE" },
  { "END TERM K1", "END: TERMINATE 1" },
  { "       TERMINATE      LEAVE THE SHOP\n       QUEUE  QUEUE   JOIN THE LINE\n\tEND          RETURN CONTROL", "TERMINATE; QUEUE QUEUE; END" },
  { " END   RELEASE JOE    FREE THE BARBER\n   Count TEST E Q1,5", "END: RELEASE JOE; COUNT: TEST E Q{1},5" },
  { " TERMINATE K1", "TERMINATE 1" },
  { " ADVANCE K40,*2", "ADVANCE 40,P{2}" },
  { " GENERATE 5,,,,,2PF,1PL\n GENERATE 5,,,,,20,F", "GENERATE 5; GENERATE 5" },
  { " ASSIGN 1-3,9,PF\n SAVEVALUE 1+,PH2,XL\n LOOP 3PH,1", "ASSIGN 1..3,9 as F; SAVEVALUE 1+,PH{2} as L; LOOP 3PH,1" },
  { " MARK Born$PL\n ADVANCE Q*PH2", "MARK BORNPL; ADVANCE Q{PH{2}}" },
  { "Grid MATRIX MH,2,3\n ADVANCE MH$Grid(1,2),MB1(1,2)", "GRID: MATRIX ,2,3 as H; ADVANCE MH{GRID,1,2},MB{1,1,2}" },
  { " STORAGE S1-S2,5/S$Bay,4", "1: STORAGE 5; 2: STORAGE 5; BAY: STORAGE 4" },
  { " INITIAL X1,-4/XH2-XH3,9/LS3", "INITIAL X{1},-4; INITIAL XH{2},9; INITIAL XH{3},9; INITIAL LS{3}" },
  { " RESET Q1-Q2,F$Desk\n CLEAR X1", "RESET [Q{1} Q{2} F{DESK}]; CLEAR [X{1}]" },
  { " FUNAVAIL 2-6", "FUNAVAIL 2..6" },
  { "1 TABLE IA,0,1,W12\n2 TABLE RT,0,1,5,60\n3 TABLE P1-,0,1,5", "1: TABLE <IA>,0,1,12 weighted; 2: TABLE <RT>,0,1,5,60; 3: TABLE P{1}-,0,1,5" },
  { "1 BVARIABLE FU1+SNF2*(Q1'G'3)", "1: BVARIABLE (FU{1} OR (SNF{2} AND (Q{1} > 3)))" },
  { "1 VARIABLE 7/2*2 IS SIX", "1: VARIABLE ((7 / 2) # 2)" },
  { "Dock EQU 4,F,Q", "DOCK: EQU 4" },
  { " PRIORITY 1,BUFFER", "PRIORITY 1,<BUFFER>" },
};
/* clang-format on */

static void
check_cases (const Case *cases, gsize n_cases, TzDialect dialect)
{
  for (gsize i = 0; i < n_cases; i++)
    {
      g_autoptr (TzModel) model = read_model (cases[i].text, dialect);
      g_autofree char *tree = write_statements (model);
      g_autofree char *codes = write_codes (model);

      g_test_message ("%s", cases[i].text);
      g_assert_cmpstr (tree, ==, cases[i].tree);
      g_assert_cmpstr (codes, ==, "");
    }
}

#define CHECK_CASES(cases, dialect) check_cases (cases, G_N_ELEMENTS (cases), TZ_DIALECT_##dialect)

static void
test_course_notes (void)
{
  CHECK_CASES (course_notes, WORLD);
  CHECK_CASES (course_notes, CLASSIC);
}

static void
test_layouts (void)
{
  CHECK_CASES (layouts, WORLD);
  CHECK_CASES (layouts, CLASSIC);
}

static void
test_names_that_are_words (void)
{
  CHECK_CASES (names_that_are_words, WORLD);
  CHECK_CASES (names_that_are_words, CLASSIC);
}

static void
test_operands (void)
{
  CHECK_CASES (operands, WORLD);
  CHECK_CASES (operands, CLASSIC);
}

static void
test_precedence (void)
{
  CHECK_CASES (precedence, WORLD);
}

static void
test_plus (void)
{
  CHECK_CASES (plus, WORLD);
}

static void
test_classic (void)
{
  CHECK_CASES (classic, CLASSIC);
}

/* These get a warning, and must still be read as their author meant. */
static void
test_forgiven (void)
{
  static const Case cases[] = {
    { "ADVANCE 10 5", "ADVANCE 10,5" },
    { "Pass MARK\nFail TRANSFER .2 Pass Fail ; note", "PASS: MARK; FAIL: TRANSFER 0.2,PASS,FAIL" },
    { "START 1 NP", "START 1,<NP>" },
    { "INITIAL X1 5", "INITIAL X{1},5" },
    { "F FUNCTION RN1 D1\n1,2", "F: FUNCTION RN{1},D1 [(1,2)]" },
    { "ADVANCE 2,5,1,3", "ADVANCE 2,5" },
    { "Out GATESF 1", "OUT: GATE SF 1" },
    { "ТERMINATE АС1", "TERMINATE AC1{}" },
    { "SHOW Q1’L’3–1", "SHOW (Q{1} < (3 - 1))" },
    { "QUEUE Q1\nTEST G Q1,Q2", "QUEUE Q1; TEST G Q{Q1},Q{2}" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (TzModel) model = read_model (cases[i].text, TZ_DIALECT_WORLD);
      g_autofree char *tree = write_statements (model);

      g_assert_cmpstr (tree, ==, cases[i].tree);
      g_assert_cmpuint (model->diagnostics->len, >, 0);
      g_assert_false (model->has_errors);
    }
}

static void
test_highlights (void)
{
  static const char kinds[TZ_N_HIGHLIGHTS] = "clbCkspn\"";
  g_autoptr (TzModel) model = read_model ("10 Ві TEST G Q1,(Abs(2)) ; так\nSHOW \"a\"", TZ_DIALECT_WORLD);
  char painted[2][31] = { "                              ", "        " };

  for (guint i = 0; i < model->highlights->len; i++)
    {
      const TzHighlight *highlight = &g_array_index (model->highlights, TzHighlight, i);

      memset (&painted[highlight->start.line][highlight->start.column], kinds[highlight->kind],
              highlight->length);
    }

  g_assert_cmpstr (painted[0], ==, "cc ll bbbb k ss  ppp n   ccccc");
  g_assert_cmpstr (painted[1], ==, "CCCC \"\"\"");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_set_nonfatal_assertions ();

  g_test_add_func ("/tree/course-notes", test_course_notes);
  g_test_add_func ("/tree/layouts", test_layouts);
  g_test_add_func ("/tree/names-that-are-words", test_names_that_are_words);
  g_test_add_func ("/tree/operands", test_operands);
  g_test_add_func ("/tree/precedence", test_precedence);
  g_test_add_func ("/tree/plus", test_plus);
  g_test_add_func ("/tree/classic", test_classic);
  g_test_add_func ("/tree/forgiven", test_forgiven);
  g_test_add_func ("/tree/highlights", test_highlights);

  return g_test_run ();
}
