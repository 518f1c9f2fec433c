/* A document's text, readings and selection.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "config.h"

#include "sand-document-private.h"

/* The pause in typing after which the text is read. */
#define PAUSE_MS 250
/* In lines. GtkSourceView works through the whole of a text to colour it, 30 ms at a time. */
#define LONGEST_COLOURED 5000

G_DEFINE_FINAL_TYPE (SandDocument, sand_document, G_TYPE_OBJECT)

const char *
sand_document_peek_text (SandDocument *self)
{
  GtkTextIter start, end;

  if (self->reading != NULL && self->edition == self->edition_read)
    return sand_parsed_scenario_get_text (self->reading);

  gtk_text_buffer_get_bounds (self->buffer, &start, &end);
  if (self->text == NULL)
    self->text = gtk_text_buffer_get_text (self->buffer, &start, &end, TRUE);
  return self->text;
}

char *
sand_document_dup_text (SandDocument *self)
{
  return g_strdup (sand_document_peek_text (self));
}

void
sand_document_notify (SandDocument *self, const char *sentence)
{
  g_signal_emit_by_name (self, "notice", sentence);
}

/* Reading */

GPtrArray *
sand_document_dup_selected_ids (SandDocument *self)
{
  GPtrArray *ids = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; i < self->selection->len; i++)
    g_ptr_array_add (ids, g_strdup (sand_get_id (self->selection->pdata[i])));
  return ids;
}

static void
select_ids (SandDocument *self, GPtrArray *ids)
{
  SandGame *game = sand_document_get_game (self);
  const SandBoard *board = sand_game_get_board (game);

  g_ptr_array_set_size (self->selection, 0);
  for (guint i = 0; i < ids->len; i++)
    if (sand_game_lookup_piece (game, ids->pdata[i]) != NULL)
      g_ptr_array_add (self->selection, sand_game_lookup_piece (game, ids->pdata[i]));
  if (self->selection->len > 0 || board == NULL || self->terrain >= (int) sand_board_get_n_terrain (board))
    self->terrain = -1;
}

static void
choose_colouring (SandDocument *self)
{
  GtkSourceLanguage *language = NULL;

  if (gtk_text_buffer_get_line_count (self->buffer) <= LONGEST_COLOURED)
    language =
      gtk_source_language_manager_get_language (gtk_source_language_manager_get_default (), "sandtable");
  gtk_source_buffer_set_language (GTK_SOURCE_BUFFER (self->buffer), language);
}

void
sand_document_adopt (SandDocument *self, SandParsedScenario *reading, GPtrArray *added)
{
  g_autoptr (GPtrArray) selected = sand_document_dup_selected_ids (self);
  g_autoptr (SandParsedScenario) former = NULL; /* kept until the panes have let go of it */

  g_clear_handle_id (&self->reading_timeout, g_source_remove);
  g_clear_pointer (&self->reading, sand_parsed_scenario_unref);
  self->reading = reading;
  self->edition_read = self->edition;
  if (sand_parsed_scenario_get_game (reading) != NULL)
    {
      former = g_steal_pointer (&self->parsed);
      self->parsed = sand_parsed_scenario_ref (reading);
      select_ids (self, added != NULL && added->len > 0 ? added : selected);
      sand_document_show_picture (self);
    }
  choose_colouring (self);
  sand_document_follow_rule_set (self);
  g_signal_emit_by_name (self, "read");
  g_clear_pointer (&self->scene, sand_scene_free);
  g_signal_emit_by_name (self, "standing-changed");
}

static void
on_pause (gpointer data)
{
  SandDocument *self = data;

  self->reading_timeout = 0;
  sand_document_work (self);
}

static void
on_text_changed (SandDocument *self)
{
  self->edition++;
  self->typing_kept = FALSE;
  g_clear_pointer (&self->text, g_free);
  g_clear_handle_id (&self->reading_timeout, g_source_remove);
  self->reading_timeout = g_timeout_add_once (PAUSE_MS, on_pause, self);
  sand_document_schedule_draft (self);
}

gboolean
sand_document_catch_up (SandDocument *self)
{
  g_signal_emit_by_name (self, "flush");
  sand_document_read_now (self);
  if (sand_document_is_broken (self))
    sand_document_notify (self, _ ("Mend the errors in the text first"));
  return !sand_document_is_broken (self);
}

/* Editing */

static gboolean
splits_character (const char *text, gsize at)
{
  return (text[at] & 0xc0) == 0x80 || (at > 0 && text[at - 1] == '\r');
}

void
sand_document_set_text (SandDocument *self, const char *text)
{
  g_autofree char *old = sand_document_dup_text (self);
  gsize first = 0, old_end = strlen (old), new_end = strlen (text);
  GtkTextIter start, end;

  while (first < MIN (old_end, new_end) && old[first] == text[first])
    first++;
  while (first > 0 && splits_character (old, first))
    first--;
  for (; first < MIN (old_end, new_end) && old[old_end - 1] == text[new_end - 1]; old_end--)
    new_end--;
  for (; old[old_end] != '\0' && (splits_character (old, old_end) || splits_character (text, new_end));
       old_end++)
    new_end++;

  gtk_text_buffer_get_iter_at_offset (self->buffer, &start, (int) g_utf8_strlen (old, (gssize) first));
  gtk_text_buffer_get_iter_at_offset (self->buffer, &end, (int) g_utf8_strlen (old, (gssize) old_end));
  gtk_text_buffer_begin_user_action (self->buffer);
  gtk_text_buffer_delete (self->buffer, &start, &end);
  gtk_text_buffer_insert (self->buffer, &start, text + first, (int) (new_end - first));
  gtk_text_buffer_end_user_action (self->buffer);
}

void
sand_document_take_revised (SandDocument *self, SandParsedScenario *revised, GPtrArray *added)
{
  if (g_str_equal (sand_parsed_scenario_get_text (revised), sand_parsed_scenario_get_text (self->reading)))
    return;
  sand_document_set_text (self, sand_parsed_scenario_get_text (revised));
  sand_document_adopt (self, sand_parsed_scenario_ref (revised), added);
  g_signal_emit_by_name (self, "selection-changed", FALSE);
}

/* Selecting */

static void
set_selection (SandDocument *self, GPtrArray *pieces, int terrain, gboolean from_text)
{
  g_autoptr (GPtrArray) old = self->selection;
  gboolean same;

  self->selection = pieces != NULL ? g_ptr_array_copy (pieces, NULL, NULL) : g_ptr_array_new ();
  g_ptr_array_set_free_func (self->selection, NULL);
  same = terrain == self->terrain && old->len == self->selection->len
         && (old->len == 0 || memcmp (old->pdata, self->selection->pdata, old->len * sizeof (gpointer)) == 0);
  self->terrain = terrain;
  self->n_selections += !same;
  if (!same)
    g_signal_emit_by_name (self, "selection-changed", from_text);
}

void
sand_document_select (SandDocument *self, GPtrArray *pieces, int terrain)
{
  set_selection (self, pieces, terrain, FALSE);
}

void
sand_document_select_at (SandDocument *self, guint line, guint column)
{
  static const char terrain[] = "map/terrain/#";
  g_autoptr (GPtrArray) pieces = g_ptr_array_new ();
  g_autofree char *path = NULL;
  SandPiece *piece;

  if (!sand_document_is_read (self))
    return;
  path = sand_parsed_scenario_dup_path_at (self->parsed, line, column);
  if ((piece = sand_parsed_scenario_find_piece (self->parsed, path)) != NULL)
    g_ptr_array_add (pieces, piece);
  set_selection (
    self, pieces,
    g_str_has_prefix (path, terrain) ? (int) g_ascii_strtoll (path + strlen (terrain), NULL, 10) : -1, TRUE);
}

GPtrArray *
sand_document_get_selection (SandDocument *self)
{
  return self->selection;
}

int
sand_document_get_terrain (SandDocument *self)
{
  return self->terrain;
}

GtkTextBuffer *
sand_document_get_buffer (SandDocument *self)
{
  return self->buffer;
}

SandParsedScenario *
sand_document_get_reading (SandDocument *self)
{
  return self->reading;
}

SandParsedScenario *
sand_document_get_parsed (SandDocument *self)
{
  return self->parsed;
}

SandGame *
sand_document_get_game (SandDocument *self)
{
  return self->parsed != NULL ? sand_parsed_scenario_get_game (self->parsed) : NULL;
}

SandScene *
sand_document_steal_scene (SandDocument *self)
{
  return g_steal_pointer (&self->scene);
}

gboolean
sand_document_is_broken (SandDocument *self)
{
  return self->reading != self->parsed;
}

gboolean
sand_document_is_read (SandDocument *self)
{
  return self->edition == self->edition_read && !sand_document_is_broken (self);
}

static void
sand_document_dispose (GObject *object)
{
  SandDocument *self = SAND_DOCUMENT (object);

  sand_document_flush (self, NULL);
  sand_document_stop_work (self);
  g_clear_handle_id (&self->reading_timeout, g_source_remove);
  g_clear_object (&self->monitor);
  g_clear_object (&self->rule_set);
  g_clear_object (&self->trial);
  G_OBJECT_CLASS (sand_document_parent_class)->dispose (object);
}

static void
sand_document_finalize (GObject *object)
{
  SandDocument *self = SAND_DOCUMENT (object);

  g_object_unref (self->buffer);
  g_ptr_array_unref (self->selection);
  g_hash_table_unref (self->pictures);
  g_clear_pointer (&self->embedded, g_ref_string_release);
  g_clear_pointer (&self->reading, sand_parsed_scenario_unref);
  g_clear_pointer (&self->parsed, sand_parsed_scenario_unref);
  g_free (self->path);
  g_free (self->rule_set_path);
  g_free (self->rule_set_text);
  g_free (self->draft_key);
  g_free (self->saved_text);
  g_free (self->base);
  g_free (self->stamp);
  g_free (self->text);
  G_OBJECT_CLASS (sand_document_parent_class)->finalize (object);
}

static void
sand_document_class_init (SandDocumentClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = sand_document_dispose;
  G_OBJECT_CLASS (klass)->finalize = sand_document_finalize;

  g_signal_new ("flush", SAND_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  g_signal_new ("is-held", SAND_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, g_signal_accumulator_true_handled, NULL,
                NULL, G_TYPE_BOOLEAN, 0);
  g_signal_new ("read", SAND_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  g_signal_new ("standing-changed", SAND_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                0);
  g_signal_new ("selection-changed", SAND_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                1, G_TYPE_BOOLEAN);
  g_signal_new ("notice", SAND_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                G_TYPE_STRING);
}

static void
sand_document_init (SandDocument *self)
{
  self->buffer = g_object_new (GTK_SOURCE_TYPE_BUFFER, "implicit-trailing-newline", FALSE, NULL);
  self->selection = g_ptr_array_new ();
  self->terrain = -1;
  gtk_text_buffer_set_max_undo_levels (self->buffer, 0);
  sand_document_init_pictures (self);
}

/* Not at start-up, which an umpire who never edits would pay for. Nor while a class is being made: that holds
 * a lock which GTK's icon thread may want, and this waits for that thread. */
static gpointer
prepare_source_views (gpointer data)
{
  gtk_source_init ();
  gtk_source_language_manager_append_search_path (gtk_source_language_manager_get_default (),
                                                  "resource:///sandtable/ui/source/");

  gtk_source_snippet_manager_set_search_path (gtk_source_snippet_manager_get_default (),
                                              (const char *[]){ "resource:///sandtable/ui/source/", NULL });
  return NULL;
}

static SandDocument *
create (void)
{
  static GOnce prepared = G_ONCE_INIT;

  g_once (&prepared, prepare_source_views, NULL);
  return g_object_new (SAND_TYPE_DOCUMENT, NULL);
}

SandDocument *
sand_document_new_unread (const char *text, const char *picture)
{
  SandDocument *self = create ();
  GtkTextIter start;

  self->saved_text = g_strdup (text);
  self->draft_key = g_uuid_string_random ();
  sand_document_reset_pictures (self, picture);
  gtk_text_buffer_set_text (self->buffer, text, -1);
  gtk_text_buffer_get_start_iter (self->buffer, &start);
  gtk_text_buffer_place_cursor (self->buffer, &start);
  g_signal_connect_object (self->buffer, "changed", G_CALLBACK (on_text_changed), self, G_CONNECT_SWAPPED);
  return self;
}

SandDocument *
sand_document_new (const char *text, const char *picture)
{
  SandDocument *self = sand_document_new_unread (text, picture);

  sand_document_adopt (self, sand_parsed_scenario_new (NULL, text, NULL), NULL);
  return self;
}

void
sand_document_show_trial (SandDocument *self, SandSave *trial, GtkWidget *widget)
{
  g_return_if_fail (SAND_IS_DOCUMENT (self));

  g_set_object (&self->trial, trial);
  gtk_widget_activate_action (widget, "win.try", NULL);
}

SandSave *
sand_document_steal_trial (SandDocument *self)
{
  g_return_val_if_fail (SAND_IS_DOCUMENT (self), NULL);

  return g_steal_pointer (&self->trial);
}
