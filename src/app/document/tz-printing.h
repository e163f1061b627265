/* A model's text on paper, with line numbers, its name and page numbers. */

#pragma once

#include "app/document/tz-document.h"

/* It prints the text as it is now, whatever happens to the document later. */
GtkPrintOperation *tz_printing_new_operation (TzDocument *document);

/* Shows the desktop's print dialog over the window of `parent`. */
void tz_print (TzDocument *document, GtkWidget *parent);
