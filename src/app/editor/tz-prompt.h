/* A popover that asks for one line of text. */

#pragma once

#include <gtk/gtk.h>

#define TZ_TYPE_PROMPT (tz_prompt_get_type ())
G_DECLARE_FINAL_TYPE (TzPrompt, tz_prompt, TZ, PROMPT, GtkPopover)

/* Acts on the answer and gives NULL, or gives the reason for refusing it, which keeps the prompt open. */
typedef char *(*TzAnswerFunc) (gpointer data, const char *answer);

/* Call it before popping the prompt up. */
void tz_prompt_prepare (TzPrompt *self, const char *title, const char *answer, TzAnswerFunc take,
                        gpointer data);
