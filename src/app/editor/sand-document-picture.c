/* A document's picture, which is kept out of its text buffer and decoded off the main thread.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "config.h"

#include "sand-backdrop.h"
#include "sand-document-private.h"
#include "sand-scenario-picture.h"
#include "sand-workers.h"

/* Shared with a worker, which alone writes to it until it is ready. */
typedef struct
{
  char *name;
  char *path; /* of a file to load, or with no @chosen, of the scenario */
  gboolean chosen, ready;
  GRefString *data;
  gboolean embedded;
  GdkPixbuf *image;
  GError *fault;
} Picture;

static void
clear_picture (gpointer data)
{
  Picture *picture = data;

  g_free (picture->name);
  g_free (picture->path);
  g_clear_pointer (&picture->data, g_ref_string_release);
  g_clear_object (&picture->image);
  g_clear_error (&picture->fault);
}

static void
release_picture (gpointer picture)
{
  g_atomic_rc_box_release_full (picture, clear_picture);
}

void
sand_document_init_pictures (SandDocument *self)
{
  self->pictures = g_hash_table_new_full (g_str_hash, g_str_equal, NULL, release_picture);
}

void
sand_document_reset_pictures (SandDocument *self, const char *data)
{
  g_hash_table_remove_all (self->pictures);
  g_clear_pointer (&self->embedded, g_ref_string_release);
  self->embedded = data != NULL ? g_ref_string_new (data) : NULL;
}

static const char *
get_name (SandDocument *self)
{
  return self->parsed != NULL
           ? sand_node_lookup_text (sand_parsed_scenario_lookup (self->parsed, "map/picture"), "file")
           : NULL;
}

static Picture *
get_ready (SandDocument *self)
{
  Picture *picture = get_name (self) != NULL ? g_hash_table_lookup (self->pictures, get_name (self)) : NULL;

  return picture != NULL && picture->ready ? picture : NULL;
}

static void
load_in_thread (GTask *task, gpointer object, gpointer data, GCancellable *cancellable)
{
  Picture *picture = data;

  if (picture->data == NULL)
    {
      g_autofree char *loaded = picture->chosen
                                  ? sand_picture_load (picture->path, &picture->fault)
                                  : sand_picture_load_beside (picture->path, picture->name, &picture->fault);

      picture->data = loaded != NULL ? g_ref_string_new (loaded) : NULL;
    }
  if (picture->data != NULL)
    picture->image = sand_backdrop_decode (picture->data, &picture->fault);
  g_task_return_boolean (task, TRUE);
}

static void
name_picture (SandScenarioEdit *edit, GPtrArray *selection, const char *path, gpointer name)
{
  sand_yaml_editor_set (sand_scenario_edit_get_yaml_editor (edit), path, sand_node_new_text (name));
}

static void
put_under_map (SandDocument *self, Picture *picture)
{
  g_autofree char *stem = g_strdup (picture->name);

  if (!sand_document_catch_up (self))
    return;
  for (guint n = 2; g_hash_table_contains (self->pictures, picture->name); n++)
    {
      g_free (picture->name);
      picture->name = g_strdup_printf ("%u-%s", n, stem);
    }
  g_hash_table_insert (self->pictures, picture->name, g_atomic_rc_box_acquire (picture));
  g_clear_pointer (&self->embedded, g_ref_string_release);
  self->embedded = g_ref_string_acquire (picture->data);
  sand_document_edit (
    self, (SandEditRequest){ .make = name_picture, "map/picture/file", g_strdup (picture->name), g_free });
}

static void
on_loaded (GObject *object, GAsyncResult *result, gpointer data)
{
  g_autoptr (SandDocument) self = data;
  Picture *picture = g_task_get_task_data (G_TASK (result));

  picture->ready = TRUE;
  if (picture->chosen && picture->fault != NULL)
    sand_document_notify (self, picture->fault->message);
  else if (picture->chosen)
    put_under_map (self, picture);
  else if (picture == get_ready (self))
    {
      sand_document_show_picture (self);
      g_signal_emit_by_name (self, "read");
      g_signal_emit_by_name (self, "standing-changed");
    }
}

/* The task keeps the picture until it has been loaded. */
static Picture *
load (SandDocument *self, Picture wanted)
{
  g_autoptr (GTask) task = g_task_new (NULL, NULL, on_loaded, g_object_ref (self));
  Picture *picture = g_atomic_rc_box_dup (sizeof wanted, &wanted);

  g_task_set_task_data (task, picture, release_picture);
  sand_workers_run (task, load_in_thread);
  return picture;
}

void
sand_document_show_picture (SandDocument *self)
{
  const char *name = get_name (self);

  if (get_ready (self) != NULL)
    sand_backdrop_lend (sand_document_get_game (self), get_ready (self)->image);
  else if (name != NULL && !g_hash_table_contains (self->pictures, name))
    {
      Picture *picture =
        load (self, (Picture){ .name = g_strdup (name),
                               .path = g_strdup (self->path),
                               .data = self->embedded != NULL ? g_ref_string_acquire (self->embedded) : NULL,
                               .embedded = self->embedded != NULL });

      g_hash_table_insert (self->pictures, picture->name, g_atomic_rc_box_acquire (picture));
    }
}

void
sand_document_choose_picture (SandDocument *self, const char *path)
{
  load (self, (Picture){ .name = g_filename_display_basename (path),
                         .path = g_strdup (path),
                         .chosen = TRUE,
                         .embedded = TRUE });
}

const char *
sand_document_get_picture_fault (SandDocument *self)
{
  return get_ready (self) != NULL && get_ready (self)->fault != NULL ? get_ready (self)->fault->message
                                                                     : NULL;
}

void
sand_document_embed_picture (SandDocument *self)
{
  Picture *picture = get_ready (self);

  if (picture == NULL || picture->data == NULL || picture->embedded)
    return;

  picture->embedded = TRUE;
  g_clear_pointer (&self->embedded, g_ref_string_release);
  self->embedded = g_ref_string_acquire (picture->data);
}

GRefString *
sand_document_get_picture_data (SandDocument *self, gboolean always)
{
  Picture *picture = get_ready (self);

  if (picture == NULL)
    return get_name (self) != NULL || sand_document_is_broken (self) || self->edition != self->edition_read
             ? self->embedded
             : NULL;
  return picture->embedded || always ? picture->data : NULL;
}

SandScenario *
sand_document_dup_scenario (SandDocument *self)
{
  g_autofree char *text = sand_picture_attach (sand_parsed_scenario_get_text (self->parsed),
                                               sand_document_get_picture_data (self, TRUE));

  return sand_scenario_new (self->path != NULL ? self->path : "", text);
}

SandSave *
sand_document_try (SandDocument *self)
{
  g_autoptr (SandProblems) problems = sand_problems_new (NULL);
  g_autoptr (SandScenario) scenario = NULL;
  g_autoptr (SandGame) game = NULL;
  g_autoptr (GError) error = NULL;

  if (!sand_document_catch_up (self))
    return NULL;
  scenario = sand_document_dup_scenario (self);
  game = sand_scenario_start (scenario, sand_seed_new (), problems);
  if (!sand_problems_propagate (problems, &error))
    {
      sand_document_notify (self, error->message);
      return NULL;
    }
  if (get_ready (self) != NULL)
    sand_backdrop_lend (game, get_ready (self)->image);
  return sand_save_new (game, scenario);
}
