/* Everything that a view tells, as text.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "twins.h"

#include "sand-csv.h"
#include "sand-news.h"
#include "sand-paper.h"
#include "sand-render.h"
#include "sand-standing.h"

#define MAP_WIDTH 240
#define MAP_HEIGHT 160
/* So many of the pieces have each of their offers tried, each on so many targets. */
#define MOST_PIECES_TRIED 6
#define MOST_TARGETS_TRIED 2

static void
take (GString *all, char *text)
{
  g_string_append_printf (all, "%s\n", text != NULL ? text : "");
  g_free (text);
}

static void
add_prompt (GString *all, SandView *view)
{
  g_autoptr (SandPrompt) prompt = sand_prompt_new (view);

  take (all, g_strdup (prompt->headline));
  take (all, g_strdup (prompt->detail));
  for (guint i = 0; i < prompt->gauges->len; i++)
    take (all, g_strdup (g_array_index (prompt->gauges, SandGauge, i).text));
  for (guint i = 0; i < prompt->strips->len; i++)
    for (guint j = 0; j < g_array_index (prompt->strips, SandStrip, i).facts->len; j++)
      take (all, g_strdup (g_array_index (prompt->strips, SandStrip, i).facts->pdata[j]));
}

/* Takes @reports. */
static void
add_reports (GString *all, GPtrArray *reports)
{
  for (guint i = 0; i < reports->len; i++)
    {
      const SandReport *report = reports->pdata[i];

      take (all, g_strdup (report->title));
      for (guint j = 0; j < report->rows->len; j++)
        take (all, g_strjoinv (" | ", report->rows->pdata[j]));
    }
  g_ptr_array_unref (reports);
}

char *
twins_tell_state (SandView *view)
{
  g_autoptr (GPtrArray) pieces = sand_view_dup_pieces (view);
  GString *all = g_string_new (NULL);

  take (all, sand_json_print (sand_json_from_state (view)));
  take (all, sand_json_print (sand_json_from_log (view)));
  add_prompt (all, view);
  add_reports (all, sand_reports_new (view));
  add_reports (all, sand_handouts_new (view));
  for (guint i = 0; i < pieces->len; i++)
    {
      SandLook look = sand_view_get_look (view, pieces->pdata[i]);

      take (all, sand_view_describe (view, pieces->pdata[i]));
      g_string_append_printf (all, "%d %d/%d %d %g\n", look.symbol, look.strength, look.full_strength,
                              look.condition, sand_view_get_reach (view, pieces->pdata[i]).long_range);
    }

  return g_string_free (all, FALSE);
}

SandRequest *
twins_request (SandView *view, const char *command, GError **error)
{
  SandRequest *request = test_parse_command (sand_view_get_game (view), command, error);

  if (request != NULL)
    sand_request_set_asker (request, view);
  return request;
}

char *
twins_ask (SandView *view, const char *command)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (SandRequest) request = twins_request (view, command, &error);
  g_autoptr (SandVerdict) verdict = request != NULL ? sand_request_preview (request) : NULL;
  g_autoptr (SandOdds) odds = request != NULL ? sand_odds_new (request, &error) : NULL;
  GString *all = g_string_new (NULL);

  for (guint i = 0; verdict != NULL && i < verdict->n_settled; i++)
    take (all, sand_line_translate (&g_array_index (verdict->step->lines, SandLine, i)));
  take (all, odds != NULL ? sand_json_print (sand_json_from_odds (odds)) : g_strdup (error->message));
  return g_string_free (all, FALSE);
}

static void
try_offer (GString *all, SandView *view, const SandAction *action, SandPiece *piece)
{
  g_autofree char *command = g_strdup_printf ("%s piece=%s", action->name, sand_get_id (piece));
  g_autoptr (SandRequest) request = twins_request (view, command, NULL);
  g_autoptr (GPtrArray) targets = sand_action_find_argument (action, ARG_TARGET) >= 0
                                    ? sand_request_dup_candidates (request, ARG_TARGET)
                                    : g_ptr_array_new ();

  take (all, twins_ask (view, command));
  for (guint i = 0; i < targets->len; i++)
    {
      g_autofree char *aimed = g_strdup_printf ("%s target=%s", command, sand_get_id (targets->pdata[i]));

      take (all, i < MOST_TARGETS_TRIED ? twins_ask (view, aimed) : g_strdup (aimed));
    }
}

static void
add_offers (GString *all, SandView *view)
{
  SandGame *game = sand_view_get_game (view);
  GPtrArray *actions = sand_rules_get_actions (sand_game_get_rules (game));

  for (guint i = 0; i < actions->len; i++)
    {
      const SandAction *action = actions->pdata[i];

      g_string_append_printf (all, "%s %d\n", action->name, sand_view_offers (view, action, NULL));
      for (guint j = 0, n_tried = 0; j < sand_game_get_n_pieces (game); j++)
        if (sand_view_offers (view, action, sand_game_get_piece (game, j)))
          {
            take (all, g_strdup (sand_get_id (sand_game_get_piece (game, j))));
            if (n_tried++ < MOST_PIECES_TRIED)
              try_offer (all, view, action, sand_game_get_piece (game, j));
          }
    }
}

/* Each of @game's pieces is named, and nearly named, whether or not the viewer knows of it. */
static void
add_errors (GString *all, SandView *view, SandGame *game)
{
  for (guint i = 0; i < sand_game_get_n_pieces (game); i++)
    for (const char *const *ending = (const char *const[]){ "", "x", NULL }; *ending != NULL; ending++)
      {
        g_autofree char *command =
          g_strdup_printf ("set piece=%s%s", sand_get_id (sand_game_get_piece (game, i)), *ending);

        take (all, twins_ask (view, command));
      }
}

/* Destroys @image. */
static void
add_pixels (GString *all, cairo_surface_t *image)
{
  cairo_surface_flush (image);
  take (all, g_compute_checksum_for_data (G_CHECKSUM_MD5, cairo_image_surface_get_data (image),
                                          (gsize) cairo_image_surface_get_stride (image)
                                            * cairo_image_surface_get_height (image)));
  cairo_surface_destroy (image);
}

static void
add_map (GString *all, SandView *view)
{
  cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, MAP_WIDTH, MAP_HEIGHT);
  cairo_t *cr = cairo_create (image);

  if (sand_view_get_board (view) != NULL)
    sand_render_map (cr, view, MAP_WIDTH, MAP_HEIGHT);
  cairo_destroy (cr);
  add_pixels (all, image);
}

char *
twins_read_paper (SandView *view, const char *kind)
{
  SandPaperOrder order = { sand_choices_find (sand_paper_kinds, kind), SAND_SHEET_A4, FALSE, 1 };
  g_autofree char *path = test_path ("paper.pdf");
  const char *argv[] = { "pdftotext", "-layout", path, "-", NULL };
  g_autoptr (GError) error = NULL;
  char *text;

  if (!sand_paper_export (view, &order, path, &error))
    return g_strdup (error->message);

  g_spawn_sync (NULL, (char **) argv, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, &text, NULL, NULL, &error);
  g_assert_no_error (error);
  return text;
}

static char *
read_history_csv (SandView *view)
{
  SandPaperOrder order = { .kind = SAND_PAPER_HISTORY };
  g_autofree char *path = test_path ("history.csv");
  char *text = NULL;

  g_assert_true (sand_paper_export (view, &order, path, NULL));
  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  return text;
}

static void
add_banners_and_board (GString *all, SandView *view)
{
  g_autoptr (GPtrArray) steps = sand_view_dup_steps (view);
  g_autoptr (GArray) seats = sand_view_dup_standings (view);

  for (guint i = 0; i < steps->len; i++)
    {
      gboolean grave;
      g_auto (GStrv) banner = sand_view_summarise_news (view, steps->pdata[i], &grave);

      if (banner != NULL)
        take (all, g_strjoinv ("\n", banner));
    }
  for (guint i = 0; i < seats->len; i++)
    {
      const SandSeatStanding *seat = &g_array_index (seats, SandSeatStanding, i);

      for (guint j = 0; j < seat->units->len; j++)
        {
          const SandStanding *unit = &g_array_index (seat->units, SandStanding, j);

          take (all, g_strjoin ("|", seat->seat->name, unit->number, unit->move, unit->strength,
                                unit->markers, unit->status, NULL));
        }
    }
}

static void
add_replay (GString *all, SandView *view)
{
  g_autoptr (SandReplay) replay = sand_replay_new (view);

  for (guint i = 0; i <= sand_replay_get_length (replay); i++)
    {
      sand_replay_seek (replay, i);
      take (all, sand_json_print (sand_json_from_state (sand_replay_get_view (replay))));
    }
}

static char *
tell_all (SandView *view, SandGame *a, SandGame *b)
{
  GString *all = g_string_new (NULL);

  add_offers (all, view);
  add_errors (all, view, a);
  add_errors (all, view, b);
  add_map (all, view);
  take (all, sand_csv_dup_roster (view));
  for (const SandChoice *kind = sand_paper_kinds; kind->name != NULL; kind++)
    take (all, twins_read_paper (view, kind->name));
  take (all, read_history_csv (view));
  add_banners_and_board (all, view);
  add_replay (all, view);
  return g_string_free (all, FALSE);
}

/* The texts are long, so only the first lines that differ are shown. It takes both. */
static void
assert_same_text (char *one, char *other)
{
  g_auto (GStrv) ones = g_strsplit (one, "\n", -1);
  g_auto (GStrv) others = g_strsplit (other, "\n", -1);

  for (guint i = 0; ones[i] != NULL || others[i] != NULL; i++)
    g_assert_cmpstr (ones[i], ==, others[i]);
  g_free (one);
  g_free (other);
}

void
twins_assert_states_alike (SandGame *a, SandGame *b, const char *audience)
{
  g_autoptr (SandView) first = sand_view_new_by_name (a, audience, NULL);
  g_autoptr (SandView) second = sand_view_new_by_name (b, audience, NULL);

  assert_same_text (twins_tell_state (first), twins_tell_state (second));
}

void
twins_assert_alike (SandGame *a, SandGame *b, const char *audience)
{
  g_autoptr (SandView) first = sand_view_new_by_name (a, audience, NULL);
  g_autoptr (SandView) second = sand_view_new_by_name (b, audience, NULL);

  twins_assert_states_alike (a, b, audience);
  assert_same_text (tell_all (first, a, b), tell_all (second, a, b));
}

void
twins_assert_different (SandGame *a, SandGame *b)
{
  g_autofree char *one = test_state (a);
  g_autofree char *other = test_state (b);

  g_assert_cmpstr (one, !=, other);
}
