/* Reads what the start page lists.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "config.h"

#include "sand-formats.h"
#include "sand-game-summary.h"
#include "sand-render.h"
#include "sand-settings.h"
#include "sand-workers.h"

typedef struct
{
  char *source;
  gboolean saved;
  int width, height;
} Wanted;

static void
wanted_free (gpointer data)
{
  g_free (((Wanted *) data)->source);
  g_free (data);
}

void
sand_game_summary_free (SandGameSummary *self)
{
  g_free (self->source);
  g_free (self->title);
  g_free (self->summary);
  g_free (self->facts);
  g_clear_object (&self->thumbnail);
  g_free (self);
}

static GdkTexture *
draw_thumbnail (SandView *view, int width, int height)
{
  int stride = cairo_format_stride_for_width (CAIRO_FORMAT_ARGB32, width);
  guchar *pixels = g_malloc0_n (height, stride);
  g_autoptr (GBytes) bytes = g_bytes_new_take (pixels, (gsize) height * stride);
  cairo_surface_t *surface =
    cairo_image_surface_create_for_data (pixels, CAIRO_FORMAT_ARGB32, width, height, stride);
  cairo_t *cr = cairo_create (surface);

  sand_render_thumbnail (cr, view, width, height);
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
  return gdk_memory_texture_new (width, height, GDK_MEMORY_DEFAULT, bytes, stride);
}

static char *
describe_length (int minutes)
{
  if (minutes < 90)
    return sand_format (NP_ ("{n} minute", "{n} minutes"), minutes);
  return sand_format (N_ ("{hours} hours"), (int) (minutes / 30.0 + 0.5) / 2.0);
}

static void
describe_scenario (SandGameSummary *summary, SandGame *game)
{
  SandEntity *scenario = sand_game_get_entity (game, SAND_SCOPE_SCENARIO);
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) facts = NULL;

  if (sand_has (scenario, KEY_PLAYERS))
    {
      const char *count = sand_get_text (scenario, KEY_PLAYERS);
      g_autofree char *players =
        g_str_equal (count, "1") ? g_strdup (_ ("1 player")) : sand_format (N_ ("{count} players"), count);

      g_strv_builder_add (builder, players);
    }
  if (sand_has (scenario, KEY_MINUTES))
    {
      g_autofree char *length = describe_length (sand_get_int (scenario, KEY_MINUTES));

      g_strv_builder_add (builder, length);
    }

  facts = g_strv_builder_end (builder);
  summary->facts = g_strjoinv (" · ", facts);
  summary->summary = g_strdup (sand_get_text (scenario, KEY_SUMMARY));
}

static void
describe_saved_game (SandGameSummary *summary, SandView *view)
{
  g_autoptr (SandPrompt) prompt = sand_prompt_new (view);
  g_autoptr (GDateTime) modified = g_date_time_new_from_unix_local (sand_file_get_time (summary->source));
  /* Translators: a date and time, as for strftime(). */
  g_autofree char *date = g_date_time_format (modified, _ ("%-d %b %Y, %H:%M"));
  guint steps = sand_history_get_length (sand_game_get_history (sand_view_get_game (view)));

  summary->summary = g_strdup (prompt->headline);
  summary->facts = sand_format (NP_ ("{n} step · {date}", "{n} steps · {date}"), steps, date);
}

static SandGame *
read_game (const Wanted *wanted, GError **error)
{
  if (wanted->saved)
    {
      g_autoptr (SandSave) save = sand_save_open (wanted->source, SAND_SAVE_READ, error);

      return save != NULL ? g_object_ref (sand_save_get_game (save)) : NULL;
    }

  g_autoptr (SandScenario) scenario = sand_scenario_load (wanted->source, NULL, error);
  g_autoptr (SandProblems) problems = sand_problems_new (wanted->source);
  SandGame *game = scenario != NULL ? sand_scenario_start (scenario, 0, problems) : NULL;

  if (scenario != NULL)
    sand_problems_propagate (problems, error);
  return game;
}

static void
read_in_thread (GTask *task, gpointer object, gpointer data, GCancellable *cancellable)
{
  const Wanted *wanted = data;
  g_autoptr (GError) error = NULL;

  if (g_task_return_error_if_cancelled (task))
    return;

  g_autoptr (SandGame) game = read_game (wanted, &error);
  /* The whole table's view, since players stand around while the umpire chooses. */
  g_autoptr (SandView) view = game != NULL ? sand_view_new_for_table (game) : NULL;
  SandGameSummary *summary = g_new0 (SandGameSummary, 1);

  summary->source = g_strdup (wanted->source);
  if (game == NULL)
    {
      summary->title = g_filename_display_basename (wanted->source);
      summary->summary = g_strdup (error->message);
    }
  else
    {
      summary->title = g_strdup (sand_game_get_title (game));
      summary->thumbnail = draw_thumbnail (view, wanted->width, wanted->height);
      if (wanted->saved)
        describe_saved_game (summary, view);
      else
        describe_scenario (summary, game);
    }
  g_task_return_pointer (task, summary, (GDestroyNotify) sand_game_summary_free);
}

void
sand_game_summary_read_async (const char *source,
                              gboolean saved,
                              int width,
                              int height,
                              GCancellable *cancellable,
                              GAsyncReadyCallback callback,
                              gpointer data)
{
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, callback, data);
  Wanted *wanted = g_new (Wanted, 1);

  *wanted = (Wanted){ g_strdup (source), saved, width, height };
  g_task_set_task_data (task, wanted, wanted_free);
  sand_workers_run (task, read_in_thread);
}

SandGameSummary *
sand_game_summary_read_finish (GAsyncResult *result)
{
  return g_task_propagate_pointer (G_TASK (result), NULL);
}

GPtrArray *
sand_list_saved_games (void)
{
  GPtrArray *paths = g_ptr_array_new_with_free_func (g_free);
  g_auto (GStrv) recent = g_settings_get_strv (sand_settings_get (), "recent-games");
  g_autofree char *folder = sand_save_dup_games_folder ();
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  const char *name;

  while (dir != NULL && (name = g_dir_read_name (dir)) != NULL)
    if (g_str_has_suffix (name, SAND_SAVE_SUFFIX))
      g_ptr_array_add (paths, g_build_filename (folder, name, NULL));

  for (guint i = 0; recent[i] != NULL; i++)
    {
      g_autofree char *path = g_filename_from_uri (recent[i], NULL, NULL);

      if (path != NULL && g_file_test (path, G_FILE_TEST_IS_REGULAR)
          && !g_ptr_array_find_with_equal_func (paths, path, g_str_equal, NULL))
        g_ptr_array_add (paths, g_steal_pointer (&path));
    }

  sand_files_sort_latest_first (paths);
  return paths;
}
