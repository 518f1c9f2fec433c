/* Keeping a game on the disk as it is played.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-save.h"

#include <glib/gstdio.h>

#include "sand-files.h"
#include "sand-journal.h"
#include "sand-location.h"
#include "sand-save-file.h"
#include "sand-spare-copy.h"
#include "sand-workers.h"

/* How long a script waits for another to finish with the file. */
#define SCRIPT_PATIENCE_MS 3000

struct _SandSave
{
  GObject parent_instance;

  SandGame *game;
  SandSaveMode mode;
  char *damage;
  GThreadPool *writer;
  GSource *reporter;

  /* What the main thread has been told. */
  char *path;
  char *failure;

  /* Shared with the writer. The whole journal stays in memory, so that the game can always go on in a copy.
   */
  GMutex state_lock;
  SandJournal journal;
  gsize n_written;
  char *new_path, *new_failure, *notice, *replacement;

  /* Held by whichever thread is using the disk. */
  GMutex disk_lock;
  SandSaveFile *file;
  char *why_copy; /* what stands in the way of using the file that was opened */
  char *stem;     /* of a name in the games folder */
  char
    *old_suffix; /* set while the file must be written afresh: what its name gains when it is kept beside */
  gboolean keeps_spare;
  char *spare_of; /* the path whose spare copy has been begun */
  gsize n_spare;
};

G_DEFINE_FINAL_TYPE (SandSave, sand_save, G_TYPE_OBJECT)

enum
{
  PROP_PATH = 1,
  PROP_PENDING,
  PROP_FAILURE,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];
static guint notice_signal, replaced_signal;

static void
replace_text (char **text, char *replacement)
{
  g_free (*text);
  *text = replacement;
}

static gboolean
is_pending (SandSave *self)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->state_lock);

  return self->n_written < self->journal.text->len;
}

static gboolean
catch_up (char **told, const char *now)
{
  if (g_strcmp0 (*told, now) == 0)
    return FALSE;

  replace_text (told, g_strdup (now));
  return TRUE;
}

static gboolean
report (gpointer data)
{
  g_autoptr (SandSave) self = g_object_ref (data);
  g_autofree char *notice = NULL;
  g_autofree char *replacement = NULL;
  gboolean moved, failure_changed;

  g_source_set_ready_time (self->reporter, -1);

  g_mutex_lock (&self->state_lock);
  moved = catch_up (&self->path, self->new_path);
  failure_changed = catch_up (&self->failure, self->new_failure);
  notice = g_steal_pointer (&self->notice);
  replacement = g_steal_pointer (&self->replacement);
  g_mutex_unlock (&self->state_lock);

  if (moved)
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_PATH]);
  if (failure_changed)
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_FAILURE]);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_PENDING]);
  if (notice != NULL)
    g_signal_emit (self, notice_signal, 0, notice);
  if (replacement != NULL)
    g_signal_emit (self, replaced_signal, 0, replacement);

  return G_SOURCE_CONTINUE;
}

static gboolean
dispatch (GSource *source, GSourceFunc callback, gpointer data)
{
  return callback (data);
}

static GString *
copy_journal (SandSave *self, gsize offset)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->state_lock);

  return g_string_new_len (self->journal.text->str + offset, (gssize) (self->journal.text->len - offset));
}

static gboolean
write_afresh (SandSave *self, const char *path, gboolean replace, GError **error)
{
  g_autoptr (GString) text = copy_journal (self, 0);
  SandSaveFile *file = sand_save_file_create (path, text->str, text->len, replace, error);
  g_autoptr (GMutexLocker) locker = NULL;

  if (file == NULL)
    return FALSE;

  g_clear_pointer (&self->file, sand_save_file_free);
  self->file = file;
  replace_text (&self->old_suffix, NULL);

  locker = g_mutex_locker_new (&self->state_lock);
  self->n_written = text->len;
  replace_text (&self->new_path, g_strdup (path));
  replace_text (&self->new_failure, NULL);
  return TRUE;
}

static gboolean
write_in_games_folder (SandSave *self, GError **error)
{
  g_autofree char *folder = sand_save_dup_games_folder ();
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  g_autofree char *date = g_date_time_format (now, "%Y-%m-%d");
  g_autofree char *path = g_strdup_printf ("%s/%s-%s" SAND_SAVE_SUFFIX, folder, self->stem, date);

  if (g_mkdir_with_parents (folder, 0700) != 0)
    return sand_file_error (error, _ ("Could not write %s: %s"), folder);

  for (guint n = 2; g_file_test (path, G_FILE_TEST_EXISTS | G_FILE_TEST_IS_SYMLINK); n++)
    replace_text (&path, g_strdup_printf ("%s/%s-%s-%u" SAND_SAVE_SUFFIX, folder, self->stem, date, n));

  if (!write_afresh (self, path, FALSE, error))
    return FALSE;

  if (self->why_copy != NULL)
    {
      g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->state_lock);
      g_autofree char *name = sand_file_dup_display_name (path);

      replace_text (&self->notice,
                    sand_format (N_ ("{cause} The game goes on in a copy: {copy}"), self->why_copy, name));
      replace_text (&self->why_copy, NULL);
    }

  return TRUE;
}

static char *
describe_replacement (const char *path, const char *kept)
{
  g_autofree char *target = realpath (path, NULL);
  gboolean beside = target == NULL || !sand_path_is_in_portal (target);
  g_autofree char *name = beside ? g_filename_display_basename (kept) : sand_file_dup_display_name (kept);

  if (beside)
    return sand_format (N_ ("The game’s file has been written afresh, in format {format}. The original is "
                            "kept beside it, as {name}."),
                        SAND_SAVE_FORMAT, name);
  return sand_format (
    N_ ("The game’s file has been written afresh, in format {format}. The original is kept as {name}."),
    SAND_SAVE_FORMAT, name);
}

/* An old or mended file is replaced at its first write. */
static gboolean
replace_file (SandSave *self, GError **error)
{
  g_autoptr (GString) text = copy_journal (self, 0);
  g_autofree char *kept = sand_save_file_replace (self->file, text->str, text->len, self->old_suffix, error);
  g_autoptr (GMutexLocker) locker = NULL;

  if (kept == NULL)
    return FALSE;

  replace_text (&self->old_suffix, NULL);

  locker = g_mutex_locker_new (&self->state_lock);
  self->n_written = text->len;
  replace_text (&self->new_failure, NULL);
  replace_text (&self->replacement, describe_replacement (self->new_path, kept));
  return TRUE;
}

static gboolean
append (SandSave *self, GError **error)
{
  g_autoptr (GString) text = NULL;
  g_autoptr (GMutexLocker) locker = NULL;

  if (self->old_suffix != NULL)
    return replace_file (self, error);

  text = copy_journal (self, self->n_written);
  if (self->n_written + text->len > SAND_MAX_SAVE)
    {
      g_set_error_literal (error, SAND_ERROR, SAND_ERROR_LIMIT,
                           _ ("This game has reached the limit of 1 GiB for a saved game."));
      return FALSE;
    }
  if (!sand_save_file_append (self->file, self->n_written, text->str, text->len, error))
    return FALSE;

  locker = g_mutex_locker_new (&self->state_lock);
  self->n_written += text->len;
  replace_text (&self->new_failure, NULL);
  return TRUE;
}

static gboolean
write_pending (SandSave *self, GError **error)
{
  if (self->file != NULL && !sand_save_file_is_unchanged (self->file))
    {
      g_autofree char *name = sand_file_dup_display_name (self->new_path);

      replace_text (&self->why_copy,
                    g_strdup_printf (_ ("%s has been changed, moved or removed by something else."), name));
      g_clear_pointer (&self->file, sand_save_file_free);
    }

  /* An old file in a folder that cannot be written to has no room for the original beside it. */
  if (self->file != NULL && self->old_suffix != NULL && self->mode == SAND_SAVE_PLAY)
    {
      g_autoptr (GError) obstacle = NULL;

      if (replace_file (self, &obstacle))
        return TRUE;
      replace_text (&self->why_copy, g_strdup (obstacle->message));
      g_clear_pointer (&self->file, sand_save_file_free);
    }

  if (self->file != NULL)
    return append (self, error);
  if (self->mode == SAND_SAVE_PLAY)
    return write_in_games_folder (self, error);

  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG, self->why_copy);
  return FALSE;
}

static gboolean
write_in_turn (SandSave *self, GError **error)
{
  gboolean written;

  if (self->file != NULL)
    sand_save_file_begin_turn (self->file);
  written = write_pending (self, error);
  if (self->file != NULL)
    sand_save_file_end_turn (self->file);
  return written;
}

/* The game's own file is what counts, so a failure here only means beginning again next time. */
static void
write_spare_copy (SandSave *self)
{
  gboolean begun = g_strcmp0 (self->spare_of, self->new_path) == 0, written;
  g_autoptr (GString) text = NULL;

  if (!self->keeps_spare || self->file == NULL || sand_save_is_in_games_folder (self->new_path))
    return;

  text = copy_journal (self, begun ? self->n_spare : 0);
  written = begun ? sand_spare_copy_append (self->new_path, text, NULL)
                  : sand_spare_copy_begin (self->new_path, text, NULL);
  self->n_spare = (begun ? self->n_spare : 0) + text->len;
  replace_text (&self->spare_of, written ? g_strdup (self->new_path) : NULL);
}

static gboolean
synchronize (SandSave *self, GError **error)
{
  g_autoptr (GMutexLocker) disk = g_mutex_locker_new (&self->disk_lock);
  g_autoptr (GMutexLocker) state = NULL;
  g_autoptr (GError) failure = NULL;
  gboolean written = !is_pending (self) || write_in_turn (self, &failure);

  write_spare_copy (self);
  state = g_mutex_locker_new (&self->state_lock);
  replace_text (&self->new_failure, written ? NULL : g_strdup (failure->message));
  if (!written)
    g_propagate_error (error, g_steal_pointer (&failure));
  return written;
}

static void
write_in_background (gpointer job, gpointer data)
{
  SandSave *self = data;

  synchronize (self, NULL);
  g_source_set_ready_time (self->reporter, 0);
}

static void
on_moved_in_history (SandSave *self, const SandHistoryMove *move)
{
  g_mutex_lock (&self->state_lock);
  sand_journal_append (&self->journal, move);
  g_mutex_unlock (&self->state_lock);

  if (g_thread_pool_unprocessed (self->writer) == 0)
    g_thread_pool_push (self->writer, self, NULL);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_PENDING]);
}

static void
sand_save_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  SandSave *self = SAND_SAVE (object);

  switch (id)
    {
    case PROP_PATH:
      g_value_set_string (value, self->path);
      break;
    case PROP_PENDING:
      g_value_set_boolean (value, is_pending (self));
      break;
    case PROP_FAILURE:
      g_value_set_string (value, self->failure);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
sand_save_finalize (GObject *object)
{
  SandSave *self = SAND_SAVE (object);

  g_thread_pool_free (self->writer, FALSE, TRUE);
  g_source_destroy (self->reporter);
  g_source_unref (self->reporter);

  g_clear_pointer (&self->file, sand_save_file_free);
  g_clear_object (&self->game);
  sand_journal_clear (&self->journal);
  g_free (self->damage);
  g_free (self->path);
  g_free (self->failure);
  g_free (self->new_path);
  g_free (self->new_failure);
  g_free (self->notice);
  g_free (self->replacement);
  g_free (self->why_copy);
  g_free (self->stem);
  g_free (self->old_suffix);
  g_free (self->spare_of);
  g_mutex_clear (&self->state_lock);
  g_mutex_clear (&self->disk_lock);

  G_OBJECT_CLASS (sand_save_parent_class)->finalize (object);
}

static void
sand_save_class_init (SandSaveClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;

  object_class->get_property = sand_save_get_property;
  object_class->finalize = sand_save_finalize;

  properties[PROP_PATH] = g_param_spec_string ("path", NULL, NULL, NULL, flags);
  properties[PROP_PENDING] = g_param_spec_boolean ("pending", NULL, NULL, FALSE, flags);
  properties[PROP_FAILURE] = g_param_spec_string ("failure", NULL, NULL, NULL, flags);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  notice_signal = g_signal_new ("notice", SAND_TYPE_SAVE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                                1, G_TYPE_STRING);
  replaced_signal = g_signal_new ("replaced", SAND_TYPE_SAVE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                  G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
sand_save_init (SandSave *self)
{
  static GSourceFuncs when_ready = { .dispatch = dispatch };

  g_mutex_init (&self->state_lock);
  g_mutex_init (&self->disk_lock);
  self->writer = g_thread_pool_new (write_in_background, self, 1, FALSE, NULL);
  self->reporter = g_source_new (&when_ready, sizeof (GSource));
  g_source_set_callback (self->reporter, report, self, NULL);
  g_source_attach (self->reporter, NULL);
}

static void
follow (SandSave *self, SandGame *game, SandSaveMode mode)
{
  self->game = g_object_ref (game);
  self->mode = mode;
  self->stem = sand_words_to_stem (sand_game_get_title (game), "game");
  if (mode != SAND_SAVE_READ)
    g_signal_connect_object (sand_game_get_history (game), "moved", G_CALLBACK (on_moved_in_history), self,
                             G_CONNECT_SWAPPED);
}

SandSave *
sand_save_new (SandGame *game, const SandScenario *scenario)
{
  SandSave *self = g_object_new (SAND_TYPE_SAVE, NULL);

  g_assert (sand_history_get_length (sand_game_get_history (game)) == 0);

  sand_journal_begin (&self->journal, game, sand_scenario_get_text (scenario));
  self->n_written = self->journal.text->len;
  follow (self, game, SAND_SAVE_PLAY);
  return self;
}

static GString *
open_file (SandSave *self, const char *path, SandSaveMode mode, GError **error)
{
  g_autoptr (GError) obstacle = NULL;
  GString *text = NULL;

  if (mode != SAND_SAVE_READ)
    self->file =
      sand_save_file_open (path, mode == SAND_SAVE_THIS_FILE ? SCRIPT_PATIENCE_MS : 0, &text, &obstacle);
  if (self->file != NULL)
    return text;

  if (mode == SAND_SAVE_THIS_FILE)
    {
      g_propagate_error (error, g_steal_pointer (&obstacle));
      return NULL;
    }

  self->why_copy = obstacle != NULL ? g_strdup (obstacle->message) : NULL;
  return sand_save_file_read (path, error);
}

SandSave *
sand_save_open (const char *path, SandSaveMode mode, GError **error)
{
  g_autoptr (SandSave) self = g_object_new (SAND_TYPE_SAVE, NULL);
  g_autofree char *name = sand_file_dup_display_name (path);
  g_autoptr (SandGame) game = NULL;
  GString *text = open_file (self, path, mode, error);
  gsize length = text != NULL ? text->len : 0;
  SandJournalReport found;

  if (text == NULL || (game = sand_journal_read (&self->journal, text, name, &found, error)) == NULL)
    return NULL;

  self->damage = found.notice;
  if (found.state == SAND_JOURNAL_DAMAGED && mode == SAND_SAVE_THIS_FILE)
    {
      g_set_error (error, SAND_ERROR, SAND_ERROR_INVALID, "%s %s", self->damage,
                   _ ("Use “recover” to go on in a copy."));
      return NULL;
    }
  if (found.state == SAND_JOURNAL_DAMAGED)
    {
      g_clear_pointer (&self->file, sand_save_file_free);
      replace_text (&self->why_copy, g_strdup_printf (_ ("%s is damaged."), name));
    }

  if (found.rewritten)
    self->old_suffix =
      found.format < SAND_SAVE_FORMAT ? g_strdup_printf (".format-%u", found.format) : g_strdup (".damaged");

  /* The journal may have supplied the end of a last line that was otherwise whole. */
  self->n_written =
    self->file != NULL && !found.rewritten ? MIN (length, self->journal.text->len) : self->journal.text->len;
  self->path = g_strdup (path);
  self->new_path = g_strdup (path);
  follow (self, game, mode);
  return g_steal_pointer (&self);
}

SandGame *
sand_save_get_game (SandSave *self)
{
  return self->game;
}

const char *
sand_save_get_path (SandSave *self)
{
  return self->path;
}

const char *
sand_save_get_failure (SandSave *self)
{
  return self->failure;
}

const char *
sand_save_get_damage (SandSave *self)
{
  return self->damage;
}

const char *
sand_save_get_scenario_text (SandSave *self)
{
  return self->journal.scenario;
}

char *
sand_save_dup_lines (SandSave *self)
{
  return g_string_free (copy_journal (self, 0), FALSE);
}

SandGame *
sand_save_read_lines (const char *lines, GError **error)
{
  SandJournal journal;
  SandJournalReport found;
  g_autoptr (SandGame) game =
    sand_journal_read (&journal, g_string_new (lines), _ ("The Game"), &found, error);
  g_autofree char *loss = found.state != SAND_JOURNAL_WHOLE ? g_steal_pointer (&found.notice) : NULL;

  g_free (found.notice);
  sand_journal_clear (&journal);
  if (loss == NULL)
    return g_steal_pointer (&game);

  g_set_error_literal (error, SAND_ERROR, SAND_ERROR_INVALID, loss);
  return NULL;
}

gboolean
sand_save_is_in_games_folder (const char *path)
{
  g_autofree char *games = sand_save_dup_games_folder ();
  g_autofree char *folder = g_path_get_dirname (path);

  return g_str_equal (folder, games);
}

static gboolean
move (SandSave *self, const char *path, gboolean replace, GError **error)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->disk_lock);
  gboolean ours = self->file != NULL && sand_save_file_is_unchanged (self->file);
  g_autofree char *left_behind =
    ours && sand_save_is_in_games_folder (self->new_path) ? g_strdup (self->new_path) : NULL;

  if (ours && replace && sand_save_file_is_at (self->file, path))
    return write_in_turn (self, error);

  /* Its own lock would stand in the way of writing over a file that something else has changed. */
  if (!ours && self->file != NULL
      && (sand_save_file_is_at (self->file, path) || g_str_equal (self->new_path, path)))
    g_clear_pointer (&self->file, sand_save_file_free);
  if (!write_afresh (self, path, replace, error))
    return FALSE;

  replace_text (&self->why_copy, NULL);
  write_spare_copy (self);
  if (left_behind != NULL)
    g_unlink (left_behind);
  return TRUE;
}

gboolean
sand_save_move (SandSave *self, const char *path, gboolean replace, GError **error)
{
  gboolean moved = move (self, path, replace, error);

  report (self);
  return moved;
}

static void
move_in_thread (GTask *work, gpointer object, gpointer task, GCancellable *cancellable)
{
  GError *error = NULL;

  if (move (g_task_get_source_object (task), g_task_get_task_data (task), TRUE, &error))
    g_task_return_boolean (work, TRUE);
  else
    g_task_return_error (work, error);
}

static void
on_moved (GObject *object, GAsyncResult *work, gpointer data)
{
  g_autoptr (GTask) task = data;
  GError *error = NULL;

  report (g_task_get_source_object (task));
  if (g_task_propagate_boolean (G_TASK (work), &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

void
sand_save_move_async (SandSave *self, const char *path, GAsyncReadyCallback callback, gpointer data)
{
  GTask *task = g_task_new (self, NULL, callback, data);
  /* The worker may be the last to let go of its task, so that one does not hold the game. */
  g_autoptr (GTask) work = g_task_new (NULL, NULL, on_moved, task);

  g_task_set_task_data (task, g_strdup (path), g_free);
  g_task_set_task_data (work, task, NULL);
  sand_workers_run (work, move_in_thread);
}

gboolean
sand_save_move_finish (SandSave *self, GAsyncResult *result, GError **error)
{
  return g_task_propagate_boolean (G_TASK (result), error);
}

void
sand_save_keep_spare_copy (SandSave *self)
{
  g_mutex_lock (&self->disk_lock);
  self->keeps_spare = TRUE;
  g_mutex_unlock (&self->disk_lock);
  g_thread_pool_push (self->writer, self, NULL);
}

gboolean
sand_save_discard (SandSave *self)
{
  g_autoptr (GMutexLocker) locker = NULL;

  sand_save_flush (self, NULL);
  locker = g_mutex_locker_new (&self->disk_lock);
  if (self->file == NULL || !sand_save_file_is_unchanged (self->file)
      || !sand_save_is_in_games_folder (self->new_path) || g_unlink (self->new_path) != 0)
    return FALSE;

  g_clear_pointer (&self->file, sand_save_file_free);
  return TRUE;
}

void
sand_save_want_file (SandSave *self)
{
  g_autoptr (GMutexLocker) disk = g_mutex_locker_new (&self->disk_lock);
  g_autoptr (GMutexLocker) state = g_mutex_locker_new (&self->state_lock);

  if (self->new_path == NULL)
    self->n_written = 0;
}

gboolean
sand_save_flush (SandSave *self, GError **error)
{
  gboolean written = synchronize (self, error);

  report (self);
  return written;
}

char *
sand_save_dup_games_folder (void)
{
  return g_build_filename (g_get_user_data_dir (), "sandtable", "games", NULL);
}

gboolean
sand_source_is_saved_game (const char *source)
{
  g_autoptr (SandSave) save = NULL;

  if (g_str_has_suffix (source, SAND_SAVE_SUFFIX))
    return TRUE;
  if (g_str_has_suffix (source, SAND_SCENARIO_OWN_SUFFIX) || g_str_has_suffix (source, ".yaml")
      || !g_file_test (source, G_FILE_TEST_IS_REGULAR))
    return FALSE;
  save = sand_save_open (source, SAND_SAVE_READ, NULL);
  return save != NULL;
}
