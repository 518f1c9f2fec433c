/* Completion in the source view.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "config.h"

#include "sand-completion-provider.h"
#include "sand-completion.h"

#define MOST_PROPOSALS 200
#define LONGEST_MEANING 120

G_DECLARE_FINAL_TYPE (SandProposal, sand_proposal, SAND, PROPOSAL, GObject)

struct _SandProposal
{
  GObject parent_instance;
  char *word, *meaning;
  gboolean is_key;
};

G_DEFINE_FINAL_TYPE_WITH_CODE (SandProposal,
                               sand_proposal,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (GTK_SOURCE_TYPE_COMPLETION_PROPOSAL, NULL))

static void
sand_proposal_finalize (GObject *object)
{
  g_free (SAND_PROPOSAL (object)->word);
  g_free (SAND_PROPOSAL (object)->meaning);
  G_OBJECT_CLASS (sand_proposal_parent_class)->finalize (object);
}

static void
sand_proposal_class_init (SandProposalClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sand_proposal_finalize;
}

static void
sand_proposal_init (SandProposal *self)
{
}

struct _SandCompletionProvider
{
  GObject parent_instance;
  SandDocument *document;
  GArray *words; /* that could stand… */
  int offset;    /* …here */
};

static void sand_completion_provider_iface_init (GtkSourceCompletionProviderInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (SandCompletionProvider,
                               sand_completion_provider,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (GTK_SOURCE_TYPE_COMPLETION_PROVIDER,
                                                      sand_completion_provider_iface_init))

static void
forget_words (SandCompletionProvider *self)
{
  g_clear_pointer (&self->words, g_array_unref);
}

/* Unlike the view's own idea of a word, ours has hyphens and dots. A minus sign is no part of it. */
static void
find_word (SandCompletionProvider *self, GtkTextIter *start, GtkTextIter *end)
{
  GtkTextBuffer *buffer = sand_document_get_buffer (self->document);

  gtk_text_buffer_get_iter_at_mark (buffer, end, gtk_text_buffer_get_insert (buffer));
  *start = *end;
  for (GtkTextIter before = *end;
       gtk_text_iter_backward_char (&before)
       && (g_unichar_isalnum (gtk_text_iter_get_char (&before)) || gtk_text_iter_get_char (&before) == '-'
           || gtk_text_iter_get_char (&before) == '.');)
    *start = before;
  if (gtk_text_iter_get_char (start) == '-' && !gtk_text_iter_equal (start, end))
    gtk_text_iter_forward_char (start);
}

static gboolean
is_in_rules (SandCompletionProvider *self, const GtkTextIter *section)
{
  GtkTextIter end = *section;
  g_autofree char *key = NULL;

  gtk_text_iter_forward_chars (&end, (int) strlen ("rule-set"));
  key = gtk_text_iter_get_text (section, &end);
  return g_str_equal (key, "rule-set")
         || sand_parsed_scenario_is_rule_set (sand_document_get_parsed (self->document));
}

/* The words that could stand at @start. Only what is above it in its top-level section has a bearing on that,
 * or in a rule set, the whole of that. */
static GArray *
dup_words (SandCompletionProvider *self, const GtkTextIter *start)
{
  GtkTextIter section = *start, line_end = *start;
  g_autofree char *before = NULL, *text = NULL;

  gtk_text_iter_set_line_offset (&section, 0);
  while (!g_unichar_isalpha (gtk_text_iter_get_char (&section)) && gtk_text_iter_backward_line (&section))
    continue;
  gtk_text_iter_forward_line (&line_end);
  if (is_in_rules (self, &section))
    {
      while (!g_unichar_isalpha (gtk_text_iter_get_char (&line_end))
             && gtk_text_iter_forward_line (&line_end))
        continue;
      if (sand_parsed_scenario_is_rule_set (sand_document_get_parsed (self->document)))
        gtk_text_buffer_get_bounds (gtk_text_iter_get_buffer (start), &section, &line_end);
    }
  before = gtk_text_iter_get_text (&section, start);
  text = gtk_text_iter_get_text (&section, &line_end);
  return sand_completion_suggest (sand_document_get_parsed (self->document), text, strlen (before));
}

/* They are the same for every letter of one word. */
static GArray *
get_words (SandCompletionProvider *self, const GtkTextIter *start)
{
  if (self->words == NULL || self->offset != gtk_text_iter_get_offset (start))
    {
      forget_words (self);
      self->words = dup_words (self, start);
      self->offset = gtk_text_iter_get_offset (start);
    }
  return self->words;
}

static void
refilter (GtkSourceCompletionProvider *provider, GtkSourceCompletionContext *context, GListModel *model)
{
  SandCompletionProvider *self = SAND_COMPLETION_PROVIDER (provider);
  g_autoptr (GPtrArray) proposals = g_ptr_array_new_with_free_func (g_object_unref);
  GArray *words;
  g_autofree char *typed = NULL, *stem = NULL;
  GtkTextIter start, end;

  find_word (self, &start, &end);
  typed = gtk_text_iter_get_text (&start, &end);
  stem = g_utf8_strdown (typed, -1);
  words = sand_document_get_game (self->document) != NULL ? get_words (self, &start) : NULL;
  for (guint i = 0; words != NULL && i < words->len && proposals->len < MOST_PROPOSALS; i++)
    {
      const SandWord *word = &g_array_index (words, SandWord, i);
      SandProposal *proposal;

      /* A value that is complete is left alone, so that Enter starts a new line. */
      if (!word->is_key && g_str_equal (word->word, stem))
        {
          g_ptr_array_set_size (proposals, 0);
          break;
        }
      if (!g_str_has_prefix (word->word, stem))
        continue;
      proposal = g_object_new (sand_proposal_get_type (), NULL);
      proposal->word = g_strdup (word->word);
      proposal->meaning =
        word->meaning != NULL
          ? g_utf8_substring (word->meaning, 0, MIN (g_utf8_strlen (word->meaning, -1), LONGEST_MEANING))
          : NULL;
      proposal->is_key = word->is_key;
      g_ptr_array_add (proposals, proposal);
    }
  g_list_store_splice (G_LIST_STORE (model), 0, g_list_model_get_n_items (model), proposals->pdata,
                       proposals->len);
}

static GListModel *
populate (GtkSourceCompletionProvider *provider, GtkSourceCompletionContext *context, GError **error)
{
  GListModel *model = G_LIST_MODEL (g_list_store_new (GTK_SOURCE_TYPE_COMPLETION_PROPOSAL));

  forget_words (SAND_COMPLETION_PROVIDER (provider));
  refilter (provider, context, model);
  return model;
}

static gboolean
is_trigger (GtkSourceCompletionProvider *provider, const GtkTextIter *iter, gunichar typed)
{
  GtkTextIter before = *iter;

  return typed == '-' || typed == '.' || typed == '('
         || (typed == ' ' && gtk_text_iter_backward_chars (&before, 2)
             && gtk_text_iter_get_char (&before) == ':');
}

static void
display (GtkSourceCompletionProvider *provider,
         GtkSourceCompletionContext *context,
         GtkSourceCompletionProposal *proposal,
         GtkSourceCompletionCell *cell)
{
  GtkSourceCompletionColumn column = gtk_source_completion_cell_get_column (cell);

  gtk_source_completion_cell_set_text (
    cell, column == GTK_SOURCE_COMPLETION_COLUMN_TYPED_TEXT ? SAND_PROPOSAL (proposal)->word
          : column == GTK_SOURCE_COMPLETION_COLUMN_AFTER    ? SAND_PROPOSAL (proposal)->meaning
                                                            : NULL);
}

static void
activate (GtkSourceCompletionProvider *provider,
          GtkSourceCompletionContext *context,
          GtkSourceCompletionProposal *proposal)
{
  GtkTextBuffer *buffer = sand_document_get_buffer (SAND_COMPLETION_PROVIDER (provider)->document);
  GtkTextIter start, end;

  find_word (SAND_COMPLETION_PROVIDER (provider), &start, &end);
  gtk_text_buffer_begin_user_action (buffer);
  gtk_text_buffer_delete (buffer, &start, &end);
  gtk_text_buffer_insert (buffer, &start, SAND_PROPOSAL (proposal)->word, -1);
  if (SAND_PROPOSAL (proposal)->is_key && gtk_text_iter_get_char (&start) != ':')
    gtk_text_buffer_insert (buffer, &start, ": ", -1);
  gtk_text_buffer_end_user_action (buffer);
}

static void
sand_completion_provider_iface_init (GtkSourceCompletionProviderInterface *iface)
{
  iface->populate = populate;
  iface->refilter = refilter;
  iface->is_trigger = is_trigger;
  iface->display = display;
  iface->activate = activate;
}

static void
sand_completion_provider_dispose (GObject *object)
{
  forget_words (SAND_COMPLETION_PROVIDER (object));
  g_clear_object (&SAND_COMPLETION_PROVIDER (object)->document);
  G_OBJECT_CLASS (sand_completion_provider_parent_class)->dispose (object);
}

static void
sand_completion_provider_class_init (SandCompletionProviderClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = sand_completion_provider_dispose;
}

static void
sand_completion_provider_init (SandCompletionProvider *self)
{
}

SandCompletionProvider *
sand_completion_provider_new (SandDocument *document)
{
  SandCompletionProvider *self = g_object_new (SAND_TYPE_COMPLETION_PROVIDER, NULL);

  self->document = g_object_ref (document);
  g_signal_connect_object (document, "read", G_CALLBACK (forget_words), self, G_CONNECT_SWAPPED);
  return self;
}
