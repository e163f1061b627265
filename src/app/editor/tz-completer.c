#include "app/editor/tz-completer.h"

#include "lang/assist/tz-completion.h"

#define TZ_TYPE_CHOICE (tz_choice_get_type ())
G_DECLARE_FINAL_TYPE (TzChoice, tz_choice, TZ, CHOICE, GObject)

/* One row of the list. */
struct _TzChoice
{
  GObject parent_instance;

  GPtrArray *proposals;
  const TzProposal *proposal;
};

struct _TzCompleter
{
  GObject parent_instance;

  TzEditing *editing;
  guint reopening;
  guint line;
};

static void implement_provider (GtkSourceCompletionProviderInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (TzChoice, tz_choice, G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (GTK_SOURCE_TYPE_COMPLETION_PROPOSAL, NULL))
G_DEFINE_FINAL_TYPE_WITH_CODE (TzCompleter, tz_completer, G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (GTK_SOURCE_TYPE_COMPLETION_PROVIDER,
                                                      implement_provider))

static void
tz_choice_finalize (GObject *object)
{
  g_ptr_array_unref (TZ_CHOICE (object)->proposals);

  G_OBJECT_CLASS (tz_choice_parent_class)->finalize (object);
}

static void
tz_choice_class_init (TzChoiceClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = tz_choice_finalize;
}

static void
tz_choice_init (TzChoice *self)
{
}

static TzContext
read_context (TzCompleter *self, const char *typed)
{
  return tz_context_read (tz_editing_get_recent_source (self->editing),
                          tz_editing_get_cursor (self->editing).line, typed);
}

/* Before a letter is typed, only a short list of conditions or names is worth showing unasked. */
static gboolean
has_few_choices (const TzContext *context)
{
  return context->field == TZ_FIELD_CONDITION
         || (context->field != TZ_FIELD_NONE && context->sna != TZ_SNA_NONE)
         || (context->field == TZ_FIELD_OPERAND && context->starts_operand
             && context->info.role == TZ_ROLE_ENTITY);
}

static gboolean
is_trigger (GtkSourceCompletionProvider *provider, const GtkTextIter *iter, gunichar character)
{
  g_autofree char *typed = tz_editing_dup_typed (TZ_COMPLETER (provider)->editing);
  TzContext context = read_context (TZ_COMPLETER (provider), typed);

  return has_few_choices (&context);
}

static void
refilter (GtkSourceCompletionProvider *provider, GtkSourceCompletionContext *request, GListModel *model)
{
  TzCompleter *self = TZ_COMPLETER (provider);
  g_autofree char *typed = tz_editing_dup_typed (self->editing);
  TzContext context = read_context (self, typed);
  g_autoptr (GPtrArray) proposals = tz_complete (tz_editing_get_recent_source (self->editing),
                                                 tz_editing_get_cursor (self->editing).line, &context);
  g_autoptr (GPtrArray) choices = g_ptr_array_new_with_free_func (g_object_unref);
  gboolean was_asked = gtk_source_completion_context_get_activation (request)
                       == GTK_SOURCE_COMPLETION_ACTIVATION_USER_REQUESTED;

  for (guint i = 0; i < proposals->len && (was_asked || *context.word != '\0' || has_few_choices (&context));
       i++)
    {
      const TzProposal *proposal = proposals->pdata[i];
      TzChoice *choice;

      if (!was_asked && proposal->pattern == NULL && g_str_equal (proposal->text, context.word))
        continue;

      choice = g_object_new (TZ_TYPE_CHOICE, NULL);
      choice->proposals = g_ptr_array_ref (proposals);
      choice->proposal = proposal;
      g_ptr_array_add (choices, choice);
    }

  g_list_store_splice (G_LIST_STORE (model), 0, g_list_model_get_n_items (model), choices->pdata,
                       choices->len);
}

static GListModel *
populate (GtkSourceCompletionProvider *provider, GtkSourceCompletionContext *request, GError **error)
{
  GListModel *model = G_LIST_MODEL (g_list_store_new (GTK_SOURCE_TYPE_COMPLETION_PROPOSAL));

  /* A request may outlive its tab, and at its end it removes its marks from a text that it does not hold. */
  g_object_set_data_full (G_OBJECT (request), "tz-document",
                          g_object_ref (gtk_source_completion_context_get_buffer (request)), g_object_unref);
  refilter (provider, request, model);
  return model;
}

/* The cell's own label has no limit to its width. */
static void
show_help (GtkSourceCompletionCell *cell, const char *help)
{
  if (gtk_source_completion_cell_get_widget (cell) == NULL)
    gtk_source_completion_cell_set_widget (cell,
                                           g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize",
                                                         PANGO_ELLIPSIZE_END, "max-width-chars", 70, NULL));
  gtk_label_set_text (GTK_LABEL (gtk_source_completion_cell_get_widget (cell)), help);
}

static void
display (GtkSourceCompletionProvider *provider, GtkSourceCompletionContext *request,
         GtkSourceCompletionProposal *choice, GtkSourceCompletionCell *cell)
{
  const TzProposal *proposal = TZ_CHOICE (choice)->proposal;
  GtkSourceCompletionColumn column = gtk_source_completion_cell_get_column (cell);

  if (column == GTK_SOURCE_COMPLETION_COLUMN_TYPED_TEXT)
    gtk_source_completion_cell_set_text (cell, proposal->text);
  else if (column == GTK_SOURCE_COMPLETION_COLUMN_AFTER)
    show_help (cell, proposal->help);
  else
    gtk_source_completion_cell_set_text (cell, NULL);
}

static GtkSourceCompletion *
get_completion (TzCompleter *self)
{
  return gtk_source_view_get_completion (GTK_SOURCE_VIEW (tz_editing_get_view (self->editing)));
}

/* Escape only hides the list, which would then stay hidden for the next word, wherever that is typed.
 * Blocking is the one call that makes GtkSourceView drop it. */
static void
on_cursor_moved (TzCompleter *self)
{
  guint line = tz_editing_get_cursor (self->editing).line;

  if (line != self->line)
    {
      gtk_source_completion_block_interactive (get_completion (self));
      gtk_source_completion_unblock_interactive (get_completion (self));
    }
  self->line = line;
}

static void
reopen (gpointer data)
{
  TzCompleter *self = data;

  self->reopening = 0;
  gtk_source_completion_show (get_completion (self));
}

static void
activate (GtkSourceCompletionProvider *provider, GtkSourceCompletionContext *request,
          GtkSourceCompletionProposal *choice)
{
  TzCompleter *self = TZ_COMPLETER (provider);
  /* The edit closes the list, which drops its rows. */
  g_autoptr (TzChoice) kept = g_object_ref (TZ_CHOICE (choice));
  const TzProposal *proposal = kept->proposal;
  TzDocument *document = tz_editing_get_document (self->editing);
  g_autofree char *typed = tz_editing_dup_typed (self->editing);
  TzContext context = read_context (self, typed);
  TzPosition end = tz_editing_get_cursor (self->editing);
  TzPosition start = { end.line, g_utf8_pointer_to_offset (typed, context.word) };

  /* A group of statements brings its own indentation. */
  if (proposal->pattern != NULL && context.field == TZ_FIELD_VERB)
    start.column = 0;

  if (proposal->pattern != NULL)
    tz_editing_insert_pattern (self->editing, tz_document_locate (document, start), proposal->pattern);
  else
    tz_document_apply (document, &(TzEdit){ { NULL, start, end }, proposal->text });

  if (proposal->continues && self->reopening == 0)
    self->reopening = g_idle_add_once (reopen, self);
}

static void
implement_provider (GtkSourceCompletionProviderInterface *iface)
{
  iface->is_trigger = is_trigger;
  iface->populate = populate;
  iface->refilter = refilter;
  iface->display = display;
  iface->activate = activate;
}

static void
tz_completer_finalize (GObject *object)
{
  g_clear_handle_id (&TZ_COMPLETER (object)->reopening, g_source_remove);
  g_object_unref (TZ_COMPLETER (object)->editing);

  G_OBJECT_CLASS (tz_completer_parent_class)->finalize (object);
}

static void
tz_completer_class_init (TzCompleterClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = tz_completer_finalize;
}

static void
tz_completer_init (TzCompleter *self)
{
}

TzCompleter *
tz_completer_new (TzEditing *editing)
{
  TzCompleter *self = g_object_new (TZ_TYPE_COMPLETER, NULL);

  self->editing = g_object_ref (editing);
  self->line = tz_editing_get_cursor (editing).line;
  g_signal_connect_object (tz_editing_get_document (editing), "cursor-moved", G_CALLBACK (on_cursor_moved),
                           self, G_CONNECT_SWAPPED);

  return self;
}
