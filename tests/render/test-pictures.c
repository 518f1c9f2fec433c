/* Scans under the map, and pictures on pieces.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-backdrop.h"
#include "sand-emblem.h"
#include "sand-render.h"
#include "sand-test.h"

#define SCAN_WIDTH 6000

static char *
dup_png (GdkPixbuf *pixbuf)
{
  g_autofree char *bytes = NULL;
  gsize size;

  gdk_pixbuf_save_to_buffer (pixbuf, &bytes, &size, "png", NULL, NULL);
  return g_base64_encode ((guchar *) bytes, size);
}

static guint32
get_pixel (cairo_surface_t *image, int index)
{
  cairo_surface_flush (image);
  return ((const guint32 *) cairo_image_surface_get_data (image))[index] & 0xffffff;
}

/* The scan is 60″ wide, in columns that are black and white by turns. */
static void
test_every_pixel_of_a_wide_scan_is_shown (void)
{
  g_autoptr (GdkPixbuf) scan = gdk_pixbuf_new (GDK_COLORSPACE_RGB, FALSE, 8, SCAN_WIDTH, 64);
  g_autofree char *data = NULL, *text = NULL;
  g_autoptr (SandGame) game = NULL;

  for (gsize i = 0; i < gdk_pixbuf_get_byte_length (scan); i++)
    gdk_pixbuf_get_pixels (scan)[i] = i / 3 % 2 == 0 ? 0 : 255;
  data = dup_png (scan);
  text = g_strdup_printf (
    "title: T\nrules: bundok\nsides: [{id: a}]\nmap: {size: [60, 9], picture: {file: a.png}}\npicture-data: |\n  %s\n",
    data);
  game = test_game_from_text (text);

  for (int shrink = 1; shrink <= 8; shrink *= 2)
    {
      cairo_surface_t *tile = cairo_image_surface_create (CAIRO_FORMAT_RGB24, 16, 1);
      SandCanvas canvas = { .cr = cairo_create (tile),
                            .pixel = shrink / 100.0,
                            .backdrop = sand_backdrop_get (game) };

      cairo_scale (canvas.cr, 1 / canvas.pixel, 1 / canvas.pixel);
      cairo_translate (canvas.cr, -50, -0.16);
      sand_backdrop_draw (&canvas);
      /* From further off the columns blend into grey, right up to the tile's edges. */
      for (int x = 0; x < 16; x++)
        g_assert_cmpfloat_with_epsilon (get_pixel (tile, x) & 0xff, shrink > 1 ? 127.5 : x % 2 * 255, 3);
      cairo_destroy (canvas.cr);
      cairo_surface_destroy (tile);
    }
}

static SandGame *
new_flagged_game (void)
{
  g_autoptr (GdkPixbuf) flag = gdk_pixbuf_new (GDK_COLORSPACE_RGB, FALSE, 8, 30, 20);
  g_autofree char *data = NULL, *text = NULL;

  gdk_pixbuf_fill (flag, 0x00ff00ff);
  data = dup_png (flag);
  text = g_strdup_printf (
    "title: T\nrules: bundok\nsides: [{id: a}, {id: b}]\nmap: {size: [48, 36]}\npieces:\n"
    "- {id: seen, side: a, kind: infantry, figures: 9, at: [9, 9], picture: eagle}\n"
    "- {id: ambush, side: a, kind: infantry, figures: 9, at: [30, 9], picture: eagle, hidden-from: [b]}\n"
    "pictures: [{id: eagle, data: %s}]\n",
    data);
  return test_game_from_text (text);
}

static void
test_a_picture_takes_the_place_of_the_symbol (void)
{
  g_autoptr (SandGame) game = new_flagged_game ();
  g_autoptr (SandView) view = sand_view_new_for_table (game);
  cairo_surface_t *badge = cairo_image_surface_create (CAIRO_FORMAT_RGB24, 24, 18);
  cairo_t *cr = cairo_create (badge);

  sand_render_badge (cr, view, sand_view_lookup_piece (view, "seen"), 24, 18);
  g_assert_cmphex (get_pixel (badge, 9 * 24 + 12), ==, 0x00ff00);
  cairo_destroy (cr);
  cairo_surface_destroy (badge);
}

static void
test_a_hidden_pieces_picture_stays_secret (void)
{
  g_autoptr (SandGame) game = new_flagged_game ();
  g_autoptr (SandView) own = sand_view_new_for_side (sand_game_lookup_side (game, "a"));
  g_autoptr (SandView) enemy = sand_view_new_for_side (sand_game_lookup_side (game, "b"));

  g_assert_nonnull (sand_view_peek_picture (own, sand_view_lookup_piece (own, "ambush")));
  g_assert_null (sand_view_peek_picture (enemy, test_piece (game, "ambush")));
  g_assert_false (
    sand_view_reveals (enemy, sand_view_lookup_piece (enemy, "seen"), sand_key_named ("picture")));
  g_assert_cmpuint (sand_value_get_length (sand_get (
                      sand_game_get_entity (sand_view_get_game (enemy), SAND_SCOPE_SCENARIO), KEY_PICTURES)),
                    ==, 0);
}

static void
test_a_missing_or_damaged_picture_is_reported (void)
{
  g_autofree char *problems = test_problems (
    "title: T\nrules: bundok\nsides: [{id: a}]\npieces:\n- {id: u, side: a, kind: infantry, figures: 9, picture: lion}\npictures: [{id: eagle, data: iVBORw0KGgoAAAAA}]\n");

  assert_contains (problems, "test:5:3: warning: The scenario has no picture “lion”.");
  assert_contains (problems, "test:6:12: warning: The picture is damaged.");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/pictures/every-pixel-of-a-wide-scan-is-shown", test_every_pixel_of_a_wide_scan_is_shown);
  g_test_add_func ("/pictures/a-picture-takes-the-place-of-the-symbol",
                   test_a_picture_takes_the_place_of_the_symbol);
  g_test_add_func ("/pictures/a-hidden-pieces-picture-stays-secret",
                   test_a_hidden_pieces_picture_stays_secret);
  g_test_add_func ("/pictures/a-missing-or-damaged-picture-is-reported",
                   test_a_missing_or_damaged_picture_is_reported);
  return g_test_run ();
}
