/* A document's file, and the draft that keeps its changes until they are saved.
 *
 * In the drafts folder, KEY.scenario.yaml is a draft, KEY.origin holds the path of the file that it is a
 * draft of, and KEY.base a checksum of the version of that file that it began from.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "config.h"

#include <glib/gstdio.h>

#include "sand-document-private.h"

#define DRAFT_DELAY_MS 700
#define ORIGIN_SUFFIX ".origin"
#define BASE_SUFFIX ".base"

static char *
dup_folder (void)
{
  return g_build_filename (g_get_user_data_dir (), "sandtable", "drafts", NULL);
}

static char *
dup_draft_path (const char *key, const char *suffix)
{
  g_autofree char *folder = dup_folder ();

  return g_strconcat (folder, G_DIR_SEPARATOR_S, key, suffix, NULL);
}

static char *
dup_key_for (const char *path)
{
  return g_compute_checksum_for_string (G_CHECKSUM_SHA256, path, -1);
}

const char *
sand_document_get_path (SandDocument *self)
{
  return self->path;
}

gboolean
sand_document_is_outdated (SandDocument *self)
{
  return self->outdated;
}

gboolean
sand_document_is_modified (SandDocument *self)
{
  return !g_str_equal (sand_document_peek_text (self), self->saved_text) || sand_document_is_busy (self);
}

/* Drafts */

typedef struct
{
  char *key, *origin, *base;
  char *text;             /* NULL to remove the draft */
  SandYamlEditor *edited; /* gives the text instead, if it can */
  GRefString *picture;
  gboolean is_rule_set;
} Draft;

static void
write_draft (gpointer data, gpointer failed)
{
  g_autofree Draft *draft = data;
  g_autofree char *folder = dup_folder (), *path = dup_draft_path (draft->key, SAND_SCENARIO_SUFFIX),
                  *origin = dup_draft_path (draft->key, ORIGIN_SUFFIX),
                  *base = dup_draft_path (draft->key, BASE_SUFFIX);
  const char *edited = draft->edited != NULL ? sand_yaml_editor_get_text (draft->edited, NULL) : NULL;
  const char *text = edited != NULL ? edited : draft->text;
  gboolean written;

  g_mkdir_with_parents (folder, 0700);
  if (draft->is_rule_set && text == NULL)
    g_unlink (origin); /* the start page lists one only while it has unsaved changes */
  else if (draft->origin != NULL)
    g_file_set_contents (origin, draft->origin, -1, NULL);
  if (text == NULL)
    g_unlink (path);
  written = text != NULL && sand_scenario_save (path, text, draft->picture, NULL);
  g_atomic_int_set ((gboolean *) failed, text != NULL && !written);

  /* Last, so that an older draft is never taken to have begun from a newer version. */
  if (written && draft->origin != NULL)
    g_file_set_contents (base, draft->base, -1, NULL);
  else if (text == NULL)
    g_unlink (base);
  g_clear_pointer (&draft->edited, sand_yaml_editor_free);
  g_clear_pointer (&draft->picture, g_ref_string_release);
  g_free (draft->key);
  g_free (draft->origin);
  g_free (draft->base);
  g_free (draft->text);
}

/* Embedding a picture ends the last line, so trailing space does not count. */
static const char *
get_base (SandDocument *self)
{
  if (self->base == NULL)
    {
      g_autofree char *text = g_strchomp (g_strdup (self->saved_text));

      self->base = g_compute_checksum_for_string (G_CHECKSUM_SHA256, text, -1);
    }
  return self->base;
}

static void
queue_draft (SandDocument *self, SandYamlEditor *edited)
{
  GRefString *picture = sand_document_get_picture_data (self, FALSE);
  Draft *draft = g_new (Draft, 1);

  *draft = (Draft){ g_strdup (self->draft_key),
                    g_strdup (self->path),
                    g_strdup (get_base (self)),
                    sand_document_is_modified (self) ? sand_document_dup_text (self) : NULL,
                    edited,
                    picture != NULL ? g_ref_string_acquire (picture) : NULL,
                    self->parsed != NULL && sand_parsed_scenario_is_rule_set (self->parsed) };
  g_clear_handle_id (&self->draft_timeout, g_source_remove);
  if (self->drafting == NULL)
    self->drafting = g_thread_pool_new (write_draft, &self->draft_failed, 1, FALSE, NULL);
  g_thread_pool_push (self->drafting, draft, NULL);
}

static const char *
explain_draft_failure (void)
{
  return _ ("The draft could not be written. Save the scenario somewhere else.");
}

static void
on_draft_due (gpointer data)
{
  SandDocument *self = data;

  self->draft_timeout = 0;
  if (g_atomic_int_get (&self->draft_failed))
    sand_document_notify (self, explain_draft_failure ());
  queue_draft (self, NULL);
}

void
sand_document_schedule_draft (SandDocument *self)
{
  if (self->draft_timeout == 0)
    self->draft_timeout = g_timeout_add_once (DRAFT_DELAY_MS, on_draft_due, self);
}

void
sand_document_draft_edit (SandDocument *self, SandYamlEditor *edited)
{
  self->typing_kept = TRUE;
  queue_draft (self, edited);
}

gboolean
sand_document_flush (SandDocument *self, GError **error)
{
  if (self->rule_set != NULL && !sand_document_flush (self->rule_set, error))
    return FALSE;

  sand_document_finish_edits (self);
  if (self->typing_kept || self->draft_timeout != 0 || g_atomic_int_get (&self->draft_failed))
    queue_draft (self, NULL);
  self->typing_kept = FALSE;
  if (self->drafting != NULL)
    g_thread_pool_free (g_steal_pointer (&self->drafting), FALSE, TRUE);
  if (self->draft_failed)
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_FAILED, explain_draft_failure ());
  return !self->draft_failed;
}

GPtrArray *
sand_list_own_scenarios (void)
{
  g_autofree char *folder = dup_folder ();
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  GPtrArray *paths = g_ptr_array_new_with_free_func (g_free);

  for (const char *name; dir != NULL && (name = g_dir_read_name (dir)) != NULL;)
    {
      g_autofree char *key = g_strndup (name, strcspn (name, ".")),
                      *note = dup_draft_path (key, ORIGIN_SUFFIX), *origin = NULL;
      gboolean has_file =
        g_file_get_contents (note, &origin, NULL, NULL) && g_file_test (origin, G_FILE_TEST_IS_REGULAR);

      if (has_file && g_str_has_suffix (name, ORIGIN_SUFFIX))
        g_ptr_array_add (paths, g_steal_pointer (&origin));
      else if (!has_file && g_str_has_suffix (name, SAND_SCENARIO_SUFFIX))
        g_ptr_array_add (paths, g_build_filename (folder, name, NULL));
    }
  sand_files_sort_latest_first (paths);
  return paths;
}

/* Following the file */

void
sand_document_take_text (SandDocument *self, const SandScenario *scenario)
{
  if (sand_scenario_get_picture (scenario) != NULL)
    sand_document_reset_pictures (self, sand_scenario_get_picture (scenario));
  sand_document_set_text (self, sand_scenario_get_text (scenario));
}

/* What the file holds, if that is not what it held. */
static SandScenario *
load_if_changed (SandDocument *self, GError **error)
{
  g_autoptr (SandScenario) scenario =
    self->path != NULL ? sand_scenario_load (self->path, self->encoding, error) : NULL;
  const char *text = scenario != NULL ? sand_scenario_get_text (scenario) : self->saved_text;
  /* Embedding a picture ends the last line. */
  gboolean same =
    g_str_has_prefix (text, self->saved_text)
    && text[strlen (self->saved_text) + strspn (text + strlen (self->saved_text), "\r\n")] == '\0';

  return same ? NULL : g_steal_pointer (&scenario);
}

static void
set_saved_text (SandDocument *self, const char *text)
{
  char *copy = g_strdup (text);

  g_free (self->saved_text);
  self->saved_text = copy;
  g_clear_pointer (&self->base, g_free);
  self->outdated = FALSE;
}

/* A draft that belongs to no file, for a version that is about to be given up. */
static char *
dup_spare_path (void)
{
  g_autofree char *folder = dup_folder (), *key = g_uuid_string_random ();

  g_mkdir_with_parents (folder, 0700);
  return dup_draft_path (key, SAND_SCENARIO_SUFFIX);
}

static gboolean
keep_own_version (SandDocument *self)
{
  g_autofree char *spare = dup_spare_path (), *text = sand_document_dup_text (self);
  g_autoptr (GError) error = NULL;
  gboolean kept = sand_scenario_save (spare, text, sand_document_get_picture_data (self, TRUE), &error);

  sand_document_notify (self,
                        kept ? _ ("Your version is kept as a draft, on the start page") : error->message);
  return kept;
}

static gboolean
keep_files_version (SandDocument *self, GError **error)
{
  g_autofree char *spare = dup_spare_path ();
  g_autoptr (GBytes) bytes = NULL;

  return !g_file_test (self->path, G_FILE_TEST_EXISTS)
         || ((bytes = sand_file_load (self->path, G_MAXUINT32, error)) != NULL
             && sand_file_save (spare, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), error));
}

void
sand_document_revert (SandDocument *self)
{
  g_autoptr (SandScenario) scenario =
    self->path != NULL ? sand_scenario_load (self->path, self->encoding, NULL) : NULL;

  sand_document_finish_edits (self);
  if (self->outdated && sand_document_is_modified (self) && !keep_own_version (self))
    return;

  set_saved_text (self, scenario != NULL ? sand_scenario_get_text (scenario) : self->saved_text);
  if (scenario != NULL)
    sand_document_take_text (self, scenario);
  else
    sand_document_set_text (self, self->saved_text);
  g_signal_emit_by_name (self, "standing-changed");
}

static void
follow_file (SandDocument *self)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (SandScenario) scenario = load_if_changed (self, &error);

  if (error != NULL && error->domain != G_IO_ERROR)
    sand_document_notify (self, error->message);
  if (scenario == NULL)
    return;
  self->outdated = sand_document_is_modified (self);
  if (!self->outdated)
    {
      set_saved_text (self, sand_scenario_get_text (scenario));
      sand_document_take_text (self, scenario);
      sand_document_notify (self, _ ("The file was changed by another program, and has been read again"));
    }
  g_signal_emit_by_name (self, "standing-changed");
}

static void
on_file_changed (SandDocument *self, GFile *file, GFile *other, GFileMonitorEvent event)
{
  if (event == G_FILE_MONITOR_EVENT_CHANGES_DONE_HINT)
    follow_file (self);
}

static char *
dup_stamp (const char *path)
{
  GStatBuf status;

  return path != NULL && g_stat (path, &status) == 0
           ? g_strdup_printf ("%ju %jd %jd.%ld", (uintmax_t) status.st_ino, (intmax_t) status.st_size,
                              (intmax_t) status.st_mtim.tv_sec, status.st_mtim.tv_nsec)
           : NULL;
}

/* With a scan in it, the file is too large to read whenever the window is returned to. */
void
sand_document_look_again (SandDocument *self)
{
  g_autofree char *seen = g_steal_pointer (&self->stamp);

  if (self->rule_set != NULL)
    sand_document_look_again (self->rule_set);
  self->stamp = dup_stamp (self->path);
  if (g_strcmp0 (seen, self->stamp) != 0)
    follow_file (self);
}

static void
set_path (SandDocument *self, const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);

  g_free (self->path);
  g_free (self->draft_key);
  g_clear_object (&self->monitor);
  self->path = g_file_get_path (file);
  self->draft_key = dup_key_for (self->path);
  self->monitor = g_file_monitor_file (file, G_FILE_MONITOR_NONE, NULL, NULL);
  if (self->monitor != NULL)
    g_signal_connect_object (self->monitor, "changed", G_CALLBACK (on_file_changed), self, G_CONNECT_SWAPPED);
}

/* A file that is no longer text has been changed too, though it cannot be shown. */
static gboolean
has_file_changed (SandDocument *self)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (SandScenario) theirs = load_if_changed (self, &error);

  return theirs != NULL || (error != NULL && error->domain != G_IO_ERROR);
}

static gboolean
write_file (SandDocument *self, const char *path, GError **error)
{
  g_autofree char *text = NULL, *target = g_strdup (path);

  sand_document_finish_edits (self);
  text = sand_document_dup_text (self);
  if (!sand_scenario_save (target, text,
                           sand_document_get_picture_data (self, g_strcmp0 (target, self->path) != 0), error))
    return FALSE;

  set_saved_text (self, text);
  queue_draft (self, NULL);
  if (g_strcmp0 (target, self->path) != 0)
    {
      sand_document_embed_picture (self);
      sand_document_pass_on_rule_set (self, target);
    }
  set_path (self, target);
  queue_draft (self, NULL);
  /* An older draft that outlived a crash would be opened in place of what has just been saved. */
  sand_document_flush (self, NULL);
  g_signal_emit_by_name (self, "standing-changed");
  return TRUE;
}

gboolean
sand_document_save (SandDocument *self, const char *path, GError **error)
{
  /* Not every file system reports changes, so look before writing over any. */
  if (g_strcmp0 (path, self->path) != 0 || !(self->outdated || has_file_changed (self)))
    return write_file (self, path, error);

  self->outdated = TRUE;
  g_set_error_literal (
    error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG,
    _ (
      "The file has changed since these edits began. The version that you do not choose is kept as a draft."));
  g_signal_emit_by_name (self, "standing-changed");
  return FALSE;
}

gboolean
sand_document_overwrite (SandDocument *self, GError **error)
{
  if (!keep_files_version (self, error) || !write_file (self, self->path, error))
    return FALSE;

  sand_document_notify (self, _ ("The file’s version is kept as a draft, on the start page"));
  return TRUE;
}

/* Opening */

SandScenario *
sand_document_load_draft (const char *path)
{
  g_autofree char *key = dup_key_for (path), *draft = dup_draft_path (key, SAND_SCENARIO_SUFFIX);

  return sand_scenario_load (draft, NULL, NULL);
}

void
sand_document_check_base (SandDocument *self)
{
  g_autofree char *note = dup_draft_path (self->draft_key, BASE_SUFFIX), *base = NULL;

  g_file_get_contents (note, &base, NULL, NULL);
  self->outdated = g_strcmp0 (base, get_base (self)) != 0 && sand_document_is_modified (self);
  if (self->outdated)
    {
      g_free (self->base);
      self->base = g_strdup (base != NULL ? base : "");
    }
}

gboolean
sand_document_is_draft_path (const char *path)
{
  g_autofree char *drafts = dup_folder (), *folder = g_path_get_dirname (path);

  return g_str_equal (folder, drafts);
}

void
sand_document_settle (SandDocument *self, const char *path)
{
  if (!sand_document_is_draft_path (path))
    {
      set_path (self, path);
      sand_document_schedule_draft (self);
      return;
    }

  /* A draft with no file has nothing to go back to, so reverting it throws it away. */
  g_free (self->draft_key);
  self->draft_key = g_path_get_basename (path);
  self->draft_key[strcspn (self->draft_key, ".")] = '\0';
  set_saved_text (self, "");
}
