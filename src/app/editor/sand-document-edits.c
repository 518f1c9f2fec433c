/* A document's queue of edits, and the worker that reads its text.
 *
 * A game is not safe on two threads. So an edit is worked out here, from the latest reading, as a few changes
 * to the text; a worker makes them and reads the result; and only then is the next edit worked out.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "config.h"

#include "sand-document-private.h"
#include "sand-scene-digest.h"
#include "sand-slow-release.h"
#include "sand-workers.h"

/* In bytes. An edit to a text as short as this takes less than a frame, so no worker is started. */
#define SHORT_TEXT 16384
#define HELD_MS 50

typedef struct
{
  SandEditRequest request;
  void (*step) (GtkTextBuffer *buffer); /* an undo or a redo, in place of the request */
  char *path;
  GPtrArray *ids;  /* of the selection… */
  guint selection; /* …and which one that was */
} Pending;

struct _SandDocumentJob
{
  SandDocument *document;
  guint edition;
  SandScenarioEdit *edit; /* of the first in the queue; or NULL, to read these: */
  char *path, *text;
  const char *encoding;

  GThread *thread;
  guint source; /* the worker's to set, until it has been joined */
  SandParsedScenario *reading;
  SandScene *scene;
  GError *refusal;
};

static void
free_pending (Pending *pending)
{
  if (pending->request.free_data != NULL)
    pending->request.free_data (pending->request.data);
  g_ptr_array_unref (pending->ids);
  g_free (pending->path);
  g_free (pending);
}

static void
join (SandDocumentJob *job)
{
  g_clear_pointer (&job->thread, g_thread_join);
}

static void
free_job (SandDocumentJob *job)
{
  join (job);
  g_clear_handle_id (&job->source, g_source_remove);
  g_clear_pointer (&job->edit, sand_scenario_edit_free);
  g_clear_pointer (&job->scene, sand_scene_free);
  g_clear_pointer (&job->reading, sand_parsed_scenario_unref);
  g_clear_error (&job->refusal);
  g_free (job->path);
  g_free (job->text);
  g_free (job);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SandDocumentJob, free_job)

static void
conclude_first (SandDocument *self, const GError *refusal)
{
  Pending *pending = g_queue_pop_head (&self->edits);

  if (pending->request.done != NULL)
    pending->request.done (self, refusal, pending->request.data);
  else if (refusal != NULL)
    sand_document_notify (self, refusal->message);
  free_pending (pending);
}

/* The end of a job */

static void
splice_buffer (SandDocument *self, GArray *splices)
{
  gtk_text_buffer_begin_user_action (self->buffer);
  for (guint i = 0; i < splices->len; i++)
    {
      const SandSplice *splice = &g_array_index (splices, SandSplice, i);
      GtkTextIter start, end;

      gtk_text_buffer_get_iter_at_offset (self->buffer, &start, splice->offset);
      gtk_text_buffer_get_iter_at_offset (self->buffer, &end, splice->offset + splice->n_removed);
      gtk_text_buffer_delete (self->buffer, &start, &end);
      gtk_text_buffer_insert (self->buffer, &start, splice->words, -1);
    }
  gtk_text_buffer_end_user_action (self->buffer);
}

/* Later edits were asked for in sight of the text before this one. They are to do what they would have done
 * had it been made at once. */
static void
pass_on (SandDocument *self, SandScenarioEdit *edit)
{
  const Pending *first = g_queue_peek_head (&self->edits);
  GPtrArray *added = sand_scenario_edit_get_added (edit);

  for (GList *link = self->edits.head->next; link != NULL; link = link->next)
    {
      Pending *later = link->data;
      g_autofree char *path = later->path;

      later->path =
        path != NULL ? sand_yaml_editor_follow (sand_scenario_edit_get_yaml_editor (edit), path) : NULL;
      if (path != NULL && later->path == NULL)
        later->request.make = NULL;
      if (added->len == 0 || later->selection != first->selection)
        continue;
      g_ptr_array_set_size (later->ids, 0);
      for (guint i = 0; i < added->len; i++)
        g_ptr_array_add (later->ids, g_strdup (added->pdata[i]));
    }
}

static void
take_edit (SandDocument *self, SandDocumentJob *job)
{
  const Pending *first = g_queue_peek_head (&self->edits);
  GArray *splices = sand_yaml_editor_get_splices (sand_scenario_edit_get_yaml_editor (job->edit));
  const char *text = sand_parsed_scenario_get_text (job->reading);
  GPtrArray *added = NULL;

  if (g_str_equal (text, sand_document_peek_text (self)))
    return;

  if (splices != NULL)
    splice_buffer (self, splices);
  else
    sand_document_set_text (self, text);
  pass_on (self, job->edit);
  if (first->selection == self->n_selections && sand_scenario_edit_get_added (job->edit)->len > 0)
    added = sand_scenario_edit_get_added (job->edit);
  self->scene = g_steal_pointer (&job->scene);
  sand_document_adopt (self, g_steal_pointer (&job->reading), added);
  if (added != NULL)
    g_signal_emit_by_name (self, "selection-changed", FALSE);
}

/* If the text has changed meanwhile, an edit stays first in the queue, to be made again. */
static void
end_job (SandDocument *self)
{
  g_autoptr (SandDocumentJob) job = g_steal_pointer (&self->job);

  join (job);
  if (job->edition != self->edition)
    return;

  if (job->edit != NULL)
    {
      if (job->reading != NULL)
        take_edit (self, job);
      conclude_first (self, job->refusal);
    }
  else if (self->edition != self->edition_read)
    {
      self->scene = g_steal_pointer (&job->scene);
      sand_document_adopt (self, g_steal_pointer (&job->reading), NULL);
    }
}

static void work (SandDocument *self, gboolean wait);

static void
on_job_done (gpointer data)
{
  SandDocumentJob *job = data;
  g_autoptr (SandDocument) self = g_object_ref (job->document);
  gboolean held = FALSE;

  join (job);
  g_signal_emit_by_name (self, "is-held", &held);
  job->source = held ? g_timeout_add_once (HELD_MS, on_job_done, job) : 0;
  if (held)
    return;

  self->working = TRUE;
  end_job (self);
  self->working = FALSE;
  work (self, FALSE);
}

/* The start of one */

static void
run_job (SandDocumentJob *job)
{
  g_autoptr (SandView) view = NULL;

  job->reading = job->edit != NULL ? sand_scenario_edit_finish (job->edit, &job->refusal)
                                   : sand_parsed_scenario_new (job->path, job->text, job->encoding);
  if (job->reading == NULL || sand_parsed_scenario_get_game (job->reading) == NULL)
    return;

  view = sand_view_new_for_umpire (sand_parsed_scenario_get_game (job->reading));
  if (sand_view_get_board (view) != NULL)
    sand_scene_digest (job->scene = sand_scene_new (view));
  sand_release_slowly (job->reading);
}

static gpointer
run_in_thread (gpointer data)
{
  SandDocumentJob *job = data;

  run_job (job);
  job->source = g_timeout_add_once (0, on_job_done, job);
  sand_workers_release ();
  return NULL;
}

static SandScenarioEdit *
work_out (SandDocument *self, const SandEditRequest *request, GPtrArray *ids, const char *path)
{
  SandScenarioEdit *edit = sand_scenario_edit_new (self->parsed);
  g_autoptr (GPtrArray) pieces = g_ptr_array_new ();

  for (guint i = 0; i < ids->len; i++)
    {
      SandPiece *piece = sand_game_lookup_piece (sand_document_get_game (self), ids->pdata[i]);

      if (piece != NULL)
        g_ptr_array_add (pieces, piece);
    }
  request->make (edit, pieces, path, request->data);
  return edit;
}

/* With no @pending, it reads the text as it stands. */
static void
begin_job (SandDocument *self, const Pending *pending, gboolean here)
{
  SandDocumentJob *job = self->job = g_new0 (SandDocumentJob, 1);

  *job = (SandDocumentJob){ self, self->edition, .encoding = self->encoding };
  if (pending != NULL)
    job->edit = work_out (self, &pending->request, pending->ids, pending->path);
  else
    {
      job->path = g_strdup (self->path);
      job->text = sand_document_dup_text (self);
    }

  if (!here)
    {
      sand_workers_hold ();
      job->thread = g_thread_new ("reading", run_in_thread, job);
      return;
    }
  run_job (job);
  end_job (self);
}

static void
take_first (SandDocument *self, gboolean wait)
{
  const Pending *first = g_queue_peek_head (&self->edits);
  gboolean here = wait || gtk_text_buffer_get_char_count (self->buffer) <= SHORT_TEXT;
  g_autoptr (GError) refusal = NULL;

  if (first->request.make == NULL)
    {
      if (first->step != NULL)
        first->step (self->buffer);
      conclude_first (self, NULL);
    }
  else if (self->edition != self->edition_read)
    begin_job (self, NULL, here);
  else if (!sand_document_is_broken (self))
    begin_job (self, first, here);
  else
    {
      g_set_error_literal (&refusal, SAND_ERROR, SAND_ERROR_INVALID, _ ("Mend the errors in the text first"));
      conclude_first (self, refusal);
    }
}

static void
work (SandDocument *self, gboolean wait)
{
  if (self->working)
    return;

  self->working = TRUE;
  if (wait && self->job != NULL)
    end_job (self);
  while (self->job == NULL && self->edits.length > 0)
    take_first (self, wait);
  if (self->job == NULL && self->edition != self->edition_read && self->reading_timeout == 0 && !wait)
    begin_job (self, NULL, FALSE);
  self->working = FALSE;

  if (self->was_busy || sand_document_is_busy (self))
    g_signal_emit_by_name (self, "standing-changed");
  self->was_busy = sand_document_is_busy (self);
}

void
sand_document_work (SandDocument *self)
{
  work (self, FALSE);
}

void
sand_document_finish_edits (SandDocument *self)
{
  if (sand_document_is_busy (self))
    work (self, TRUE);
}

void
sand_document_read_now (SandDocument *self)
{
  work (self, TRUE);
  if (self->edition != self->edition_read)
    sand_document_adopt (
      self, sand_parsed_scenario_new (self->path, sand_document_peek_text (self), self->encoding), NULL);
}

void
sand_document_stop_work (SandDocument *self)
{
  g_clear_pointer (&self->job, free_job);
}

gboolean
sand_document_is_busy (SandDocument *self)
{
  return self->edits.length > 0;
}

/* Asking */

static void
enqueue (SandDocument *self, Pending pending)
{
  pending.path = g_strdup (pending.request.path);
  pending.ids = sand_document_dup_selected_ids (self);
  pending.selection = self->n_selections;
  /* What is being typed in a field came first. */
  g_signal_emit_by_name (self, "flush");
  g_queue_push_tail (&self->edits, g_memdup2 (&pending, sizeof pending));
  self->was_busy = TRUE;
  work (self, FALSE);
}

void
sand_document_edit (SandDocument *self, SandEditRequest request)
{
  enqueue (self, (Pending){ .request = request });
}

static void
undo (GtkTextBuffer *buffer)
{
  if (gtk_text_buffer_get_can_undo (buffer))
    gtk_text_buffer_undo (buffer);
}

void
sand_document_undo (SandDocument *self)
{
  enqueue (self, (Pending){ .step = undo });
}

static void
redo (GtkTextBuffer *buffer)
{
  if (gtk_text_buffer_get_can_redo (buffer))
    gtk_text_buffer_redo (buffer);
}

void
sand_document_redo (SandDocument *self)
{
  enqueue (self, (Pending){ .step = redo });
}

void
sand_document_keep_typing (SandDocument *self, SandEditRequest request)
{
  g_autoptr (GPtrArray) ids = sand_document_dup_selected_ids (self);
  g_autoptr (SandScenarioEdit) edit = sand_document_is_read (self) && !sand_document_is_busy (self)
                                        ? work_out (self, &request, ids, request.path)
                                        : NULL;

  if (edit != NULL)
    sand_document_draft_edit (self, sand_scenario_edit_steal_yaml_editor (edit));
  if (request.free_data != NULL)
    request.free_data (request.data);
}
