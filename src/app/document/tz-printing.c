#include "app/document/tz-printing.h"

#include "app/common/tz-dialogs.h"
#include "app/document/tz-analysis.h"

#include <glib/gi18n.h>

enum
{
  MARGIN_MM = 15,
  /* Leaves room for binding. */
  LEFT_MARGIN_MM = 25,
};

/* The editor colours only the lines in view, and for the screen. This copy suits a printer with black ink. */
static GtkSourceBuffer *
new_listing (TzDocument *document)
{
  g_autoptr (TzAnalysis) analysis = tz_analysis_new (document);
  const GArray *highlights = analysis->model->highlights;
  GtkTextBuffer *listing = GTK_TEXT_BUFFER (gtk_source_buffer_new (NULL));
  GtkTextTag *bold = gtk_text_buffer_create_tag (listing, NULL, "weight", PANGO_WEIGHT_BOLD, NULL);
  GtkTextTag *grey = gtk_text_buffer_create_tag (listing, NULL, "foreground", "#555555", NULL);
  GtkTextTag *tags[TZ_N_HIGHLIGHTS] = {
    [TZ_HIGHLIGHT_BLOCK] = bold,
    [TZ_HIGHLIGHT_COMMAND] = bold,
    [TZ_HIGHLIGHT_COMMENT] = grey,
  };

  gtk_text_buffer_set_text (listing, analysis->text, -1);
  if (tz_document_get_kind (document) == TZ_FILE_WORLD_REPORT)
    return GTK_SOURCE_BUFFER (listing);

  for (guint i = 0; i < highlights->len; i++)
    {
      const TzHighlight *highlight = &g_array_index (highlights, TzHighlight, i);
      GtkTextIter start, end;

      if (tags[highlight->kind] == NULL)
        continue;

      gtk_text_buffer_get_iter_at_line_offset (listing, &start, (int) highlight->start.line,
                                               (int) highlight->start.column);
      end = start;
      gtk_text_iter_forward_chars (&end, (int) highlight->length);
      gtk_text_buffer_apply_tag (listing, tags[highlight->kind], &start, &end);
    }

  return GTK_SOURCE_BUFFER (listing);
}

static GtkSourcePrintCompositor *
new_compositor (TzDocument *document)
{
  g_autoptr (GtkSourceBuffer) listing = new_listing (document);
  g_autoptr (GString) name = g_string_new (tz_document_get_name (document));
  GtkSourcePrintCompositor *compositor = g_object_new (
      GTK_SOURCE_TYPE_PRINT_COMPOSITOR, "buffer", listing, "wrap-mode", GTK_WRAP_WORD_CHAR,
      "print-line-numbers", 1, "print-header", TRUE, "body-font-name", "Monospace 10",
      "line-numbers-font-name", "Monospace 8", "header-font-name", "Sans 9", NULL);

  /* The header is a format, in which %N is the page and %Q the number of pages. */
  g_string_replace (name, "%", "%%", 0);
  gtk_source_print_compositor_set_header_format (compositor, TRUE, name->str, NULL, "%N / %Q");
  gtk_source_print_compositor_set_left_margin (compositor, LEFT_MARGIN_MM, GTK_UNIT_MM);
  gtk_source_print_compositor_set_right_margin (compositor, MARGIN_MM, GTK_UNIT_MM);
  gtk_source_print_compositor_set_top_margin (compositor, MARGIN_MM, GTK_UNIT_MM);
  gtk_source_print_compositor_set_bottom_margin (compositor, MARGIN_MM, GTK_UNIT_MM);

  return compositor;
}

static gboolean
on_paginate (GtkPrintOperation *operation, GtkPrintContext *context, GtkSourcePrintCompositor *compositor)
{
  if (!gtk_source_print_compositor_paginate (compositor, context))
    return FALSE;

  gtk_print_operation_set_n_pages (operation, gtk_source_print_compositor_get_n_pages (compositor));
  return TRUE;
}

GtkPrintOperation *
tz_printing_new_operation (TzDocument *document)
{
  GtkSourcePrintCompositor *compositor = new_compositor (document);
  g_autofree char *stem = tz_document_dup_stem (document);
  g_autoptr (GtkPrintSettings) settings = gtk_print_settings_new ();
  GtkPrintOperation *operation;

  gtk_print_settings_set (settings, GTK_PRINT_SETTINGS_OUTPUT_BASENAME, stem);
  operation = g_object_new (GTK_TYPE_PRINT_OPERATION, "job-name", stem, "print-settings", settings,
                            "embed-page-setup", TRUE, NULL);
  g_object_set_data_full (G_OBJECT (operation), "tz-compositor", compositor, g_object_unref);
  g_signal_connect (operation, "paginate", G_CALLBACK (on_paginate), compositor);
  g_signal_connect_swapped (operation, "draw-page", G_CALLBACK (gtk_source_print_compositor_draw_page),
                            compositor);

  return operation;
}

void
tz_print (TzDocument *document, GtkWidget *parent)
{
  g_autoptr (GtkPrintOperation) operation = tz_printing_new_operation (document);
  /* The dialog turns the main loop, during which the tab may close. */
  g_autoptr (GtkWindow) window = g_object_ref (GTK_WINDOW (gtk_widget_get_root (parent)));
  g_autoptr (GError) error = NULL;

  gtk_print_operation_set_show_progress (operation, TRUE);
  gtk_print_operation_run (operation, GTK_PRINT_OPERATION_ACTION_PRINT_DIALOG, window, &error);
  if (error != NULL)
    tz_dialog_show_error (GTK_WIDGET (window), _ ("The Model Was Not Printed"), error);
}
