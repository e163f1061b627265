/* Quick fixes. The action editor.apply-fix takes "(uu)": the index of one of the checker's problems, and that
 * of its fix. */

#pragma once

#include "app/editor/tz-editing.h"

/* Zero if its fixes are not for the text in the editor. */
guint tz_problem_count_fixes (const TzDiagnostic *problem);

/* A short line in the user's language, such as "Replace with “SEIZE”". */
char *tz_fix_describe (const TzEdit *fix);

/* Every fix for the problems of that line. It may be empty. */
GMenuModel *tz_fixes_list (TzEditing *editing, guint line);

/* Does nothing if the text has changed since the problems were found. */
void tz_fixes_apply (TzEditing *editing, guint problem_index, guint fix_index);
