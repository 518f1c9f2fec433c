/* Reads what the start page lists.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "config.h"

#include "sand-game-summary.h"

#include <glib/gstdio.h>

#include "sand-formats.h"
#include "sand-render.h"
#include "sand-rules-title.h"

/* Thumbnails have this many pixels to each of the layout's, for sharp screens. */
#define DETAIL 2
/* A file in the cache: the stamp, the texts, whether it is over, and the thumbnail. */
#define CACHED "(ssssssbay)"

void
sand_game_summary_free (SandGameSummary *self)
{
  g_free (self->title);
  g_free (self->rules);
  g_free (self->summary);
  g_free (self->facts);
  g_free (self->sides);
  g_clear_object (&self->thumbnail);
  g_clear_pointer (&self->png, g_bytes_unref);
  g_free (self);
}

GdkTexture *
sand_game_summary_get_thumbnail (SandGameSummary *self)
{
  if (self->thumbnail == NULL && self->png != NULL && g_bytes_get_size (self->png) > 0)
    self->thumbnail = gdk_texture_new_from_bytes (self->png, NULL);
  return self->thumbnail;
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
  summary->summary = g_strdup (sand_has (scenario, KEY_SUMMARY) ? sand_get_text (scenario, KEY_SUMMARY) : "");
}

static void
describe_saved_game (SandGameSummary *summary, SandView *view, gint64 time)
{
  g_autoptr (SandPrompt) prompt = sand_prompt_new (view);
  g_autoptr (GDateTime) modified = g_date_time_new_from_unix_local (time);
  /* Translators: a date and time, as for strftime(). */
  g_autofree char *date = g_date_time_format (modified, _ ("%-d %b %Y, %H:%M"));
  guint steps = sand_history_get_length (sand_game_get_history (sand_view_get_game (view)));

  summary->summary = g_strdup (prompt->headline != NULL ? prompt->headline : "");
  summary->facts = sand_format (NP_ ("{n} step · {date}", "{n} steps · {date}"), steps, date);
  summary->over = sand_get_boolean (sand_view_get_game (view), KEY_OVER);
}

static SandGameSummary *
summary_new (SandGame *game)
{
  SandGameSummary *self = g_new0 (SandGameSummary, 1);
  GString *sides = g_string_new (NULL);

  for (guint i = 0; i < sand_game_get_n_sides (game); i++)
    g_string_append_printf (sides, "%s ", sand_get_name (sand_game_get_side (game, i)));
  self->sides = g_string_free (sides, FALSE);
  self->title = g_strdup (sand_game_get_title (game));
  self->rules = g_strdup (sand_game_get_rules_title (game));
  return self;
}

static SandGameSummary *
summary_new_for_error (const char *source, const GError *error)
{
  SandGameSummary summary = { .title = g_filename_display_basename (source),
                              .rules = g_strdup (""),
                              .summary = g_strdup (error->message),
                              .facts = g_strdup (""),
                              .sides = g_strdup ("") };

  return g_memdup2 (&summary, sizeof summary);
}

SandGameSummary *
sand_game_summary_new_for_scenario (const char *source, GtkRequisition thumbnail)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (SandScenario) scenario = sand_scenario_load (source, NULL, &error);
  g_autoptr (SandProblems) problems = sand_problems_new (source);
  g_autoptr (SandGame) game = scenario != NULL ? sand_scenario_start (scenario, 0, problems) : NULL;
  /* The whole table's view, since players stand around while the umpire chooses. */
  g_autoptr (SandView) view = game != NULL ? sand_view_new_for_table (game) : NULL;
  SandGameSummary *self;

  if (scenario != NULL)
    sand_problems_propagate (problems, &error);
  if (game == NULL)
    return summary_new_for_error (source, error);

  self = summary_new (game);
  self->thumbnail = draw_thumbnail (view, thumbnail.width * DETAIL, thumbnail.height * DETAIL);
  describe_scenario (self, game);
  return self;
}

/* The cache */

/* All that a summary depends on. */
static char *
dup_stamp (const char *path)
{
  GStatBuf status = { 0 };

  g_stat (path, &status);
  return g_strdup_printf ("%s %s %jd %jd.%ld", PACKAGE_VERSION, g_get_language_names ()[0],
                          (intmax_t) status.st_size, (intmax_t) status.st_mtim.tv_sec,
                          status.st_mtim.tv_nsec);
}

static SandGameSummary *
read_cached (const char *file, const char *stamp, gboolean drawn)
{
  g_autoptr (GBytes) bytes = sand_file_load (file, SAND_MAX_TEXT, NULL);
  g_autoptr (GVariant) cached = NULL, png = NULL;
  g_autoptr (SandGameSummary) self = g_new0 (SandGameSummary, 1);
  const char *stamped;

  if (bytes == NULL)
    return NULL;

  cached = g_variant_ref_sink (g_variant_new_from_bytes (G_VARIANT_TYPE (CACHED), bytes, FALSE));
  g_variant_get (cached, "(&ssssssb@ay)", &stamped, &self->title, &self->rules, &self->summary, &self->facts,
                 &self->sides, &self->over, &png);
  self->png = g_variant_get_data_as_bytes (png);
  return g_str_equal (stamped, stamp) && !(drawn && sand_game_summary_lacks_thumbnail (self))
           ? g_steal_pointer (&self)
           : NULL;
}

static void
write_cached (SandGameSummary *self, const char *file, const char *stamp)
{
  g_autofree char *folder = g_path_get_dirname (file);
  g_autoptr (GVariant) cached = g_variant_ref_sink (
    g_variant_new ("(ssssssb@ay)", stamp, self->title, self->rules, self->summary, self->facts, self->sides,
                   self->over, g_variant_new_from_bytes (G_VARIANT_TYPE_BYTESTRING, self->png, TRUE)));

  g_mkdir_with_parents (folder, 0700);
  g_file_set_contents_full (file, g_variant_get_data (cached), (gssize) g_variant_get_size (cached),
                            G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_ONLY_EXISTING, 0600, NULL);
}

static GBytes *
draw_png (SandView *view)
{
  g_autoptr (GdkTexture) texture =
    draw_thumbnail (view, SAND_SMALL_THUMBNAIL.width * DETAIL, SAND_SMALL_THUMBNAIL.height * DETAIL);

  return gdk_texture_save_to_png_bytes (texture);
}

gboolean
sand_game_summary_lacks_thumbnail (SandGameSummary *self)
{
  return self->png != NULL && g_bytes_get_size (self->png) == 0;
}

SandGameSummary *
sand_game_summary_new_for_game (const char *path, gboolean drawn)
{
  g_autofree char *key = g_compute_checksum_for_string (G_CHECKSUM_SHA256, path, -1);
  g_autofree char *file = g_build_filename (g_get_user_cache_dir (), "sandtable", "shelf", key, NULL);
  g_autofree char *stamp = dup_stamp (path);
  SandGameSummary *self = read_cached (file, stamp, drawn);
  g_autoptr (GError) error = NULL;
  g_autoptr (SandSave) save = self == NULL ? sand_save_open (path, SAND_SAVE_READ, &error) : NULL;
  g_autoptr (SandView) view = NULL;

  if (save == NULL)
    return self != NULL ? self : summary_new_for_error (path, error);

  view = sand_view_new_for_table (sand_save_get_game (save));
  self = summary_new (sand_save_get_game (save));
  describe_saved_game (self, view, sand_file_get_time (path));
  self->png = drawn ? draw_png (view) : g_bytes_new (NULL, 0);
  write_cached (self, file, stamp);
  return self;
}
