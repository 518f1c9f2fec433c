/* The finished drawings: the map, the damage panels, cards and dice.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include <cairo-pdf.h>

#include "pixels.h"
#include "sand-bounds.h"
#include "sand-line-thinning.h"
#include "sand-render.h"
#include "toy-game.h"

#define PANEL 300

/* The map, with the panels of a train, a boat and a building beneath. */
static cairo_t *
draw_everything (SandGame *game, const char *audience)
{
  static const char *const ids[] = { "mail", "lotus", "fort" };
  g_autoptr (SandView) view = sand_view_new_by_name (game, audience, NULL);
  cairo_t *cr = pixels_new (3 * PANEL, 3 * PANEL);

  sand_render_map (cr, view, 3 * PANEL, 2 * PANEL);
  cairo_translate (cr, 0, 2 * PANEL);
  for (gsize i = 0; i < G_N_ELEMENTS (ids); i++)
    {
      sand_render_damage (cr, view, sand_game_lookup_piece (game, ids[i]), SAND_THEME_LIGHT, PANEL);
      cairo_translate (cr, PANEL, 0);
    }

  return cr;
}

static void
test_secrets_leave_no_trace (void)
{
  g_autoptr (SandGame) plain = toy_game_new_showcase (), secret = toy_game_new_showcase ();
  g_autoptr (cairo_t) before = draw_everything (plain, "red");
  g_autoptr (cairo_t) after = NULL, umpires = NULL;

  toy_add (secret, "ambush side=blue at=12,19 hidden-from=red");
  toy_add (secret, "stowaway side=blue in=lotus hidden-from=red");
  toy_add (secret, "spy side=blue in=coach hidden-from=red");
  toy_add (secret, "reserve side=blue in=fort hidden-from=red");
  after = draw_everything (secret, "red");
  umpires = draw_everything (secret, "umpire");

  g_assert_cmpint (pixels_count_differences (before, after, 0), ==, 0);
  g_assert_cmpint (pixels_count_differences (before, umpires, 0), >, 0);
}

/* A block 8 by 4 in the middle of a table drawn at about ten pixels to the inch. */
static cairo_t *
draw_block (const char *properties)
{
  g_autoptr (SandGame) game = toy_game_new (20, 20);
  g_autoptr (SandView) view = sand_view_new_for_umpire (game);
  cairo_t *cr = pixels_new (204, 204);

  toy_set (game, "blue colour=#c01c28");
  toy_add (game, "block side=red at=10,10 size=8,4 structure=9 full-structure=9 %s", properties);
  sand_render_map (cr, view, 204, 204);

  return cr;
}

static void
test_troops_stand_at_true_size (void)
{
  g_autoptr (cairo_t) north = draw_block (""), east = draw_block ("facing=90");
  const guint32 red = 0xffc01c28;

  g_assert_cmphex (pixels_get (north, 102 - 37, 102), ==, red);
  g_assert_cmphex (pixels_get (north, 102 - 43, 102), !=, red);
  g_assert_cmphex (pixels_get (north, 102, 102 - 37), !=, red);
  g_assert_cmphex (pixels_get (east, 102, 102 - 37), ==, red);
  g_assert_cmphex (pixels_get (east, 102 - 37, 102), !=, red);
}

static void
test_every_state_shows (void)
{
  /* Blue has been given red's colour, so only the shape can tell them apart. */
  static const char *const states[] = {
    "",
    "side=blue",
    "facing=180",
    "structure=8",
    "acted=true",
    "markers=1",
    "markers=2",
    "condition=troubled",
    "condition=wrecked",
    "condition=gone",
    "symbol=warband",
    "symbol=cavalry",
    "symbol=artillery",
    "symbol=machine-gun",
    "symbol=transport",
    "symbol=elephants",
  };
  g_autoptr (GPtrArray) pictures = g_ptr_array_new_with_free_func ((GDestroyNotify) cairo_destroy);

  for (gsize i = 0; i < G_N_ELEMENTS (states); i++)
    {
      g_ptr_array_add (pictures, draw_block (states[i]));
      for (gsize j = 0; j < i; j++)
        g_assert_cmpint (
          pixels_count_differences (g_ptr_array_index (pictures, i), g_ptr_array_index (pictures, j), 40), >,
          5);
    }
}

/* What a click in the middle of each box would do, as "piece.property=value …". */
static char *
dup_clicks (SandGame *game, const char *id)
{
  g_autoptr (SandView) view = sand_view_new_for_umpire (game);
  SandPiece *piece = sand_game_lookup_piece (game, id);
  g_autoptr (GArray) boxes = sand_damage_dup_boxes (view, piece, PANEL);
  SandBounds panel =
    sand_bounds_grow ((SandBounds){ 0, 0, PANEL, sand_damage_get_height (view, piece, PANEL) }, 2);
  GString *clicks = g_string_new (NULL);
  SandDamageBox box, last = { 0 };

  for (guint i = 0; i < boxes->len; i++)
    {
      const SandBounds *bounds = &g_array_index (boxes, SandDamageBox, i).bounds;

      g_assert_true (sand_bounds_enclose (&panel, bounds));
      g_assert_true (sand_damage_find_box (view, piece, PANEL, sand_bounds_to_box (*bounds).centre, &box));
      if (box.piece != last.piece)
        g_string_append_printf (clicks, "%s%s.%s:", i > 0 ? " " : "", sand_get_id (box.piece), box.property);
      g_string_append_printf (clicks, " %d", box.value);
      last = box;
    }
  g_assert_false (sand_damage_find_box (view, piece, PANEL, (SandPoint){ 5, 5 }, &box));

  return g_string_free (clicks, FALSE);
}

static void
assert_clicks (SandGame *game, const char *id, const char *expected)
{
  g_autofree char *clicks = dup_clicks (game, id);

  g_assert_cmpstr (clicks, ==, expected);
}

static void
test_clicks_strike_and_mend (void)
{
  g_autoptr (SandGame) game = toy_game_new_showcase ();
  const char *train =
    "mail.structure: 0 1 2 3 5 6 coach.structure: 0 1 2 horse-box.structure: 0 2 3 truck.structure: 1 2 3";

  assert_clicks (game, "lotus", "lotus.flotation: 0 1 2 3 4 5 7 8 9");
  assert_clicks (game, "fort", "fort.structure: 0 1 2 3 4 5 6 7 9 10 11 12");
  assert_clicks (game, "mail", train);
  assert_clicks (game, "coach", train);
  assert_clicks (game, "first", "");

  /* One floor has room for ten boxes. */
  toy_set (game, "shed structure=50 full-structure=95");
  assert_clicks (game, "shed", "shed.structure: 0 10 20 30 40 60 70 80 90 95");
}

static cairo_t *
draw_panel (SandGame *game, const char *id)
{
  g_autoptr (SandView) view = sand_view_new_for_umpire (game);
  /* Only the picture, without its boxes. */
  cairo_t *cr = pixels_new (200, 72);

  sand_render_damage (cr, view, sand_game_lookup_piece (game, id), SAND_THEME_DARK, PANEL);

  return cr;
}

static void
test_damage_shows_in_the_picture (void)
{
  static const char *const blows[][2] = { { "lotus", "flotation=3" },
                                          { "fort", "structure=6" },
                                          { "coach", "structure=1" } };
  g_autoptr (SandGame) game = toy_game_new_showcase ();

  for (gsize i = 0; i < G_N_ELEMENTS (blows); i++)
    {
      g_autoptr (cairo_t) before = draw_panel (game, blows[i][0]), after = NULL;

      toy_set (game, "%s %s", blows[i][0], blows[i][1]);
      after = draw_panel (game, blows[i][0]);
      g_assert_cmpint (pixels_count_differences (before, after, 40), >, 20);
    }
}

static void
test_odd_figures_are_drawn (void)
{
  static const char *const oddities[] = {
    "size=0,0 structure=0 full-structure=0 flotation=0 full-flotation=0 floors=0",
    "size=900,0.01 structure=1000000 full-structure=1 flotation=1000000 floors=1000000 driving-wheels=99999",
    "size=500,500 structure=1 full-structure=1000000 full-flotation=1000000 floors=7 markers=1000000",
  };
  g_autoptr (SandGame) game = toy_game_new_showcase ();
  g_autoptr (SandView) view = sand_view_new_for_umpire (game);
  g_autoptr (cairo_t) cr = pixels_new (300, 200);

  for (gsize i = 0; i < G_N_ELEMENTS (oddities); i++)
    {
      for (guint j = 0; j < sand_game_get_n_pieces (game); j++)
        {
          SandPiece *piece = sand_game_get_piece (game, j);

          toy_set (game, "%s %s", sand_get_id (piece), oddities[i]);
          sand_render_damage (cr, view, piece, SAND_THEME_LIGHT, j % 2 == 0 ? 0 : PANEL);
          sand_render_badge (cr, view, piece, 24, 18);
          g_assert_cmpfloat (sand_damage_get_height (view, piece, PANEL), <, 1000);
        }
      sand_render_map (cr, view, 300, 200);
      sand_render_thumbnail (cr, view, 0, 0);
      g_assert_cmpint (cairo_status (cr), ==, CAIRO_STATUS_SUCCESS);
    }
}

static cairo_status_t
append_bytes (void *bytes, const unsigned char *data, unsigned int length)
{
  g_byte_array_append (bytes, data, length);

  return CAIRO_STATUS_SUCCESS;
}

static void
test_map_goes_on_paper (void)
{
  g_autoptr (SandGame) game = toy_game_new_showcase ();
  g_autoptr (SandView) view = sand_view_new_for_table (game);
  g_autoptr (GByteArray) pdf = g_byte_array_new ();
  cairo_surface_t *surface = cairo_pdf_surface_create_for_stream (append_bytes, pdf, 842, 595);
  g_autoptr (cairo_t) cr = cairo_create (surface);

  sand_render_map (cr, view, 842, 595);
  g_assert_cmpint (cairo_status (cr), ==, CAIRO_STATUS_SUCCESS);
  cairo_surface_finish (surface);
  g_assert_cmpint (cairo_surface_status (surface), ==, CAIRO_STATUS_SUCCESS);
  cairo_surface_destroy (surface);

  g_assert_cmpmem (pdf->data, 5, "%PDF-", 5);
  g_assert_cmpuint (pdf->len, <, 2 << 20);
}

static void
test_every_card_differs (void)
{
  for (int width = 45; width <= 90; width += 45)
    {
      g_autoptr (GPtrArray) faces = g_ptr_array_new_with_free_func ((GDestroyNotify) cairo_destroy);

      for (SandCard card = SAND_NO_CARD; card < SAND_N_CARDS; card++)
        {
          cairo_t *cr = pixels_new (width, width * 7 / 5);

          sand_render_card (cr, card, width, width * 1.4);
          for (guint i = 0; i < faces->len; i++)
            g_assert_cmpint (pixels_count_differences (cr, g_ptr_array_index (faces, i), 60), >, 5);
          g_ptr_array_add (faces, cr);
        }
    }
}

static void
test_dice_have_their_pips (void)
{
  for (int face = 1; face <= 6; face++)
    {
      g_autoptr (cairo_t) cr = pixels_new (100, 100);
      int pips = 0;

      sand_render_die (cr, face, 6, SAND_DIE_PLAIN, SAND_THEME_LIGHT, 100);
      for (int y = 27; y <= 73; y += 23)
        for (int x = 27; x <= 73; x += 23)
          pips += (pixels_get (cr, x, y) & 0xff) < 0x80;
      g_assert_cmpint (pips, ==, face);
    }
}

static void
test_a_finely_traced_line_is_thinned_to_its_shape (void)
{
  const guint n_points = 20000;
  g_autofree SandPoint *traced = g_new (SandPoint, n_points);
  g_autofree SandPoint *points = NULL;
  SandPath thin;

  for (guint i = 0; i < n_points; i++)
    traced[i] = sand_point_advance ((SandPoint){ 0, 0 }, 180.0 * i / (n_points - 1), 10);
  thin = sand_path_thin (&(SandPath){ traced, n_points, FALSE }, 0.01);
  points = thin.points;

  /* Half a circle of 10 inches is 252 eighths of an inch long. */
  g_assert_cmpuint (thin.n_points, <=, 253);
  g_assert_cmpfloat_with_epsilon (sand_path_get_length (&thin), 10 * G_PI, 0.01);
  g_assert_cmpfloat (sand_point_distance (points[thin.n_points - 1], traced[n_points - 1]), ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/drawings/secrets-leave-no-trace", test_secrets_leave_no_trace);
  g_test_add_func ("/drawings/odd-figures-are-drawn-without-error", test_odd_figures_are_drawn);
  g_test_add_func ("/map/troops-stand-at-true-size", test_troops_stand_at_true_size);
  g_test_add_func ("/map/every-state-shows", test_every_state_shows);
  g_test_add_func ("/map/goes-on-paper", test_map_goes_on_paper);
  g_test_add_func ("/damage/clicks-strike-off-and-mend", test_clicks_strike_and_mend);
  g_test_add_func ("/damage/shows-in-the-picture", test_damage_shows_in_the_picture);
  g_test_add_func ("/cards/every-face-differs", test_every_card_differs);
  g_test_add_func ("/dice/have-their-pips", test_dice_have_their_pips);

  g_test_add_func ("/drawings/a finely traced line is thinned to its shape",
                   test_a_finely_traced_line_is_thinned_to_its_shape);
  return g_test_run ();
}
